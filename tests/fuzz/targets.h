/* One function for each reader of outside bytes. It must return, whatever the bytes, without upsetting a sanitizer. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "compiler/driver.h"

typedef struct FuzzTarget {
    const char *name;
    void (*run)(Str bytes);
} FuzzTarget;

/* Ending in a zeroed one. */
extern const FuzzTarget fuzz_targets[];

/* For the targets. What compiles must also print, index and load. This then frees the module. */
void fuzz_use_compilation(Compilation *compilation);

/* Prints them in every form, and aborts at an E_INTERNAL. */
void fuzz_print_diagnostics(Module *module);

#endif
