/* Time. The clock (clock.c) runs ticks, each of which is two passes over the tree: one for the values (values.c), and
 * one for the turns, which are the interactions with `trigger: tick` (turns.c). */
#ifndef RUNTIME_WORLD_TIME_TICK_H
#define RUNTIME_WORLD_TIME_TICK_H

#include "runtime/world/state.h"

/* Lets time pass. Objects that are in no relation may be freed meanwhile. `place` is blamed for too long a time. */
void tick_advance(CodexWorld *world, double minutes, uint32_t place);

void tick_values(CodexWorld *world);
void tick_turns(CodexWorld *world);

/* Runs the turns that were put off because they take time, and so may free objects too. */
void tick_run_waiting(CodexWorld *world);

#endif
