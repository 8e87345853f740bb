#include "support/tables/story/utilities.h"

enum { IS_IMPURE, IS_PURE };

const Utility utilities[UTILITY_COUNT] = {
#define X(id, number, name, effects, result, meaning, ...)                                                             \
    [number] = {name, meaning, result, {__VA_ARGS__}, sizeof((Type[]){__VA_ARGS__}) / sizeof(Type), IS_##effects},
    UTILITIES(X)
#undef X
};

const char *utility_signature(Arena *arena, const Utility *utility) {
    Buf out = {.arena = arena};
    buf_printf(&out, "%s(", utility->name);
    for (uint32_t i = 0; i < utility->parameter_count; i++)
        buf_printf(&out, "%s%s", i ? ", " : "", type_name(arena, utility->parameters[i]));
    buf_printf(&out, "): %s", type_name(arena, utility->result));
    return buf_str(&out).data;
}
