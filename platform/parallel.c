#include "platform/parallel.h"

#include "platform/system.h"

#include <stdatomic.h>

typedef struct Queue {
    atomic_size_t next;
    size_t count;
    void (*job)(void *context, size_t index);
    void *context;
} Queue;

static void *work(void *argument) {
    Queue *queue = argument;
    for (size_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        queue->job(queue->context, index);
    return NULL;
}

/* The caller works too, so the jobs get done even if no thread can be started. */
void parallel_for(size_t count, unsigned threads, void (*job)(void *context, size_t index), void *context) {
    Queue queue = {.count = count, .job = job, .context = context};
    size_t wanted = count < 2 ? 1 : MIN(count, threads ? threads : system_core_count());
    system_run_threads(wanted - 1, WORKER_STACK_SIZE, work, &queue);
}
