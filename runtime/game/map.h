/* The inside of a CodexMap. */
#ifndef RUNTIME_GAME_MAP_H
#define RUNTIME_GAME_MAP_H

#include "runtime/codexrt.h"
#include "runtime/game/terrain.h"

typedef struct GeneratedMap {
    CodexMap shown; /* first, so that the two convert */
    Terrain terrain;
    Arena arena;
} GeneratedMap;

#endif
