/* Sharing independent jobs among the processor's cores. */
#ifndef PLATFORM_PARALLEL_H
#define PLATFORM_PARALLEL_H

#include "support/arena.h"

/* The stack of each worker. The front ends' nesting limits are set to fit well inside it. */
enum { WORKER_STACK_SIZE = 16 << 20 };

typedef void ParallelJob(void *context, size_t index);

/* Calls `job` once for each index below `count`, in no fixed order, and returns when all are done. `threads` is the
 * most to use, or 0 for one a core. Jobs must not share an arena. */
void parallel_for(size_t count, unsigned threads, ParallelJob *job, void *context);

/* The same, and calls `gather` for each index in order, soon after its job and all earlier ones are done, so that
 * results need not pile up. Those calls come one at a time, but on any of the threads. */
void parallel_for_in_order(Arena *scratch, size_t count, unsigned threads, ParallelJob *job, ParallelJob *gather,
                           void *context);

#endif
