#include "support/tables/utilities.h"

enum { IS_IMPURE, IS_PURE };

const Utility utilities[UTILITY_COUNT] = {
#define X(id, number, name, effects, result, meaning, ...)                                                             \
    [number] = {name, meaning, result, {__VA_ARGS__}, sizeof((Type[]){__VA_ARGS__}) / sizeof(Type), IS_##effects},
    UTILITIES(X)
#undef X
};
