#include "support/tables/engine_names.h"

const char *const engine_names[ENGINE_NAME_COUNT] = {
#define ENGINE_NAME(id, kind, spelling) [ENGINE_##id] = (spelling),
#include "support/tables/engine_names.def"
#undef ENGINE_NAME
};
