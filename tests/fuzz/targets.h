/* One function for each reader of outside bytes. It must return, whatever the bytes, without upsetting a sanitizer. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "support/str.h"

typedef struct FuzzTarget {
    const char *name;
    void (*run)(Str bytes);
} FuzzTarget;

/* Ending in a zeroed one. */
extern const FuzzTarget fuzz_targets[];

#endif
