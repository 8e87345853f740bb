/* Memoizing the code that an object runs on every tick, which mostly finds that there is nothing to do.
 *
 * A chore is one turn of an object, or its passive transfers together with the resists rule. It is run with its memo as
 * the watcher, up to the first thing that is more than reading. That leaves one of three forecasts, which holds until
 * something that was read changes:
 *
 *     it got to its end         it can be skipped
 *     it came to a `pick`       the weights are kept, and the draw is made from them. If the winner has no effects,
 * that was all; if it has, the random stream is wound back and the chore is run it came to an action      it is run */
#ifndef RUNTIME_WORLD_TIME_CHORE_H
#define RUNTIME_WORLD_TIME_CHORE_H

#include "runtime/world/state.h"

/* True if the chore has now been done, without running it. */
bool chore_skip(CodexWorld *world, const Chore *chore);

/* A chore that could not be skipped is run between these, which make its forecast if it has none. */
void chore_begin(CodexWorld *world, Chore *chore);
void chore_end(CodexWorld *world);

/* Whether it can be left alone until its object is woken. */
static inline bool chore_is_idle(const Chore *chore) {
    return chore->memo.fresh && chore->forecast == FORECAST_IDLE;
}

/* Ends the forecast that is being made, at a draw from the world's `choices`. Gives the chore's copy of them, in which
 * the caller replaces each item by whether that winner has effects. */
Choices *chore_note_draw(CodexWorld *world);

void chore_settle(CodexWorld *world, ChoreForecast forecast);

/* Comes before code changes anything, or reads what no memo can watch. The loader lets no value's code do either, so
 * the watcher, if there is one, is a chore. */
static inline void chore_note_action(CodexWorld *world) {
    if (world->watcher)
        chore_settle(world, FORECAST_ACTION);
}

#endif
