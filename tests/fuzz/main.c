/* libFuzzer's entry point. The environment variable FUZZ_TARGET picks the target. */
#include "tests/fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    for (const FuzzTarget *target = fuzz_targets; name && target->name; target++) {
        if (strcmp(target->name, name) == 0) {
            target->run((Str){(const char *)data, size});
            return 0;
        }
    }
    abort();
}
