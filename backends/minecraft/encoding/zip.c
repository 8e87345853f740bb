#include "backends/minecraft/encoding/zip.h"

#include <minizip/zip.h>

/* minizip writes through these functions. It goes back to fill in each entry's header, so they must seek. */
typedef struct MemoryStream {
    Buf bytes;
    size_t at;
} MemoryStream;

static voidpf open_stream(voidpf stream, const void *name, int mode) {
    (void)name;
    (void)mode;
    return stream;
}

static uLong write_stream(voidpf opaque, voidpf handle, const void *data, uLong size) {
    (void)opaque;
    MemoryStream *stream = handle;
    size_t over = MIN(size, stream->bytes.length - stream->at);
    if (over)
        memcpy(stream->bytes.data + stream->at, data, over);
    buf_add(&stream->bytes, (Str){(const char *)data + over, size - over});
    stream->at += size;
    return size;
}

static ZPOS64_T tell_stream(voidpf opaque, voidpf stream) {
    (void)opaque;
    return ((MemoryStream *)stream)->at;
}

static long seek_stream(voidpf opaque, voidpf handle, ZPOS64_T offset, int origin) {
    (void)opaque;
    MemoryStream *stream = handle;
    size_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? stream->at
                                                     : stream->bytes.length;
    stream->at = MIN(base + offset, stream->bytes.length);
    return 0;
}

static int succeed(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

static bool add_entry(zipFile archive, const ZipEntry *entry) {
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}}; /* the first day that ZIP can record */
    int method = entry->packed ? 0 : Z_DEFLATED, level = entry->packed ? 0 : Z_DEFAULT_COMPRESSION;
    return zipOpenNewFileInZip(archive, entry->path, &info, NULL, 0, NULL, 0, NULL, method, level) == ZIP_OK &&
           zipWriteInFileInZip(archive, entry->bytes.data, (unsigned)entry->bytes.length) == ZIP_OK &&
           zipCloseFileInZip(archive) == ZIP_OK;
}

Str zip_archive(Arena *arena, ZipEntries entries) {
    MemoryStream stream = {.bytes.arena = arena};
    zlib_filefunc64_def functions = {.zopen64_file = open_stream,
                                     .zwrite_file = write_stream,
                                     .ztell64_file = tell_stream,
                                     .zseek64_file = seek_stream,
                                     .zclose_file = succeed,
                                     .zerror_file = succeed,
                                     .opaque = &stream};
    zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
    bool good = archive != NULL;
    FOR_EACH (const ZipEntry, entry, entries)
        good = good && add_entry(archive, entry);

    /* With a stream that cannot fail, minizip fails only for want of memory. */
    if (zipClose(archive, NULL) != ZIP_OK || !good)
        arena_exhausted(arena);
    return buf_str(&stream.bytes);
}
