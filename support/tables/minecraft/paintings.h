/* The game's paintings. */
#ifndef SUPPORT_TABLES_MINECRAFT_PAINTINGS_H
#define SUPPORT_TABLES_MINECRAFT_PAINTINGS_H

#include "support/tables/minecraft/editions.h"

typedef struct Painting {
    const char *name;
    uint8_t width, height;
    uint8_t since; /* the first target that has it, by its place in either edition's list */
} Painting;

/* Ending in a zeroed one. */
extern const Painting paintings[];

#endif
