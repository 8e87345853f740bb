/* Bit sets made short, to be keys. Most words of a large set are all zeros or all ones, so every 32 words get a header.
 * It has two bits for each, which say whether that word is all zeros, is all ones, or follows the header. */
#ifndef LINT_ROUTES_EXPLICIT_PACKING_H
#define LINT_ROUTES_EXPLICIT_PACKING_H

#include "support/base.h"

/* Gives the number of words written, which is at most twice `count`. */
uint32_t bits_pack(const uint64_t *words, uint32_t count, uint64_t *out);

/* `packed` need not be aligned. */
void bits_unpack(const void *packed, uint64_t *words, uint32_t count);

#endif
