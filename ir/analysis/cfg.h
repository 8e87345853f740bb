/* The control-flow graph: the one place that knows where an exit can lead. A call comes back, so CALL and GOSUB are no
 * edges; call_graph.h has those between functions. */
#ifndef IR_ANALYSIS_CFG_H
#define IR_ANALYSIS_CFG_H

#include "ir/operands.h"

typedef enum SuccessorKind {
    SUCCESSOR_NONE, /* past the last one */
    SUCCESSOR_ONLY, /* of FALL, GOTO and JUMP */
    SUCCESSOR_THEN,
    SUCCESSOR_ELSE,
    SUCCESSOR_OPTION,   /* of a choice or a pick */
    SUCCESSOR_FALLBACK, /* when neither has anything to offer */
    SUCCESSOR_WIN,
    SUCCESSOR_LOSS,
    SUCCESSOR_NO_LABEL, /* after a battle whose computed label turns out to be empty */
} SuccessorKind;

typedef struct Successor {
    SuccessorKind kind;
    const Block *block; /* NULL for a computed label, which may be any of the story's */
    const Node *via;    /* the OPTION or CANDIDATE; the label, where the source names one; otherwise NULL */
    uint32_t index;     /* among those of its exit */
} Successor;

Successor successor_at(const Node *exit, uint32_t index);

#define FOR_SUCCESSORS(it, exit)                                                                                       \
    for (Successor it = successor_at((exit), 0); it.kind != SUCCESSOR_NONE; it = successor_at((exit), it.index + 1))

/* Whether the source gets there by naming a label, and not by running on. */
static inline bool successor_is_by_label(Successor successor) {
    return successor.via && successor.kind != SUCCESSOR_OPTION;
}

/* The block that an exit always goes to, or NULL if it chooses, stops or computes its label. */
static inline const Block *only_successor(const Node *exit) {
    Successor first = successor_at(exit, 0);
    return first.kind == SUCCESSOR_ONLY ? first.block : NULL;
}

#endif
