/* Why a file could not be read, in words for a message. */
#ifndef SUPPORT_FILES_READ_PROBLEM_H
#define SUPPORT_FILES_READ_PROBLEM_H

#include "support/str.h"

/* `error` is the errno value of a read that allowed `limit` bytes, a whole number of MiB. If the file was too large,
 * the phrase names that limit, which the system's own words do not. */
const char *read_problem(Arena *arena, int error, size_t limit);

#endif
