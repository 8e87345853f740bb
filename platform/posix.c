/* system.h for Linux, macOS and the other systems of POSIX. */
#ifdef __APPLE__
#define _DARWIN_C_SOURCE /* for flock and d_type, which _XOPEN_SOURCE hides there */
#endif

#include "platform/system.h"

#include "support/buf.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { NANOSECONDS = 1000 * 1000 * 1000 };

static int error_of(int result) {
    return result == 0 ? 0 : errno;
}

static FileKind kind_of(mode_t mode) {
    return S_ISREG(mode) ? FILE_REGULAR : S_ISDIR(mode) ? FILE_FOLDER : FILE_OTHER;
}

int system_status(const char *path, FileStatus *status) {
    struct stat found;
    *status = (FileStatus){.kind = FILE_MISSING};
    if (stat(path, &found) != 0)
        return errno;
    *status = (FileStatus){kind_of(found.st_mode), (uint64_t)found.st_size, (uint64_t)found.st_dev << 48 ^ found.st_ino,
                           (uint64_t)found.st_ctim.tv_sec * NANOSECONDS + (uint64_t)found.st_ctim.tv_nsec};
    return 0;
}

bool system_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *system_real_path(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? str_copy(arena, str_from(resolved)) : NULL;
}

static int read_all(int file, size_t limit, Buf *buf) {
    struct stat status;
    if (fstat(file, &status) != 0)
        return errno;
    if ((uint64_t)status.st_size > limit)
        return EFBIG;
    buf_reserve(buf, (size_t)status.st_size + 1);
    while (buf->length <= limit) {
        char *end = buf_reserve(buf, 1);
        ssize_t count = read(file, end, buf->capacity - buf->length - 1);
        if (count < 0 && errno != EINTR)
            return errno;
        buf->length += (size_t)MAX(count, 0);
        /* There was room for more, so a file that has given its whole size has ended. */
        if (count == 0 || (count > 0 && S_ISREG(status.st_mode) && buf->length == (size_t)status.st_size))
            return 0;
    }
    return EFBIG;
}

int system_read(Arena *arena, const char *path, size_t limit, Str *bytes) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    Buf buf = {.arena = arena};
    int error = read_all(file, limit, &buf);
    close(file);
    *bytes = buf_str(&buf);
    return error;
}

int system_list(Arena *arena, const char *folder, FolderEntries *entries) {
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        struct stat status;
        FileKind kind = FILE_REGULAR;
        if (entry->d_type != DT_REG)
            kind = fstatat(dirfd(listing), entry->d_name, &status, 0) == 0 ? kind_of(status.st_mode) : FILE_MISSING;
        VEC_PUSH(arena, entries,
                 (FolderEntry){str_copy(arena, str_from(entry->d_name)), kind, entry->d_type == DT_LNK});
    }
    closedir(listing);
    return 0;
}

FILE *system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

int system_create(const char *path, const char *like, FILE **stream) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    struct stat status;
    if (stat(like, &status) == 0 && S_ISREG(status.st_mode))
        (void)fchmod(file, status.st_mode & 0777); /* not every file system has permissions */
    if ((*stream = fdopen(file, "wb")))
        return 0;
    int error = errno;
    close(file);
    unlink(path);
    return error;
}

int system_sync(FILE *stream) {
    if (fflush(stream) != 0)
        return errno;
    /* EINVAL comes from a file system that has no disk to sync to. */
    return fsync(fileno(stream)) == 0 || errno == EINVAL ? 0 : errno;
}

int system_rename(const char *from, const char *to) {
    return error_of(rename(from, to));
}

int system_remove_file(const char *path) {
    return error_of(unlink(path));
}

int system_make_folder(const char *path) {
    return error_of(mkdir(path, 0777));
}

int system_remove_folder(const char *path) {
    return error_of(rmdir(path));
}

void system_lock_folder(FolderLock *lock, const char *path) {
    int folder = lock->held ? -1 : open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    flock(folder, LOCK_EX);
    *lock = (FolderLock){true, folder};
}

void system_unlock_folder(FolderLock *lock) {
    if (lock->held)
        close((int)lock->handle);
    lock->held = false;
}

long system_process_id(void) {
    return getpid();
}

bool system_process_has_ended(long id) {
    return id > 0 && kill((pid_t)id, 0) != 0 && errno == ESRCH;
}

size_t system_core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return (size_t)MAX(count, 1);
}

void system_run_threads(size_t others, size_t stack_size, void *(*work)(void *argument), void *argument) {
    pthread_t threads[SYSTEM_MOST_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    size_t started = 0;
    while (started < MIN(others, COUNT_OF(threads)) &&
           pthread_create(&threads[started], &attributes, work, argument) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(argument);
    while (started)
        pthread_join(threads[--started], NULL);
}

/* Left to itself, glibc raises these limits to the size of the largest block that has been freed. The arrays that grow
 * after that lie in its heap, and leave every size that they pass through behind. */
void system_return_large_blocks(void) {
#ifdef __GLIBC__
    (void)mallopt(M_MMAP_THRESHOLD, HUGE_PAGE);
    (void)mallopt(M_TRIM_THRESHOLD, 2 * HUGE_PAGE);
#endif
}

void system_prefer_huge_pages(char *block, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t skipped = -(uintptr_t)block % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        (void)madvise(block + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

double system_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double system_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

int64_t system_calendar_time(void) {
    return time(NULL);
}

void system_sleep(double seconds) {
    int64_t total = (int64_t)(seconds * NANOSECONDS);
    nanosleep(&(struct timespec){.tv_sec = total / NANOSECONDS, .tv_nsec = total % NANOSECONDS}, NULL);
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void system_prepare_streams(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int system_write(FILE *stream, Str text) {
    return fwrite(text.data, 1, text.length, stream) == text.length ? 0 : errno;
}

const char *system_language(void) {
    return "";
}

size_t system_read_input(char *bytes, size_t size) {
    ssize_t count;
    do
        count = read(STDIN_FILENO, bytes, size);
    while (count < 0 && errno == EINTR);
    return (size_t)MAX(count, 0);
}

bool system_input_is_ready(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0 && (input.revents & POLLIN);
}

static void ignore_signal(int number) {
    (void)number;
}

void system_with_interrupts(void (*call)(void *context), void *context) {
    struct sigaction interrupting = {.sa_handler = ignore_signal}, usual;
    sigaction(SIGINT, &interrupting, &usual);
    call(context);
    sigaction(SIGINT, &usual, NULL);
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    interrupted = number;
}

void system_catch_interrupt(void) {
    struct sigaction noting = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGINT, &noting, NULL);
}

bool system_was_interrupted(void) {
    return interrupted != 0;
}
