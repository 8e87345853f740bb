/* Random KSC scripts that always end, though some end in an error. */
#ifndef TESTS_UNIT_RANDOM_SCRIPT_H
#define TESTS_UNIT_RANDOM_SCRIPT_H

#include "support/buf.h"

void random_script_write(uint64_t seed, Buf *out);

#endif
