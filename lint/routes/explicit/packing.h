/* Bit sets made short, to be keys. Most words of a large set are all zeros or all ones, so each 32 have a header, with
 * two bits for each that say whether it is one of those or follows. */
#ifndef LINT_ROUTES_EXPLICIT_PACKING_H
#define LINT_ROUTES_EXPLICIT_PACKING_H

#include "support/base.h"

/* Gives the number of words written, which is at most twice `count`. */
uint32_t bits_pack(const uint64_t *words, uint32_t count, uint64_t *out);

/* `packed` need not be aligned. */
void bits_unpack(const void *packed, uint64_t *words, uint32_t count);

#endif
