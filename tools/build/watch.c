/* Polling, because it works on every system and on shared folders, and sees an editor that saves by renaming. */
#include "platform/files.h"
#include "support/files/path.h"
#include "support/tables/story/media.h"
#include "tools/build/build.h"

#include <inttypes.h>

static const double POLL_SECONDS = 0.15;

static void add_status(Buf *statuses, const char *path) {
    FileStatus status;
    system_status(path, &status);
    buf_printf(statuses, "%s %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", path, status.identity, status.size,
               status.changed);
}

/* Tables and the lists of works count even if the last build did not read them, since they may be new. Pictures and
 * sounds decide the warnings about those that are missing. */
static bool is_watched(const Input *input) {
    static const char *const lists[] = {"assets.json", "characters.json", "work.json", NULL};
    return input->named || driver_front_end_for(input->path) || path_has_ending(str_from(input->path), ".csv") ||
           media_format_of(input->path) || str_index_in(path_name(input->path), lists) != NO_INDEX;
}

uint64_t build_fingerprint(const PathList *paths) {
    Arena arena = {0};
    Buf statuses = {.arena = &arena};
    FOR_EACH (const char *, path, *paths) {
        Inputs inputs = {0};
        driver_find(&arena, &system_host, &(PathList){path, 1, 1}, &inputs);
        FOR_EACH (const Input, input, inputs)
            if (is_watched(input))
                add_status(&statuses, input->path);
    }
    uint64_t fingerprint = str_hash(buf_str(&statuses));
    arena_free(&arena);
    return fingerprint;
}

void build_wait_for_change(const PathList *paths, uint64_t fingerprint, const PathList *imports) {
    for (uint64_t of_imports = build_fingerprint(imports);
         build_fingerprint(paths) == fingerprint && build_fingerprint(imports) == of_imports;)
        system_sleep(POLL_SECONDS);
}
