/* The game's own list of blocks for each target, and for Java the values that each state can take. Names have no
 * `minecraft:`. All text given out is static. */
#ifndef SUPPORT_TABLES_MINECRAFT_BLOCKS_H
#define SUPPORT_TABLES_MINECRAFT_BLOCKS_H

#include "support/buf.h"
#include "support/tables/minecraft/editions.h"

bool blocks_has(const GameTarget *target, Str name);

/* The target's names in byte order: start with `*cursor` at 0. NULL after the last. */
const char *blocks_next(const GameTarget *target, uint32_t *cursor);

/* Whether the target has the block only in a world with an experiment turned on. */
bool blocks_is_experimental(const GameTarget *target, Str name);

/* The properties that a source may write for a block, to be read with blocks_next_property. On Bedrock the name and
 * the properties are Java's too, but for a block that Java lacks. False if the target has no such block. */
bool blocks_properties(const GameTarget *target, Str name, Str *properties);

typedef struct BlockProperty {
    Str name;
    Str usual;  /* what the game takes when the state is left out */
    Str values; /* with commas between */
} BlockProperty;

/* Takes the first property, in name order, off the list. False when there is none left. */
bool blocks_next_property(Str *properties, BlockProperty *property);

/* How a Bedrock target writes a source's block. Each result is a look-up table, `facing,half/a,b,c,...`: the properties
 * that it depends on, and its value for each setting of those, with the last varying fastest. */
typedef struct BedrockForm {
    Str name, properties; /* as for blocks_properties */
    Str ids;              /* a table; or empty if the id is always the name */
    Str states;           /* `NAME/TYPE/TABLE` for each, with spaces between. TYPE is `b`, `i` or `s` */
    bool shares_id;       /* the id is not its name, and is that of other blocks too */
} BedrockForm;

/* False if there is none. The second gives all the target's forms: start with `*cursor` at 0. */
bool blocks_form(const GameTarget *target, Str name, BedrockForm *form);
bool blocks_next_form(const GameTarget *target, uint32_t *cursor, BedrockForm *form);

/* Writes the blocks of the edition's oldest targets, for a hash that changes when the data does. */
void blocks_describe(Edition edition, unsigned target_count, Buf *out);

#endif
