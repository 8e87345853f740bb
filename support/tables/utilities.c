#include "support/tables/utilities.h"

const Utility utilities[UTILITY_COUNT] = {
#define X(id, number, name, result, meaning, ...)                                                                      \
    [number] = {name, meaning, result, {__VA_ARGS__}, sizeof((Type[]){__VA_ARGS__}) / sizeof(Type)},
    UTILITIES(X)
#undef X
};
