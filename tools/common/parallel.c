#include "tools/common/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MOST_THREADS = 64 };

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
    size_t wanted = count < 2 ? 1 : threads ? threads : (size_t)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
    wanted = MIN(MIN(wanted, count), (size_t)MOST_THREADS);
    pthread_t workers[MOST_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_SIZE);
    size_t started = 0;
    while (started + 1 < wanted && pthread_create(&workers[started], &attributes, work, &queue) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(&queue);
    while (started)
        pthread_join(workers[--started], NULL);
}
