/* The game's own list of blocks for each target, and for Java the values that each state can take. Names have no
 * `minecraft:`. All text given out is static. */
#ifndef SUPPORT_TABLES_BLOCKS_H
#define SUPPORT_TABLES_BLOCKS_H

#include "support/buf.h"
#include "support/tables/editions.h"

bool blocks_has(const GameTarget *target, Str name);

/* The target's names in byte order: start with `*cursor` at 0. NULL after the last. */
const char *blocks_next(const GameTarget *target, uint32_t *cursor);

/* The properties of a block of a Java target, to be read with blocks_next_property. False if it has no such block. */
bool blocks_properties(const GameTarget *target, Str name, Str *properties);

typedef struct BlockProperty {
    Str name;
    Str usual;  /* what the game takes when the state is left out */
    Str values; /* with commas between */
} BlockProperty;

/* Takes the first property, in name order, off the list. False when there is none left. */
bool blocks_next_property(Str *properties, BlockProperty *property);

/* Writes all that is known of the edition's blocks, for a hash that changes when the data does. */
void blocks_describe(Edition edition, Buf *out);

#endif
