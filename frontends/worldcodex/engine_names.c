#include "support/tables/engine_names.h"
#include "frontends/worldcodex/worldcodex.h"

static const SymbolKind kinds[ENGINE_NAME_COUNT] = {
#define ENGINE_NAME(id, kind, spelling) [ENGINE_##id] = SYM_##kind,
#include "support/tables/engine_names.def"
#undef ENGINE_NAME
};

bool worldcodex_engine_knows(SymbolKind kind, Str name) {
    for (EngineName it = ENGINE_NOTHING + 1; it < ENGINE_NAME_COUNT; it++)
        if (kinds[it] == kind && str_is(name, engine_names[it]))
            return true;
    return false;
}
