/* The functions that every script has. The front end checks calls against this table, and so does the VM. */
#ifndef SUPPORT_TABLES_STORY_UTILITIES_H
#define SUPPORT_TABLES_STORY_UTILITIES_H

#include "support/tables/types.h"

/* X(id, number in images, name, effects, result, meaning, parameter types...)
 *
 * One that is PURE changes nothing and gives the same again, so a restored story may call it a second time. */
#define UTILITIES(X)                                                                                                   \
    X(FLOOR, 0, "floor", PURE, TYPE_NUMBER, "rounds a number down", TYPE_NUMBER)                                       \
    X(CEIL, 1, "ceil", PURE, TYPE_NUMBER, "rounds a number up", TYPE_NUMBER)                                           \
    X(TRUNC, 2, "trunc", PURE, TYPE_NUMBER, "rounds a number towards zero", TYPE_NUMBER)                               \
    X(ROUND, 3, "round", PURE, TYPE_NUMBER, "gives the nearest whole number; a half goes up", TYPE_NUMBER)             \
    X(ABS, 4, "abs", PURE, TYPE_NUMBER, "gives a number without its sign", TYPE_NUMBER)                                \
    X(SIGN, 5, "sign", PURE, TYPE_NUMBER, "gives -1, 0 or 1, by the sign of a number", TYPE_NUMBER)                    \
    X(SQRT, 6, "sqrt", PURE, TYPE_NUMBER, "gives the square root", TYPE_NUMBER)                                        \
    X(MIN, 7, "min", PURE, TYPE_NUMBER, "gives the smaller of two numbers", TYPE_NUMBER, TYPE_NUMBER)                  \
    X(MAX, 8, "max", PURE, TYPE_NUMBER, "gives the larger of two numbers", TYPE_NUMBER, TYPE_NUMBER)                   \
    X(CLAMP, 9, "clamp", PURE, TYPE_NUMBER, "keeps its first number between the other two", TYPE_NUMBER, TYPE_NUMBER,  \
      TYPE_NUMBER)                                                                                                     \
    X(RANDOM, 10, "random", IMPURE, TYPE_NUMBER, "draws a whole number between two, both included", TYPE_NUMBER,       \
      TYPE_NUMBER)                                                                                                     \
    X(LEN, 11, "len", PURE, TYPE_NUMBER,                                                                               \
      "counts the characters of a string, the elements of an array or the keys of an object",                          \
      TYPE_STRING | TYPE_ARRAY | TYPE_OBJECT)                                                                          \
    X(PUSH, 12, "push", IMPURE, TYPE_NUMBER, "appends a value to an array, and gives its new length", TYPE_ARRAY,      \
      TYPE_ANY)                                                                                                        \
    X(POP, 13, "pop", IMPURE, TYPE_ANY, "takes the last element off an array and gives it, or null if there is none",  \
      TYPE_ARRAY)                                                                                                      \
    X(KEYS, 14, "keys", PURE, TYPE_ARRAY, "gives a new array of an object's keys", TYPE_OBJECT)                        \
    X(TO_STRING, 15, "toString", PURE, TYPE_STRING, "gives a value as text", TYPE_ANY)                                 \
    X(TO_NUMBER, 16, "toNumber", PURE, TYPE_NUMBER, "gives a value as a number", TYPE_ANY & ~(TYPE_ARRAY | TYPE_OBJECT))

typedef enum UtilityId {
#define X(id, number, ...) UTILITY_##id = (number),
    UTILITIES(X)
#undef X
} UtilityId;

#define X(...) +1
enum { UTILITY_COUNT = 0 UTILITIES(X) };
#undef X

enum { UTILITY_MOST_PARAMETERS = 3 };

typedef struct Utility {
    const char *name, *meaning;
    Type result, parameters[UTILITY_MOST_PARAMETERS];
    uint8_t parameter_count;
    bool pure;
} Utility;

extern const Utility utilities[UTILITY_COUNT];

/* `min(number, number): number` */
const char *utility_signature(Arena *arena, const Utility *utility);

#endif
