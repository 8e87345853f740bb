#include "platform/parallel.h"

#include "platform/system.h"

#include <stdatomic.h>

typedef struct Queue {
    atomic_size_t next;
    size_t count;
    ParallelJob *job;
    void *context;
} Queue;

static void *work(void *argument) {
    Queue *queue = argument;
    for (size_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        queue->job(queue->context, index);
    return NULL;
}

/* The caller works too, so the jobs get done even if no thread can be started. */
void parallel_for(size_t count, unsigned threads, ParallelJob *job, void *context) {
    Queue queue = {.count = count, .job = job, .context = context};
    size_t wanted = count < 2 ? 1 : MIN(count, threads ? threads : system_core_count());
    system_run_threads(wanted - 1, WORKER_STACK_SIZE, work, &queue);
}

typedef struct OrderedJobs {
    ParallelJob *job, *gather;
    void *context;
    atomic_bool *is_done; /* by index, with one more that never is */
    atomic_flag is_gathering;
    size_t gathered; /* only the thread that has set the flag may touch this */
} OrderedJobs;

/* No thread waits. One that finds another gathering goes on to its next job, and leaves its result for a later call. */
static void gather_finished(OrderedJobs *jobs) {
    if (atomic_flag_test_and_set(&jobs->is_gathering))
        return;
    while (atomic_load(&jobs->is_done[jobs->gathered]))
        jobs->gather(jobs->context, jobs->gathered++);
    atomic_flag_clear(&jobs->is_gathering);
}

static void run_and_gather(void *context, size_t index) {
    OrderedJobs *jobs = context;
    jobs->job(jobs->context, index);
    atomic_store(&jobs->is_done[index], true);
    gather_finished(jobs);
}

void parallel_for_in_order(Arena *scratch, size_t count, unsigned threads, ParallelJob *job, ParallelJob *gather,
                           void *context) {
    OrderedJobs jobs = {job, gather, context, NEW_ARRAY(scratch, atomic_bool, count + 1), ATOMIC_FLAG_INIT, 0};
    parallel_for(count, threads, run_and_gather, &jobs);
    gather_finished(&jobs);
}
