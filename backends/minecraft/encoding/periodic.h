/* A DEFLATE encoder for one kind of input: records of one length, each much like the one before.
 *
 * A `.nbt` structure lists every cell in 36 bytes, of which one or two differ from the last cell's. zlib spends nearly
 * all its time on finding that out again for each record. Told the distance, an encoder has nothing to search for. */
#ifndef BACKENDS_MINECRAFT_ENCODING_PERIODIC_H
#define BACKENDS_MINECRAFT_ENCODING_PERIODIC_H

#include "support/buf.h"

/* Adds `bytes` to a raw DEFLATE stream (RFC 1951) that has ended on a whole byte, and leaves it so, unfinished. Any
 * bytes come out right; only those that repeat after `period`, which is from 5 to 32,768, come out small. `work` is
 * memory that calls may share, and starts empty. */
void periodic_deflate(Str bytes, uint32_t period, Buf *work, Buf *out);

#endif
