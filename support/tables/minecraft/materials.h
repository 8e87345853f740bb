/* Cairn's abstract materials, which name a block by its role. */
#ifndef SUPPORT_TABLES_MINECRAFT_MATERIALS_H
#define SUPPORT_TABLES_MINECRAFT_MATERIALS_H

#include "support/str.h"

/* `@wood.dark`, and the Java name of the block that it stands for. */
typedef struct AbstractMaterial {
    const char *token, *block;
} AbstractMaterial;

/* Ending in a zeroed one. */
extern const AbstractMaterial abstract_materials[];
extern const AbstractMaterial later_abstract_materials[]; /* those that the later rules add */

/* NULL if the table has no such token. */
const char *abstract_material_block(const AbstractMaterial *table, Str token);

#endif
