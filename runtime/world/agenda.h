/* Running effects, and the boundary events that their writes set off.
 *
 * An event's effects run at once, in the middle of the write, and may set off further events, WORLD_DEPTH_LIMIT deep.
 * The C stack of a browser's worker has no room for that many nested calls of the VM. So what remains to be done is
 * kept on an explicit stack of tasks, the agenda, and one loop works it off: a trampoline. Code that sets off an event
 * is suspended, with its VM frame left open, and is resumed once the tasks above it are done. */
#ifndef RUNTIME_WORLD_AGENDA_H
#define RUNTIME_WORLD_AGENDA_H

#include "runtime/world/state.h"

/* These do the whole job, events and the resists rule included. A missing function or property is passed over. */
void world_perform(CodexWorld *world, uint32_t function, Bindings scope);
void prop_write(CodexWorld *world, Prop *prop, double delta);
void prop_set(CodexWorld *world, Prop *prop, double value);

/* Runs the events of a raw value that has been stored. */
void prop_check(CodexWorld *world, Prop *prop);

/* These serve the instruction `at` of running effects. They give the one to go on at, or NULL to suspend the code. */
const Instruction *agenda_write(CodexWorld *world, const Instruction *at, Prop *prop, double delta);
const Instruction *agenda_transfer(CodexWorld *world, const Instruction *at, Prop *from, double taken, Prop *to,
                                   double given);

/* Drops the tasks that a failure has left. */
void agenda_clear(CodexWorld *world);

#endif
