/* zlib compresses all but the long stretches of records, which go to records.h. The blocks of the two make one DEFLATE
 * stream, so the header and the checksum around it (RFC 1952) are written here. */
#include "backends/minecraft/encoding/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    WINDOW_WITH_HEADER = MAX_WBITS + 16, /* how zlib is told to expect gzip */
    LEVEL = 5,
    MEMORY_LEVEL = 6,     /* zlib clears its tables for each file, and most files are small */
    FEWEST_RECORDS = 32,  /* fewer do not pay for a Huffman code of their own */
    OUTPUT_STEP = 4 << 10 /* the room that zlib is given at a time */
};

typedef struct Gzip {
    Sink plain, *out;
    z_stream stream;
    PlainTally tally;
} Gzip;

/* zlib's memory comes from the arena, so there is no failure to handle and nothing to end. */
static voidpf allocate(voidpf arena, uInt count, uInt size) {
    return arena_alloc_array(arena, count, size);
}

static void leave_to_arena(voidpf arena, voidpf memory) {
    (void)arena;
    (void)memory;
}

static void run_zlib(Gzip *gzip, Str bytes, int flush) {
    gzip->stream.next_in = (const Bytef *)bytes.data;
    gzip->stream.avail_in = (uInt)bytes.length;
    do {
        gzip->stream.next_out = (Bytef *)buf_reserve(&gzip->out->buf, OUTPUT_STEP);
        gzip->stream.avail_out = OUTPUT_STEP;
        deflate(&gzip->stream, flush);
        gzip->out->buf.length += OUTPUT_STEP - gzip->stream.avail_out;
        sink_spill(gzip->out);
    } while (gzip->stream.avail_out == 0);
}

static void compress_batch(void *context, Str bytes) {
    Gzip *gzip = context;
    gzip->tally.checksum = (uint32_t)crc32(gzip->tally.checksum, (const Bytef *)bytes.data, (uInt)bytes.length);
    gzip->tally.length += (uint32_t)bytes.length;
    run_zlib(gzip, bytes, Z_NO_FLUSH);
}

Sink *gzip_open(Arena *scratch, Sink *out) {
    Gzip *gzip = NEW(scratch, Gzip);
    *gzip = (Gzip){.plain = {.buf.arena = scratch, .drain = compress_batch, .context = gzip},
                   .out = out,
                   .stream = {.zalloc = allocate, .zfree = leave_to_arena, .opaque = scratch}};
    deflateInit2(&gzip->stream, LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    /* The magic number and the method; then no flags, time or hints, and Unix as the system on every platform. */
    buf_add(&out->buf, STR("\x1F\x8B\x08\0\0\0\0\0\0\3"));
    return &gzip->plain;
}

Records *gzip_open_records(Sink *plain, RecordLayout layout, size_t count) {
    Gzip *gzip = plain->context;
    if (count < FEWEST_RECORDS)
        return records_open_plain(plain->buf.arena, layout, plain);
    /* After a full flush zlib has ended on a whole byte, and will not refer back across what it has not seen. */
    sink_flush(plain);
    run_zlib(gzip, STR(""), Z_FULL_FLUSH);
    return records_open_deflated(plain->buf.arena, layout, gzip->out, &gzip->tally);
}

void gzip_close(Sink *plain) {
    Gzip *gzip = plain->context;
    sink_flush(plain);
    run_zlib(gzip, STR(""), Z_FINISH);
    uint64_t trailer = (uint64_t)gzip->tally.length << 32 | gzip->tally.checksum;
    for (size_t i = 0; i < sizeof trailer; i++)
        buf_putc(&gzip->out->buf, (char)(trailer >> 8 * i));
}

bool gzip_unpack(Arena *arena, Str *bytes, size_t limit) {
    z_stream stream = {.next_in = (const Bytef *)bytes->data,
                       .avail_in = (uInt)bytes->length,
                       .zalloc = allocate,
                       .zfree = leave_to_arena,
                       .opaque = arena};
    Buf plain = {.arena = arena};
    int status = inflateInit2(&stream, WINDOW_WITH_HEADER);
    while (status == Z_OK && plain.length <= limit) {
        stream.next_out = (Bytef *)buf_reserve(&plain, SINK_BATCH);
        stream.avail_out = SINK_BATCH;
        status = inflate(&stream, Z_NO_FLUSH);
        plain.length += SINK_BATCH - stream.avail_out;
    }
    *bytes = buf_str(&plain);
    return status == Z_OK || status == Z_STREAM_END;
}
