/* One function for each reader of outside bytes. It must return, whatever the bytes, without upsetting a sanitizer. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "compiler/driver.h"

typedef struct FuzzTarget {
    const char *name;
    bool (*run)(Str bytes); /* true if the reader accepted them */
} FuzzTarget;

/* Ending in a zeroed one. */
extern const FuzzTarget fuzz_targets[];

/* For the targets. What compiles must also print, index and load. This ends with fuzz_finish. */
bool fuzz_use_compilation(Compilation *compilation);

/* Prints the diagnostics in every form, aborts at an E_INTERNAL, and frees the module. True if it had no errors. */
bool fuzz_finish(Module *module);

#endif
