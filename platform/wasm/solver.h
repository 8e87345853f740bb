/* The SAT solver's sources are compiled after this header, which stands in for what they use and WASI lacks. */
#ifndef PLATFORM_WASM_SOLVER_H
#define PLATFORM_WASM_SOLVER_H

#include <stdio.h>

/* It would open a compressed file through a pipe, but is never given a file. */
#define popen(command, mode) ((FILE *)0)
#define pclose(stream) (-1)

/* It would print the peak of its memory, but is built to print nothing. */
#define ru_maxrss ru_utime.tv_usec

#endif
