/* The header that images and both kinds of snapshot start with, little-endian:
 *
 *     0   four bytes that name the format
 *     4   u32  its version, from 1
 *     8   u64  XXH3 of the body
 *     16  the body */
#ifndef SUPPORT_SEAL_H
#define SUPPORT_SEAL_H

#include "support/buf.h"

enum { SEAL_VERSION_AT = 4, SEAL_CHECKSUM_AT = 8, SEAL_SIZE = 16 };

/* Add the header, then the body, and then finish with the bytes of both. */
void seal_begin(Buf *out, const char *magic, uint32_t version);
void seal_finish(char *bytes, size_t size);

/* In the order of asking. */
typedef enum SealState {
    SEAL_FOREIGN, /* it is of another format */
    SEAL_SHORT,   /* it ends within the header */
    SEAL_LATER,   /* its version is above the latest known */
    SEAL_BROKEN,  /* its checksum does not match */
    SEAL_INTACT,
} SealState;

SealState seal_check(Str bytes, const char *magic, uint32_t latest_version);

/* These two need a whole header. */
uint32_t seal_version(Str bytes);
Str seal_body(Str bytes);

#endif
