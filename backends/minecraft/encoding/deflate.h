/* Writing blocks of DEFLATE (RFC 1951) from tokens that the caller has found, in which all matches have one distance.
 */
#ifndef BACKENDS_MINECRAFT_ENCODING_DEFLATE_H
#define BACKENDS_MINECRAFT_ENCODING_DEFLATE_H

#include "support/buf.h"

/* A token is a literal byte, or a match: MATCH_TOKEN plus what its length has beyond the shortest. */
enum {
    SHORTEST_MATCH = 3,
    LONGEST_MATCH = 257, /* one less than the format allows, which spares us a special code */
    MATCH_TOKEN = 256,
    DEFLATE_TOKEN_COUNT = MATCH_TOKEN + LONGEST_MATCH - SHORTEST_MATCH + 1,
};

/* Adds a block to a raw stream that has ended on a whole byte, and leaves it so, unfinished. `distance` is from 5 to
 * 32,768. */
void deflate_add_block(const uint16_t *tokens, size_t count, uint32_t distance, Buf *out);

#endif
