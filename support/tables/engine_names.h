/* The names that mean something to the engine. It spells them only through this table, so an editor that refuses to
 * rename what is listed here knows them all. */
#ifndef SUPPORT_TABLES_ENGINE_NAMES_H
#define SUPPORT_TABLES_ENGINE_NAMES_H

typedef enum EngineName {
    ENGINE_NOTHING,
#define ENGINE_NAME(id, kind, spelling) ENGINE_##id,
#include "support/tables/engine_names.def"
#undef ENGINE_NAME
    ENGINE_NAME_COUNT
} EngineName;

/* NULL for ENGINE_NOTHING. */
extern const char *const engine_names[ENGINE_NAME_COUNT];

#endif
