/* Compressing a long list of records that differ only in a few numbers.
 *
 * A `.nbt` structure lists every cell in 36 bytes, of which one or two differ from the last cell's. zlib spends nearly
 * all its time on finding that out again for each record. Given the numbers, an encoder has nothing to search for, and
 * need not even write the records out. */
#ifndef BACKENDS_MINECRAFT_ENCODING_RECORDS_H
#define BACKENDS_MINECRAFT_ENCODING_RECORDS_H

#include "support/sink.h"

enum { MOST_RECORD_FIELDS = 4, LONGEST_RECORD = 64 };

/* A field is a big-endian number of four bytes. */
typedef struct RecordLayout {
    Str blank; /* a record whose fields are all 0, of 5 to LONGEST_RECORD bytes */
    uint32_t field_count;
    uint8_t offsets[MOST_RECORD_FIELDS]; /* in rising order */
} RecordLayout;

/* What gzip must know of the bytes that it has compressed. */
typedef struct PlainTally {
    uint32_t checksum, length; /* their CRC-32, and their number modulo 2^32 */
} PlainTally;

typedef struct Records Records;

/* Each starts a list, on `scratch`. The first adds DEFLATE blocks to `out`, and keeps `tally` up to date once the list
 * is closed. The second adds the bytes as they are. See gzip_open_records, which chooses between them. */
NEVER_NULL Records *records_open_deflated(Arena *scratch, RecordLayout layout, Sink *out, PlainTally *tally);
NEVER_NULL Records *records_open_plain(Arena *scratch, RecordLayout layout, Sink *out);

/* Adds a record with a value for each field. */
void records_add(Records *records, const uint32_t *values);

/* Adds `count` records, from that one on, in which one field counts up by one. It is much faster than one by one. */
void records_add_run(Records *records, const uint32_t *values, uint32_t field, uint32_t count);

/* For a record that is out of the ordinary. The first gives the bytes that records_add would add, which are valid
 * until the next record; the second adds any bytes. */
Str records_spell(Records *records, const uint32_t *values);
void records_add_bytes(Records *records, Str bytes);

void records_close(Records *records);

#endif
