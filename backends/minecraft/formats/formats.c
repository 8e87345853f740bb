#include "backends/minecraft/formats/formats.h"

#define ZLIB_CONST
#include <zlib.h>

const StructureFormat *format_named(const char *name) {
    const StructureFormat *formats[] = {&format_java, &format_bedrock, &format_sponge, &format_litematic};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(formats[i]->name, name) == 0)
            return formats[i];
    return NULL;
}

const StructureFormat *format_native(Edition edition) {
    return edition == EDITION_JAVA ? &format_java : &format_bedrock;
}

enum { GZIP_WINDOW = MAX_WBITS + 16, GZIP_UNIX = 3, GZIP_MEMORY = 8 };

/* In a large structure the nearest match is nearly always the best, and level 1 does as well as any. In a small one
 * whole layers are within reach, and level 5 is the first that finds them. */
static int gzip_level(Point size) {
    return box_volume(size) > 1 << 18 ? 1 : 5;
}

typedef struct Gzip {
    z_stream stream;
    Sink *out;
} Gzip;

/* zlib's memory comes from the arena, so there is no failure to handle and nothing to end. */
static voidpf allocate(voidpf arena, uInt count, uInt size) {
    return arena_alloc_array(arena, count, size);
}

static void leave_to_arena(voidpf arena, voidpf memory) {
    (void)arena;
    (void)memory;
}

static void gzip_run(Gzip *gzip, Str bytes, int flush) {
    gzip->stream.next_in = (const Bytef *)bytes.data;
    gzip->stream.avail_in = (uInt)bytes.length;
    do {
        gzip->stream.next_out = (Bytef *)buf_reserve(&gzip->out->buf, SINK_BATCH);
        gzip->stream.avail_out = SINK_BATCH;
        deflate(&gzip->stream, flush);
        gzip->out->buf.length += SINK_BATCH - gzip->stream.avail_out;
        sink_spill(gzip->out);
    } while (gzip->stream.avail_out == 0);
}

static void gzip_drain(void *gzip, Str bytes) {
    gzip_run(gzip, bytes, Z_NO_FLUSH);
}

void format_write(Arena *scratch, const StructureFormat *format, const Contents *contents, Sink *out) {
    if (!format->compressed) {
        format->write(contents, out);
        return;
    }
    Gzip gzip = {{.zalloc = allocate, .zfree = leave_to_arena, .opaque = scratch}, out};
    deflateInit2(&gzip.stream, gzip_level(contents->scene->size), Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY,
                 Z_DEFAULT_STRATEGY);
    /* Left to itself, zlib would name the system that it runs on. */
    gz_header header = {.os = GZIP_UNIX};
    deflateSetHeader(&gzip.stream, &header);
    Sink plain = {{.arena = scratch}, gzip_drain, &gzip};
    format->write(contents, &plain);
    gzip_run(&gzip, buf_str(&plain.buf), Z_FINISH);
}
