/* Polling, because it works on every system and on shared folders, and sees an editor that saves by renaming. */
#include "tools/build/build.h"

#include <sys/stat.h>
#include <time.h>

enum { POLL_NANOSECONDS = 150 * 1000 * 1000 };

static void add_stamp(Buf *stamps, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    buf_printf(stamps, "%s %llu %lld %lld.%ld\n", path, (unsigned long long)status.st_ino, (long long)status.st_size,
               (long long)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

uint64_t build_stamp(const PathList *paths) {
    Arena arena = {0};
    Buf stamps = {.arena = &arena};
    FOR_EACH (const char *, path, *paths) {
        Inputs inputs = {0};
        driver_find(&arena, &(PathList){path, 1, 1}, &inputs);
        FOR_EACH (const Input, input, inputs)
            if (input->named || driver_front_end_for(input->path))
                add_stamp(&stamps, input->path);
    }
    uint64_t stamp = str_hash(buf_str(&stamps));
    arena_free(&arena);
    return stamp;
}

void build_wait_for_change(const PathList *paths, uint64_t stamp, const PathList *imports) {
    for (uint64_t of_imports = build_stamp(imports); build_stamp(paths) == stamp && build_stamp(imports) == of_imports;)
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}
