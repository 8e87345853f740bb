/* The effects that take more than a line. Each does nothing when what it is given is missing. */
#ifndef RUNTIME_WORLD_EFFECTS_H
#define RUNTIME_WORLD_EFFECTS_H

#include "runtime/world/tree/moves.h"

/* The most that a transfer could take from the property. */
double effect_available(const Prop *from, const ImageTransfer *transfer);

/* What it does take, given the room that the receiver has. */
double effect_transferred(const Prop *from, const Prop *to, const ImageTransfer *transfer);

/* One object. `destination` and `origin` may be NULL. */
void effect_spawn(CodexWorld *world, uint32_t type, SpawnPlace where, Object *destination, Origin *origin);

/* The type that a change of coordinate leads to, or NO_INDEX. */
uint32_t effect_changed_type(const CodexWorld *world, const Kind *kind, const ImageChange *change);

void effect_become(CodexWorld *world, Object *object, const ImageChange *change);

/* Makes the tree whole again if a failure interrupted a `become`. */
void effect_finish_become(CodexWorld *world);

#endif
