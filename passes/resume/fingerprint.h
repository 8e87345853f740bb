/* Hashes of code that depend only on what its author wrote: on names and text, and not on spacing, positions or
 * indices. They reach saves, so what goes into them never changes. */
#ifndef PASSES_RESUME_FINGERPRINT_H
#define PASSES_RESUME_FINGERPRINT_H

#include "ir/code.h"
#include "support/tables/story/points.h"

uint64_t hash_of_node(const Node *node);

/* That of a value of the literal; 0 for any other node. */
uint64_t hash_of_literal(const Node *node);

static inline uint64_t hash_of_name(Name name) {
    return str_hash(name_str(name));
}

#endif
