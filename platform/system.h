/* The operating system, as the few calls that the programs need. Each system has one file that defines them all, such
 * as posix.c; the rest of this folder is written over them. Functions that return an int give 0 or an errno value.
 * Paths are UTF-8, in the form of support/files/path.h. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "support/files/host.h"

#include <stdio.h>

/* ---- Files ---- */

typedef struct FileStatus {
    FileKind kind;     /* of what the path leads to, through any links */
    uint64_t size;     /* in bytes */
    uint64_t identity; /* the same for all the names of one file */
    uint64_t changed;  /* differs whenever the file has been written or replaced */
} FileStatus;

/* After a failure the status is that of a missing file, and errno holds the result too. */
int system_status(const char *path, FileStatus *status);

bool system_is_link(const char *path);

/* The absolute path of something that exists, without links; otherwise NULL. */
const char *system_real_path(Arena *arena, const char *path);

/* Reads a whole file onto the arena, followed by a NUL. EFBIG if it has more than `limit` bytes. */
int system_read(Arena *arena, const char *path, size_t limit, Str *bytes);

typedef struct FolderEntry {
    const char *name;
    FileKind kind; /* FILE_MISSING for a link that leads nowhere */
    bool is_link;
} FolderEntry;

typedef VEC(FolderEntry) FolderEntries;

/* Appends all that is in a folder but `.` and `..`, in no fixed order. */
int system_list(Arena *arena, const char *folder, FolderEntries *entries);

/* As fopen, with the mode "rb" or "wb". */
FILE *system_open(const char *path, const char *mode);

/* Opens a new file for writing: EEXIST if there is one. It gets the permissions of the file `like`, if there is one.
 * EBUSY means that another program has `like` open, in a way that would keep it from being replaced. */
int system_create(const char *path, const char *like, FILE **stream);

/* Returns once what was written to the stream is on the disk. */
int system_sync(FILE *stream);

/* Replaces `to` in one step, so that no reader finds it missing or half written. */
int system_rename(const char *from, const char *to);

int system_remove_file(const char *path);
int system_make_folder(const char *path);
int system_remove_folder(const char *path); /* only an empty one */

/* A zeroed one holds nothing. */
typedef struct FolderLock {
    bool held;
    intptr_t handle;
} FolderLock;

/* Waits until no other process holds the folder. It does nothing if the lock is held, or the folder does not exist. */
void system_lock_folder(FolderLock *lock, const char *path);
void system_unlock_folder(FolderLock *lock);

/* ---- Processes, threads and memory ---- */

long system_process_id(void);
bool system_process_has_ended(long id);

/* At least 1. */
size_t system_core_count(void);

enum { SYSTEM_MOST_THREADS = 64 };

/* Calls `work` on this thread and on up to `others` new ones, and returns when all have finished. */
void system_run_threads(size_t others, size_t stack_size, void *(*work)(void *argument), void *argument);

/* Makes a large block go back to the system when it is freed. It sets the whole process's allocator, so it is for
 * programs to call, and not for the library. */
void system_return_large_blocks(void);

/* A PageAdvisor. */
void system_prefer_huge_pages(char *block, size_t size);

/* ---- Time ---- */

/* The two functions of a Clock. */
double system_seconds(void);
double system_thread_seconds(void);

/* Whole seconds since the start of 1970. */
int64_t system_calendar_time(void);

void system_sleep(double seconds);

/* ---- Standard input and output ---- */

bool system_is_terminal(FILE *stream);

/* Call it first. The standard streams then pass bytes unchanged, and a closed pipe or a limit on file size fails a
 * write, where it would end the process. */
void system_prepare_streams(void);

/* Writes UTF-8 to a standard stream. At a terminal it may hold ANSI's codes for colour and for clearing the line. */
int system_write(FILE *stream, Str text);

/* The language that the user chose for the system, such as `ja`, where the environment does not tell it; else "". */
const char *system_language(void);

/* Reads what standard input has, waiting for one byte at least, and going round its FILE. 0 at its end. */
size_t system_read_input(char *bytes, size_t size);
bool system_input_is_ready(void);

/* Makes a call during which Ctrl-C interrupts a read, where it would end the process. */
void system_with_interrupts(void (*call)(void *context), void *context);

/* From now on the first Ctrl-C only makes system_was_interrupted true. A second one ends the process. */
void system_catch_interrupt(void);
bool system_was_interrupted(void);

#endif
