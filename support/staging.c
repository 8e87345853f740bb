#include "support/staging.h"

#include "support/map.h"
#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".codexc-"

static void fail(Staging *staging, const char *path, int error) {
    if (!staging->error) {
        staging->error = error ? error : EIO;
        staging->failed = path;
    }
}

static bool make_folder(Staging *staging, const char *folder) {
    if (!*folder || fs_kind(folder) == FILE_FOLDER)
        return true;
    if (!make_folder(staging, path_folder(staging->arena, folder)))
        return false;
    if (mkdir(folder, 0777) != 0)
        return errno == EEXIST;
    VEC_PUSH(staging->arena, &staging->folders, folder);
    return true;
}

/* The name is hidden, short whatever the file's own, and not shared with another process or thread. */
static int create_temporary(Staging *staging, StagedFile *file) {
    const char *folder = path_folder(staging->arena, file->path);
    for (unsigned attempt = 0;; attempt++) {
        const char *name = str_format(staging->arena, TEMPORARY_PREFIX "%ld-%llx-%u.tmp", (long)getpid(),
                                      (unsigned long long)str_hash(str_from(file->path)), attempt);
        file->temporary = path_join(staging->arena, folder, name);
        int descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        bool retry =
            descriptor < 0 && (errno == EEXIST || (errno == ENOENT && !attempt && make_folder(staging, folder)));
        if (!retry)
            return descriptor;
    }
}

/* Finds now what would make the rename fail after others have been made. The file's folder must exist. */
static void check_place(Staging *staging, const char *path) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists ? S_ISDIR(status.st_mode) : str_ends_with(str_from(path), "/"))
        fail(staging, path, EISDIR);
    else if (!exists && (errno == ENAMETOOLONG || !*path))
        fail(staging, path, errno);
}

/* A file that is replaced keeps its permissions, where the file system has any. */
static void keep_permissions(const char *path, int descriptor) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
        (void)fchmod(descriptor, status.st_mode & 0777);
}

FILE *staging_open(Staging *staging, const char *path) {
    StagedFile file = {.path = str_copy(staging->arena, str_from(path))};
    if (staging->error)
        return NULL;
    int descriptor = create_temporary(staging, &file);
    if (descriptor < 0) {
        fail(staging, file.path, errno);
        return NULL;
    }
    VEC_PUSH(staging->arena, &staging->files, file);
    check_place(staging, file.path);
    keep_permissions(file.path, descriptor);
    FILE *stream = staging->error ? NULL : fdopen(descriptor, "wb");
    if (!stream) {
        fail(staging, file.path, errno);
        close(descriptor);
    }
    return stream;
}

void staging_close(Staging *staging, FILE *stream) {
    if (!stream)
        return;
    bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed)
        fail(staging, VEC_LAST(staging->files).path, errno);
}

void staging_add(Staging *staging, const char *path, Str bytes) {
    FILE *stream = staging_open(staging, path);
    if (stream && bytes.length)
        fwrite(bytes.data, 1, bytes.length, stream);
    staging_close(staging, stream);
}

void staging_write_through(Staging *staging, const char *path, Str bytes) {
    FILE *stream = staging->error ? NULL : fopen(path, "wb");
    bool written = stream && (!bytes.length || fwrite(bytes.data, bytes.length, 1, stream) == 1);
    if (!stream || fclose(stream) != 0 || !written)
        fail(staging, path, errno);
}

/* A folder that was made for a later file may stand in an earlier one's place. */
static void check_new_folders(Staging *staging) {
    Map names = {0};
    FOR_EACH (const char *, folder, staging->folders)
        map_put(staging->arena, &names, str_hash(path_name(*folder)), *folder);
    FOR_EACH (const StagedFile, file, staging->files)
        if (map_get(&names, str_hash(path_name(file->path))))
            check_place(staging, file->path);
}

bool staging_commit(Staging *staging) {
    check_new_folders(staging);
    FOR_EACH (StagedFile, file, staging->files)
        if (!staging->error && rename(file->temporary, file->path) != 0)
            fail(staging, file->path, errno);
    if (staging->error)
        staging_abandon(staging);
    return !staging->error;
}

void staging_abandon(Staging *staging) {
    FOR_EACH (StagedFile, file, staging->files)
        unlink(file->temporary);
    while (staging->folders.count)
        rmdir(staging->folders.items[--staging->folders.count]);
    staging->files.count = 0;
}

static bool is_abandoned(const char *name) {
    if (!str_starts_with(str_from(name), TEMPORARY_PREFIX) || !str_ends_with(str_from(name), ".tmp"))
        return false;
    long process = strtol(name + strlen(TEMPORARY_PREFIX), NULL, 10);
    return process > 0 && kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

void staging_sweep(Staging *staging) {
    Map swept = {0};
    FOR_EACH (const StagedFile, file, staging->files) {
        const char *path = path_folder(staging->arena, file->path);
        DIR *folder = map_add(staging->arena, &swept, str_hash(str_from(path))) ? opendir(*path ? path : ".") : NULL;
        if (!folder)
            continue;
        for (const struct dirent *entry; (entry = readdir(folder));)
            if (is_abandoned(entry->d_name))
                unlinkat(dirfd(folder), entry->d_name, 0);
        closedir(folder);
    }
}
