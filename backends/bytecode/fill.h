/* Filling in a record of the image so that no field can be forgotten:
 *
 *     ImageEvent event;
 *     FILL(ImageEvent, event.gate = ..., event.effects = ...);
 *
 * That does not compile unless there is one assignment for each field of records.def. They run from left to right.
 * Pools number things in order of first use, so with an initialiser, whose order C leaves open, the bytes of an image
 * would depend on the compiler that built us. */
#ifndef BACKENDS_BYTECODE_FILL_H
#define BACKENDS_BYTECODE_FILL_H

#include "runtime/format/image.h"

#define RECORD(name, fields) enum { name##_FIELD_COUNT = 0 fields };
#define U32(...) +1
#define U64(...) +1
#define FLAG(...) +1
#define REAL(...) +1
#define TEXT(...) +1
#define IN(...) +1
#define MAYBE(...) +1
#define ALL(...) +1
#define ONE(...) +1
#define MANY(...) +1
#define CODE(...) +1
#include "runtime/format/records.def"
#include "runtime/format/records_end.def"

// clang-format off
#define ARGUMENT_49( \
    a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, \
    a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, \
    a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, a46, a47, a48, \
    count, ...) count
#define COUNT_ASSIGNMENTS(...) ARGUMENT_49(__VA_ARGS__, \
    48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, \
    24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, \
    0)
// clang-format on

#define FILL(record, ...)                                                                                              \
    do {                                                                                                               \
        _Static_assert(COUNT_ASSIGNMENTS(__VA_ARGS__) == record##_FIELD_COUNT,                                         \
                       "every field of " #record " must be filled in");                                                \
        __VA_ARGS__;                                                                                                   \
    } while (0)

#endif
