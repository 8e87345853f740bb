/* Resume points: the places at which a story can stop, and those near them at which it can go on after an edit. They
 * are chosen on the tree, by passes/resume/, and everything about them that reaches a save is a hash of the source. So
 * a save depends on no choice of a back end. A back end only says where each point's code is, and which register holds
 * each pending value. */
#ifndef IR_RESUME_H
#define IR_RESUME_H

#include "ir/eval.h"
#include "support/tables/story/points.h"

/* A call at which more values than this are pending has no point, so a story cannot be saved inside it. */
enum { RESUME_MOST_PENDING = 1024 };

/* Where a save of version 1 has a pending value. */
typedef struct Version1Slot {
    uint32_t temporary; /* among those that it lists; NO_INDEX if it has none */
    Str key;            /* if `data` is set, that is an object, and the value is under this key */
    Str before, after; /* if `data` is set, that is a line of text with this before the value, and after the last one */
} Version1Slot;

/* An operand that has been evaluated and not yet used: `gold` while `ask` runs in `gold + ask()`. Constants are never
 * pending, and of a line of text only the values in it are, so a restored story shows the words that it has today. */
typedef struct Pending {
    const Node *node;
    uint32_t fingerprint;
    bool is_condition; /* only its truth counts */
    Version1Slot v1;
} Pending;

/* The fingerprints by which an option is known again. `id` and `outcome` are 0 where there is none. */
typedef struct OptionIdentity {
    uint32_t id, label, outcome;
} OptionIdentity;

typedef VEC(uint32_t) Fingerprints;

typedef struct PointDetail {
    uint32_t subject;       /* of a landmark: the set of a choice's labels, or what is called or fought */
    Fingerprints marks;     /* of a landmark */
    Fingerprints arguments; /* of a call: each literal's, unless its parameter is assigned; else 0 */
    VEC(Pending) pending;   /* in order of evaluation. A statement that is safe to evaluate again has none of its own */
    VEC(OptionIdentity) options;
} PointDetail;

typedef struct ResumePoint {
    const Node *statement; /* or exit; NULL for the start of a block */
    const Node *site;      /* the event or the call; NULL where the story cannot stop */
    PointDetail *detail;   /* NULL unless it is a landmark or has pending values */
    /* What saves of version 1 knew a site by, or the hash of a label's name; and how many temporaries they held. */
    uint64_t v1_hash;
    unsigned v1_temporary_count : 28; /* fewer than a source has bytes */
    PointKind kind : 4;
    uint32_t fingerprint;
} ResumePoint;

/* The points of a function, in the order of its blocks and of evaluation. */
typedef struct PointList {
    VEC(ResumePoint) all;
    uint32_t *first_of_block; /* an index into `all`; after the last block, its count */
} PointList;

/* Whether an operand can be pending. In a line of text all but the words can, so that those mark each value off. */
static inline bool resume_holds(const Node *parent, const Node *operand) {
    return parent->op == IR_TEMPLATE ? operand->op != IR_STRING
           : parent->op == IR_OPTION ? operand->op == IR_CONDITION
                                     : !ir_is_constant(operand);
}

typedef struct ResumePoints {
    PointList *of_function;      /* zeroed where the story cannot stop */
    const Node **opening_values; /* by global: the literal that the opening assignments give it, or NULL */
} ResumePoints;

#endif
