/* What the WebAssembly build asks of the JavaScript that runs it. web/compiler/imports.ts defines each function.
 *
 * WASI's own file system is not used: it knows only folders that were opened beforehand, it has no drive letters and no
 * locks, and Node's is experimental. Here a path goes to JavaScript as it is. An open file is a descriptor, which
 * libc's streams, `read`, `pread`, `pwrite`, `ftruncate`, `fsync` and `close` take. A function that returns an int
 * gives 0 or an errno value. */
#ifndef PLATFORM_WASM_IMPORTS_H
#define PLATFORM_WASM_IMPORTS_H

#include "platform/system.h"

#define IMPORT(name) __attribute__((import_module("system"), import_name(#name)))

typedef enum OpenMode {
    OPEN_READ,
    OPEN_CREATE,    /* a file that must be new */
    OPEN_OVERWRITE, /* emptied, or made */
    OPEN_UPDATE     /* for reading and writing; made if it is missing */
} OpenMode;

IMPORT(status) int js_status(const char *path, FileStatus *status);
IMPORT(isLink) bool js_is_link(const char *path);
IMPORT(realPath) int js_real_path(const char *path, char *resolved, size_t room);

/* js_list reads a folder, and js_next_entry then gives its entries in turn, until it returns false. */
IMPORT(list) int js_list(const char *folder);
IMPORT(nextEntry) bool js_next_entry(char *name, size_t room, FileKind *kind, bool *is_link);

/* A new file gets the permissions of `like`, unless that is NULL or missing. */
IMPORT(open) int js_open(const char *path, OpenMode mode, const char *like, int *file);
IMPORT(size) int js_size(int file, uint64_t *size);
IMPORT(rename) int js_rename(const char *from, const char *to);
IMPORT(removeFile) int js_remove_file(const char *path);
IMPORT(makeFolder) int js_make_folder(const char *path);
IMPORT(removeFolder) int js_remove_folder(const char *path);

/* Waits until no other process holds the file or folder, which must exist. */
IMPORT(lock) int js_lock(const char *path, intptr_t *handle);
IMPORT(unlock) void js_unlock(intptr_t handle);

IMPORT(language) void js_language(char *language, size_t room);
IMPORT(processId) long js_process_id(void);
IMPORT(hasEnded) bool js_has_ended(long id);
IMPORT(seconds) double js_seconds(void);
IMPORT(threadSeconds) double js_thread_seconds(void);
IMPORT(sleep) void js_sleep(double seconds);
IMPORT(inputIsReady) bool js_input_is_ready(void);
IMPORT(catchInterrupt) void js_catch_interrupt(void);
IMPORT(wasInterrupted) bool js_was_interrupted(void);

#endif
