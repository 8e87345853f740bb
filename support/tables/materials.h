/* Cairn's abstract materials, which name a block by its role. */
#ifndef SUPPORT_TABLES_MATERIALS_H
#define SUPPORT_TABLES_MATERIALS_H

/* `@wood.dark`, and the Java name of the block that it stands for. */
typedef struct AbstractMaterial {
    const char *token, *block;
} AbstractMaterial;

/* Ending in a zeroed one. */
extern const AbstractMaterial abstract_materials[];

#endif
