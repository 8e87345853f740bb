/* A scene as a pack that the game loads: a Java data pack or a Bedrock behaviour pack, holding the structures and a
 * function that places them beside the player. */
#ifndef BACKENDS_MINECRAFT_FORMATS_PACK_H
#define BACKENDS_MINECRAFT_FORMATS_PACK_H

#include "ir/voxels/scope.h"

enum { PACK_HEIGHT_LIMIT = 384 }; /* that of a world */

typedef struct GamePack {
    Str archive;
    const char *command; /* what the player types */
} GamePack;

/* `.zip` or `.mcpack` */
const char *pack_ending(Edition edition);

/* Gives NULL, or why the scene cannot be packed. The same scene always gives the same bytes. */
const char *pack_scene(Arena *arena, const Scene *scene, const GameTarget *target, GamePack *pack);

#endif
