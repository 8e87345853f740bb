/* Output that is too large to hold. A writer adds to `buf` and calls sink_spill now and then, which hands what has
 * gathered to `drain`. Without a `drain`, everything stays in `buf`. */
#ifndef SUPPORT_SINK_H
#define SUPPORT_SINK_H

#include "support/buf.h"

enum { SINK_BATCH = 256 << 10 };

typedef struct Sink {
    Buf buf;
    void (*drain)(void *context, Str bytes);
    void *context;
} Sink;

/* Whoever made the sink calls this last. */
static inline void sink_flush(Sink *sink) {
    if (sink->drain && sink->buf.length) {
        sink->drain(sink->context, (Str){sink->buf.data, sink->buf.length});
        sink->buf.length = 0;
    }
}

static inline void sink_spill(Sink *sink) {
    if (sink->buf.length >= SINK_BATCH)
        sink_flush(sink);
}

#endif
