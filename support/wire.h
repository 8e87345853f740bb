/* The encodings of images and snapshots, the same on every machine.
 *
 *     fixed    little-endian, of a given width
 *     number   unsigned LEB128
 *     signed   a number, zigzagged: 0, -1, 1, -2...
 *     real     a whole one as twice its signed form; any other as the number 1 and its eight bytes
 *     text     its length as a number, then its bytes */
#ifndef SUPPORT_WIRE_H
#define SUPPORT_WIRE_H

#include "support/buf.h"

/* Unrolled for a constant width, this becomes a single store. */
static inline void wire_set_fixed(char *at, uint64_t value, size_t width) {
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++)
        at[i] = (char)(value >> 8 * i);
}

uint64_t wire_fixed(const char *at, size_t width);

void wire_add_number(Buf *out, uint64_t value);
void wire_add_signed(Buf *out, int64_t value);
void wire_add_real(Buf *out, double value);
void wire_add_text(Buf *out, Str text);

/* Reading past the end, or a value out of bounds, sets `failed` and gives 0, so a caller may check once at the end. */
typedef struct WireReader {
    Str rest;
    bool failed;
} WireReader;

uint64_t wire_number(WireReader *reader);
uint32_t wire_at_most(WireReader *reader, uint32_t limit);
int64_t wire_signed(WireReader *reader);
double wire_real(WireReader *reader);
Str wire_text(WireReader *reader); /* points into the input */
Str wire_utf8(WireReader *reader); /* the same, but it fails on what is not UTF-8 */

/* The length of a list. Each item takes a byte at least, so a damaged count cannot ask for much memory. */
uint32_t wire_count(WireReader *reader);

#endif
