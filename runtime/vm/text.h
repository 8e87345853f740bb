/* Values as JSON text.
 *
 * A value can be small in memory and vast as text, since what it shares is written out at each place: `x = [x, x]`
 * doubles it. So the text of a container that is met again is copied from where it was first written, and every writer
 * has limits. */
#ifndef RUNTIME_VM_TEXT_H
#define RUNTIME_VM_TEXT_H

#include "runtime/vm/value.h"
#include "support/map.h"
#include "support/notations/json.h"
#include "support/vec.h"

enum {
    TEXT_DEPTH_LIMIT = 2000,
    /* Where cycles are cut, a container's text depends on the way to it and cannot be copied, so this bounds the time.
     * It also keeps what is stored small enough to be read back. */
    TEXT_REPEAT_LIMIT = LOWER_WHEN_FUZZED(1 << 22),
};

typedef enum TextProblem { TEXT_FINE, TEXT_CYCLIC, TEXT_TOO_DEEP, TEXT_TOO_LONG, TEXT_TOO_REPETITIVE } TextProblem;

/* Fill in the first four. One writer may write several values, and its limits are then for all of them together. */
typedef struct ValueWriter {
    Json *json; /* without indentation */
    Arena *scratch;
    size_t longest;   /* what the output may grow to */
    bool cuts_cycles; /* a container inside itself is null, and TEXT_REPEAT_LIMIT applies */

    Map numbers; /* by container: its place in `written` */
    VEC(struct Written) written;
    uint64_t values, repeats; /* how many have been written, and how many of them in a container that was met again */
    uint64_t cuts;
    uint32_t deepest; /* the depth reached in the container in hand */
} ValueWriter;

/* After a problem the text is unfinished, and the writer is of no more use. */
TextProblem value_write(ValueWriter *writer, Value value);

#endif
