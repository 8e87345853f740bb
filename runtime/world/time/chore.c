#include "runtime/world/time/chore.h"

#include "runtime/world/time/prefetch.h"

bool chore_skip(CodexWorld *world, const Chore *chore) {
    if (!chore->memo.fresh || chore->forecast != FORECAST_DRAW)
        return chore_is_idle(chore);
    Random random = world->random;
    prefetch_note(world, chore->choices.items);
    bool has_effects = random_choose(&random, &chore->choices);
    if (!has_effects)
        world->random = random;
    return !has_effects;
}

/* The memo is fresh from the start, since the run itself may go on to change what it has read. */
void chore_begin(CodexWorld *world, Chore *chore) {
    if (chore->memo.fresh || world->options.plain)
        return;
    chore->memo.fresh = true;
    world->watcher = &chore->memo;
}

void chore_settle(CodexWorld *world, ChoreForecast forecast) {
    ((Chore *)world->watcher)->forecast = forecast;
    world->watcher = NULL;
}

void chore_end(CodexWorld *world) {
    if (world->watcher)
        chore_settle(world, FORECAST_IDLE);
}

Choices *chore_note_draw(CodexWorld *world) {
    Choices *copy = &((Chore *)world->watcher)->choices;
    copy->count = 0;
    FOR_EACH (const Choice, choice, world->choices)
        SLAB_PUSH(&world->slabs, copy, *choice);
    chore_settle(world, FORECAST_DRAW);
    return copy;
}
