/* The names that runtime/world and runtime/game look up, and those that generated types are given. */
#include "frontends/worldcodex/worldcodex.h"

#define NAMES(...)                                                                                                     \
    (const char *const[]) {                                                                                            \
        __VA_ARGS__, NULL                                                                                              \
    }

static const char *const *const engine_names[SYMBOL_KIND_COUNT] = {
    [SYM_TYPE] = NAMES("world", "path", "dry_grass", "stone", "palm_tree", "spring", "water_spinach", "sandy_beach"),
    [SYM_PROPERTY] = NAMES("day", "hour", "minute", "minutes_per_tick", "weight", "load", "load_rate", "fill",
                           "density", "volume", "consciousness", "progress", "finished_steps", "exploration_progress",
                           "travel_minutes", "destination_id", "required_progress", "return_path_id"),
    [SYM_TAG] = NAMES("location", "character", "wip", "mainland"),
    [SYM_SLOT] = NAMES("equipment", "materials", "locations", "characters", "fixtures", "undiscovered_fixtures"),
    [SYM_INTERACTION] = NAMES("explore"),
    [SYM_AXIS] = NAMES("coastal_distance"),
    [SYM_LOCATION_TYPE] = NAMES("sandy_beach"),
    [SYM_GENERATION_SCOPE] = NAMES("island"),
    [SYM_STAGE] = NAMES("unconscious"),
    [SYM_VARIATION_AXIS] = NAMES("recipe"),
};

bool worldcodex_engine_knows(SymbolKind kind, Str name) {
    return engine_names[kind] && str_index_in(name, engine_names[kind]) != NO_INDEX;
}
