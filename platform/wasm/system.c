/* system.h for WebAssembly, where JavaScript is the operating system. There is one thread. */
#include "platform/system.h"

#include "platform/wasm/imports.h"
#include "support/buf.h"
#include "support/files/path.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

/* The longest path of any system, which is that of Windows, in UTF-8. */
enum { PATH_ROOM = 3 * 32768, NAME_ROOM = 1024, LANGUAGE_ROOM = 16, OUTPUT_BUFFER_SIZE = 64 << 10 };

int system_status(const char *path, FileStatus *status) {
    *status = (FileStatus){.kind = FILE_MISSING};
    int error = js_status(path, status);
    if (error)
        errno = error;
    return error;
}

bool system_is_link(const char *path) {
    return js_is_link(path);
}

const char *system_real_path(Arena *arena, const char *path) {
    char resolved[PATH_ROOM];
    if (js_real_path(path, resolved, sizeof resolved))
        return NULL;
    return path_from_native(arena, str_copy(arena, str_from(resolved)));
}

static int read_all(int file, size_t limit, Buf *buf) {
    uint64_t size;
    int error = js_size(file, &size);
    if (error || size > limit)
        return error ? error : EFBIG;
    buf_reserve(buf, (size_t)size + 1);
    while (buf->length <= limit) {
        char *end = buf_reserve(buf, 1);
        ssize_t count = read(file, end, buf->capacity - buf->length - 1);
        if (count <= 0)
            return count ? errno : 0;
        buf->length += (size_t)count;
    }
    return EFBIG;
}

int system_read(Arena *arena, const char *path, size_t limit, Str *bytes) {
    int file, error = js_open(path, OPEN_READ, NULL, &file);
    if (error)
        return error;
    Buf buf = {.arena = arena};
    error = read_all(file, limit, &buf);
    close(file);
    *bytes = buf_str(&buf);
    return error;
}

int system_list(Arena *arena, const char *folder, FolderEntries *entries) {
    int error = js_list(folder);
    char name[NAME_ROOM];
    for (FolderEntry entry; !error && js_next_entry(name, sizeof name, &entry.kind, &entry.is_link);) {
        entry.name = str_copy(arena, str_from(name));
        VEC_PUSH(arena, entries, entry);
    }
    return error;
}

static int open_stream(const char *path, OpenMode mode, const char *like, FILE **stream) {
    int file, error = js_open(path, mode, like, &file);
    if (error || (*stream = fdopen(file, mode == OPEN_READ ? "rb" : "wb")))
        return error;
    close(file);
    return ENOMEM;
}

int system_create(const char *path, const char *like, FILE **stream) {
    return open_stream(path, OPEN_CREATE, like, stream);
}

FILE *system_open(const char *path, const char *mode) {
    FILE *stream = NULL;
    errno = open_stream(path, *mode == 'r' ? OPEN_READ : OPEN_OVERWRITE, NULL, &stream);
    return stream;
}

int system_sync(FILE *stream) {
    if (fflush(stream) != 0)
        return errno;
    /* EINVAL comes from a file system that has no disk to sync to. */
    return fsync(fileno(stream)) == 0 || errno == EINVAL ? 0 : errno;
}

int system_rename(const char *from, const char *to) {
    return js_rename(from, to);
}

int system_remove_file(const char *path) {
    return js_remove_file(path);
}

int system_make_folder(const char *path) {
    return js_make_folder(path);
}

int system_remove_folder(const char *path) {
    return js_remove_folder(path);
}

void system_lock_folder(FolderLock *lock, const char *path) {
    lock->held = lock->held || js_lock(path, &lock->handle) == 0;
}

void system_unlock_folder(FolderLock *lock) {
    if (lock->held)
        js_unlock(lock->handle);
    lock->held = false;
}

long system_process_id(void) {
    return js_process_id();
}

bool system_process_has_ended(long id) {
    return id > 0 && js_has_ended(id);
}

size_t system_core_count(void) {
    return 1;
}

void system_run_threads(size_t others, size_t stack_size, void *(*work)(void *argument), void *argument) {
    (void)others, (void)stack_size;
    work(argument);
}

void system_return_large_blocks(void) {}

void system_prefer_huge_pages(char *block, size_t size) {
    (void)block, (void)size;
}

double system_seconds(void) {
    return js_seconds();
}

double system_thread_seconds(void) {
    return js_thread_seconds();
}

int64_t system_calendar_time(void) {
    return time(NULL);
}

void system_sleep(double seconds) {
    js_sleep(seconds);
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

/* libc's own buffer is small, and each write is a call into JavaScript. Node.js needs no signal to be ignored. */
void system_prepare_streams(void) {
    static char output[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, output, system_is_terminal(stdout) ? _IOLBF : _IOFBF, sizeof output);
}

int system_write(FILE *stream, Str text) {
    return fwrite(text.data, 1, text.length, stream) == text.length ? 0 : errno;
}

const char *system_language(void) {
    static char language[LANGUAGE_ROOM];
    js_language(language, sizeof language);
    return language;
}

size_t system_read_input(char *bytes, size_t size) {
    ssize_t count = read(STDIN_FILENO, bytes, size);
    return (size_t)MAX(count, 0);
}

bool system_input_is_ready(void) {
    return js_input_is_ready();
}

void system_with_interrupts(void (*call)(void *context), void *context) {
    call(context);
}

void system_catch_interrupt(void) {
    js_catch_interrupt();
}

bool system_was_interrupted(void) {
    return js_was_interrupted();
}
