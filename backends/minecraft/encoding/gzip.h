/* Compressing a stream as a gzip file, and unpacking one. */
#ifndef BACKENDS_MINECRAFT_ENCODING_GZIP_H
#define BACKENDS_MINECRAFT_ENCODING_GZIP_H

#include "backends/minecraft/encoding/records.h"

/* A sink, on `scratch`, that compresses into `out`. The same input always gives the same bytes. */
NEVER_NULL Sink *gzip_open(Arena *scratch, Sink *out);

/* Starts a list of about `count` records in that sink, to which nothing else may be added until the list is closed. */
NEVER_NULL Records *gzip_open_records(Sink *plain, RecordLayout layout, size_t count);

/* Flushes that sink and ends the file. */
void gzip_close(Sink *plain);

/* Replaces a file by its contents, but stops soon after `limit` bytes. False if it is damaged before that. */
bool gzip_unpack(Arena *arena, Str *bytes, size_t limit);

#endif
