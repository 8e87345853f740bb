/* Sharing independent jobs among the processor's cores. */
#ifndef PLATFORM_PARALLEL_H
#define PLATFORM_PARALLEL_H

#include "support/base.h"

/* The stack of each worker. The front ends' nesting limits are set to fit well inside it. */
enum { WORKER_STACK_SIZE = 16 << 20 };

/* Calls `job` once for each index below `count`, in no fixed order, and returns when all are done. `threads` is the
 * most to use, or 0 for one a core. Jobs must not share an arena. */
void parallel_for(size_t count, unsigned threads, void (*job)(void *context, size_t index), void *context);

#endif
