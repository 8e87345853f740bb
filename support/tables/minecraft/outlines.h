/* The collision shapes of Java's blocks in their default states, as far as other blocks care about them. */
#ifndef SUPPORT_TABLES_MINECRAFT_OUTLINES_H
#define SUPPORT_TABLES_MINECRAFT_OUTLINES_H

#include "support/str.h"

typedef struct BlockOutline {
    const char *name;
    uint8_t full_faces; /* a bit each for down, up, north, south, west and east, from the lowest */
    bool covers_post;   /* its underside covers the middle of the cell */
} BlockOutline;

/* NULL for a full cube, and so for any name that is not Java's. */
const BlockOutline *outline_of(Str name);

#endif
