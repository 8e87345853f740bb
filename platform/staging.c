#include "platform/staging.h"

#include "support/files/path.h"
#include "support/map.h"

#include <errno.h>

#define TEMPORARY_PREFIX ".codexc-"

static void fail(Staging *staging, const char *path, int error) {
    if (!staging->error) {
        staging->error = error ? error : EIO;
        staging->failed = path;
    }
}

static int make_folder(Staging *staging, const char *folder) {
    if (!*folder || fs_kind(folder) == FILE_FOLDER)
        return 0;
    if (!path_name(folder).length)
        return ENOENT; /* a drive or a share that is not there */
    int above = make_folder(staging, path_folder(staging->arena, folder));
    if (above)
        return above;
    int error = system_make_folder(folder);
    if (error)
        return error == EEXIST ? 0 : error;
    VEC_PUSH(staging->arena, &staging->folders, folder);
    return 0;
}

void staging_make_folder(Staging *staging, const char *folder) {
    make_folder(staging, folder);
}

/* The name is hidden, short whatever the file's own, and not shared with another process or thread. */
static int create_temporary(Staging *staging, StagedFile *file, FILE **stream) {
    const char *folder = path_folder(staging->arena, file->path);
    for (unsigned attempt = 0;; attempt++) {
        const char *name = str_format(staging->arena, TEMPORARY_PREFIX "%ld-%llx-%u.tmp", system_process_id(),
                                      (unsigned long long)str_hash(str_from(file->path)), attempt);
        file->temporary = path_join(staging->arena, folder, name);
        int error = system_create(file->temporary, file->path, stream);
        if (error == ENOENT && !attempt) {
            if ((error = make_folder(staging, folder)))
                return error;
        } else if (error != EEXIST) {
            return error;
        }
    }
}

/* Finds now what would make the rename fail after others have been made. The file's folder must exist. */
static void check_destination(Staging *staging, const char *path) {
    FileStatus status;
    int error = system_status(path, &status);
    if (error ? str_ends_with(str_from(path), "/") : status.kind == FILE_FOLDER)
        fail(staging, path, EISDIR);
    else if (error == ENAMETOOLONG || !*path)
        fail(staging, path, error);
}

FILE *staging_open(Staging *staging, const char *path) {
    StagedFile file = {.path = str_copy(staging->arena, str_from(path))};
    if (staging->error)
        return NULL;
    FILE *stream = NULL;
    int error = create_temporary(staging, &file, &stream);
    if (error) {
        fail(staging, file.path, error);
        return NULL;
    }
    VEC_PUSH(staging->arena, &staging->files, file);
    check_destination(staging, file.path);
    if (!staging->error)
        return stream;
    fclose(stream);
    return NULL;
}

void staging_close(Staging *staging, FILE *stream) {
    if (!stream)
        return;
    int error = staging->durable ? system_sync(stream) : 0;
    if (error)
        fail(staging, VEC_LAST(staging->files).path, error);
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
    FILE *stream = staging->error ? NULL : system_open(path, "wb");
    bool written = stream && (!bytes.length || fwrite(bytes.data, bytes.length, 1, stream) == 1);
    if (!stream || fclose(stream) != 0 || !written)
        fail(staging, path, errno);
}

static const char *own_copy(Staging *staging, const char *path) {
    return str_copy(staging->arena, str_from(path));
}

void staging_adopt(Staging *staging, Staging *other) {
    FOR_EACH (const StagedFile, file, other->files)
        VEC_PUSH(staging->arena, &staging->files,
                 (StagedFile){own_copy(staging, file->path), own_copy(staging, file->temporary)});
    FOR_EACH (const char *, folder, other->folders)
        VEC_PUSH(staging->arena, &staging->folders, own_copy(staging, *folder));
    if (other->error)
        fail(staging, own_copy(staging, other->failed), other->error);
    *other = (Staging){.arena = other->arena};
}

/* A folder that was made for a later file may stand in an earlier one's place. */
static void check_new_folders(Staging *staging) {
    Map names = {0};
    FOR_EACH (const char *, folder, staging->folders)
        map_put(staging->arena, &names, str_hash(path_name(*folder)), *folder);
    FOR_EACH (const StagedFile, file, staging->files)
        if (map_get(&names, str_hash(path_name(file->path))))
            check_destination(staging, file->path);
}

bool staging_commit(Staging *staging) {
    check_new_folders(staging);
    FOR_EACH (StagedFile, file, staging->files)
        if (!staging->error && (staging->error = system_rename(file->temporary, file->path)))
            staging->failed = file->path;
    if (staging->error)
        staging_abandon(staging);
    return !staging->error;
}

static int compare_lengths(const void *a, const void *b) {
    size_t first = strlen(*(const char *const *)a), second = strlen(*(const char *const *)b);
    return COMPARE(first, second);
}

/* A folder's path is longer than that of any folder above it, so the longest go first. */
void staging_abandon(Staging *staging) {
    VEC_SORT(staging->folders, compare_lengths);
    FOR_EACH (StagedFile, file, staging->files)
        system_remove_file(file->temporary);
    while (staging->folders.count)
        system_remove_folder(staging->folders.items[--staging->folders.count]);
    staging->files.count = 0;
}

static bool is_abandoned(const char *name) {
    if (!str_starts_with(str_from(name), TEMPORARY_PREFIX) || !str_ends_with(str_from(name), ".tmp"))
        return false;
    return system_process_has_ended(strtol(name + strlen(TEMPORARY_PREFIX), NULL, 10));
}

static void sweep_folder(Arena *arena, const char *folder, ListDepth depth) {
    FolderEntries entries = {0};
    system_list(arena, *folder ? folder : ".", &entries);
    FOR_EACH (const FolderEntry, entry, entries) {
        if (is_abandoned(entry->name))
            system_remove_file(path_join(arena, folder, entry->name));
        else if (depth == LIST_DEEP && entry->kind == FILE_FOLDER && !entry->is_link && entry->name[0] != '.')
            sweep_folder(arena, path_join(arena, folder, entry->name), depth);
    }
}

void staging_sweep(Staging *staging) {
    Map swept = {0};
    FOR_EACH (const StagedFile, file, staging->files) {
        const char *path = path_folder(staging->arena, file->path);
        if (map_add(staging->arena, &swept, str_hash(str_from(path))))
            sweep_folder(staging->arena, path, LIST_SHALLOW);
    }
}

void staging_sweep_tree(Arena *arena, const char *folder) {
    sweep_folder(arena, folder, LIST_DEEP);
}
