#include "tools/common/output.h"

#include "compiler/driver.h"
#include "tools/common/console.h"

#include <errno.h>

static bool was_read(Arena *arena, const char *identity, const Sources *read) {
    FOR_EACH (Source *const, source, *read)
        if (strcmp(identity, fs_identity(arena, (*source)->path)) == 0)
            return true;
    return false;
}

bool output_is_source(Arena *arena, const char *path, const Sources *read) {
    if (!path || fs_kind(path) != FILE_REGULAR)
        return false;
    const char *identity = fs_identity(arena, path);
    if (!driver_is_source(path) && !driver_is_source(identity) && !(read && was_read(arena, identity, read)))
        return false;
    console_error(STATUS_USAGE, "`%s` is a source; name another file for the output", path);
    return true;
}

void output_stage(Staging *staging, const char *path, Str bytes) {
    if (fs_kind(path) == FILE_OTHER)
        staging_write_through(staging, path, bytes);
    else if (system_is_link(path))
        staging_add(staging, fs_identity(staging->arena, path), bytes);
    else
        staging_add(staging, path, bytes);
}

const char *output_failure(const Staging *staging) {
    return staging->error == EBUSY ? "another program has it open; close it there" : strerror(staging->error);
}

int output_commit(Staging *staging) {
    if (staging_commit(staging))
        return STATUS_OK;
    return console_error(STATUS_FAILED, "cannot write `%s`: %s", staging->failed, output_failure(staging));
}

int output_write(const char *path, Buf *bytes, const Sources *read) {
    if (!path) {
        console_write(stdout, bytes);
        return STATUS_OK;
    }
    if (output_is_source(bytes->arena, path, read))
        return STATUS_USAGE;
    Staging staging = {.arena = bytes->arena};
    output_stage(&staging, path, buf_str(bytes));
    return output_commit(&staging);
}

static void drain_to_file(void *context, Str bytes) {
    const LargeOutput *output = context;
    if (output->stream)
        fwrite(bytes.data, 1, bytes.length, output->stream);
}

static void drain_to_console(void *context, Str bytes) {
    (void)bytes;
    console_write(stdout, &((LargeOutput *)context)->sink.buf);
}

/* Only a plain file is staged piece by piece. The rest is rare, and is gathered for output_stage. */
bool output_open(LargeOutput *output, Arena *arena, const char *path, const Sources *read) {
    *output = (LargeOutput){.sink = {.buf.arena = arena, .context = output}, .staging.arena = arena, .path = path};
    if (output_is_source(arena, path, read))
        return false;
    if (!path) {
        output->sink.drain = drain_to_console;
    } else if (fs_kind(path) != FILE_OTHER && !system_is_link(path)) {
        output->sink.drain = drain_to_file;
        output->stream = staging_open(&output->staging, path);
    }
    return true;
}

int output_close(LargeOutput *output) {
    sink_flush(&output->sink);
    if (!output->sink.drain)
        output_stage(&output->staging, output->path, buf_str(&output->sink.buf));
    staging_close(&output->staging, output->stream);
    return output_commit(&output->staging);
}
