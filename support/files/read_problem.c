#include "support/files/read_problem.h"

#include <errno.h>

const char *read_problem(Arena *arena, int error, size_t limit) {
    return error == EFBIG ? str_format(arena, "it holds more than %zu MiB", limit >> 20) : strerror(error);
}
