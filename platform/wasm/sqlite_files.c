/* SQLite's "virtual file system" for WebAssembly, through which it reaches the files of saves.
 *
 * SQLite has five levels of lock. Here any level is one exclusive lock, as in its own `unix-dotfile`, so readers take
 * turns too. */
#include "platform/files.h"
#include "platform/wasm/imports.h"

#include <errno.h>
#include <sqlite3.h>
#include <unistd.h>

enum { PATH_LIMIT = 4096, SECTOR_SIZE = 4096, MILLISECONDS = 1000 };

/* The start of 1970, in milliseconds since the start of the Julian period. */
static const sqlite3_int64 UNIX_EPOCH = 210866760000000;

typedef struct DatabaseFile {
    sqlite3_file base;
    int descriptor;
    const char *path; /* SQLite keeps it until the file is closed */
    FolderLock lock;
} DatabaseFile;

static DatabaseFile *file_of(sqlite3_file *base) {
    return (DatabaseFile *)base;
}

static int close_file(sqlite3_file *file) {
    system_unlock_folder(&file_of(file)->lock);
    close(file_of(file)->descriptor);
    return SQLITE_OK;
}

static int read_file(sqlite3_file *file, void *bytes, int size, sqlite3_int64 offset) {
    ssize_t count = pread(file_of(file)->descriptor, bytes, (size_t)size, offset);
    if (count < 0)
        return SQLITE_IOERR_READ;
    memset((char *)bytes + count, 0, (size_t)(size - count));
    return count == size ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

static int write_file(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset) {
    ssize_t count = pwrite(file_of(file)->descriptor, bytes, (size_t)size, offset);
    return count == size ? SQLITE_OK : count >= 0 || errno == ENOSPC ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size) {
    return ftruncate(file_of(file)->descriptor, size) == 0 ? SQLITE_OK : SQLITE_IOERR_TRUNCATE;
}

static int sync_file(sqlite3_file *file, int flags) {
    (void)flags;
    return fsync(file_of(file)->descriptor) == 0 ? SQLITE_OK : SQLITE_IOERR_FSYNC;
}

static int measure_file(sqlite3_file *file, sqlite3_int64 *size) {
    return js_size(file_of(file)->descriptor, (uint64_t *)size) ? SQLITE_IOERR_FSTAT : SQLITE_OK;
}

static int lock_file(sqlite3_file *file, int level) {
    (void)level;
    system_lock_folder(&file_of(file)->lock, file_of(file)->path);
    return SQLITE_OK;
}

static int unlock_file(sqlite3_file *file, int level) {
    if (level == SQLITE_LOCK_NONE)
        system_unlock_folder(&file_of(file)->lock);
    return SQLITE_OK;
}

/* SQLite asks only while it holds a lock, and then no other process can. */
static int is_reserved(sqlite3_file *file, int *reserved) {
    (void)file;
    *reserved = false;
    return SQLITE_OK;
}

static int control_file(sqlite3_file *file, int operation, void *argument) {
    (void)file, (void)operation, (void)argument;
    return SQLITE_NOTFOUND;
}

static int sector_size(sqlite3_file *file) {
    (void)file;
    return SECTOR_SIZE;
}

static int guarantees(sqlite3_file *file) {
    (void)file;
    return 0;
}

static const sqlite3_io_methods METHODS = {
    .iVersion = 1,
    .xClose = close_file,
    .xRead = read_file,
    .xWrite = write_file,
    .xTruncate = truncate_file,
    .xSync = sync_file,
    .xFileSize = measure_file,
    .xLock = lock_file,
    .xUnlock = unlock_file,
    .xCheckReservedLock = is_reserved,
    .xFileControl = control_file,
    .xSectorSize = sector_size,
    .xDeviceCharacteristics = guarantees,
};

/* A file that cannot be written is opened for reading. SQLite is built to keep its temporary files in memory. */
static int open_file(sqlite3_vfs *vfs, const char *path, sqlite3_file *base, int flags, int *granted) {
    (void)vfs;
    DatabaseFile *file = file_of(base);
    *file = (DatabaseFile){.path = path};
    if (!(flags & SQLITE_OPEN_READWRITE) || js_open(path, OPEN_UPDATE, NULL, &file->descriptor)) {
        flags = (flags & ~(SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)) | SQLITE_OPEN_READONLY;
        if (fs_kind(path) != FILE_REGULAR || js_open(path, OPEN_READ, NULL, &file->descriptor))
            return SQLITE_CANTOPEN;
    }
    if (granted)
        *granted = flags;
    base->pMethods = &METHODS;
    return SQLITE_OK;
}

static int delete_file(sqlite3_vfs *vfs, const char *path, int sync_folder) {
    (void)vfs, (void)sync_folder;
    int error = js_remove_file(path);
    return !error ? SQLITE_OK : error == ENOENT ? SQLITE_IOERR_DELETE_NOENT : SQLITE_IOERR_DELETE;
}

static int file_exists(sqlite3_vfs *vfs, const char *path, int flags, int *exists) {
    (void)vfs, (void)flags;
    *exists = fs_kind(path) != FILE_MISSING;
    return SQLITE_OK;
}

/* The working folder never changes, so a relative path stays right. */
static int full_path(sqlite3_vfs *vfs, const char *path, int room, char *full) {
    (void)vfs;
    return snprintf(full, (size_t)room, "%s", path) < room ? SQLITE_OK : SQLITE_CANTOPEN;
}

static int randomness(sqlite3_vfs *vfs, int size, char *bytes) {
    (void)vfs;
    return getentropy(bytes, (size_t)size) == 0 ? size : 0;
}

static int current_time(sqlite3_vfs *vfs, sqlite3_int64 *now) {
    (void)vfs;
    *now = UNIX_EPOCH + system_calendar_time() * MILLISECONDS;
    return SQLITE_OK;
}

/* SQLite calls these two, when it is built without a file system of its own. */
int sqlite3_os_init(void) {
    static sqlite3_vfs vfs = {
        .iVersion = 2,
        .szOsFile = sizeof(DatabaseFile),
        .mxPathname = PATH_LIMIT,
        .zName = "javascript",
        .xOpen = open_file,
        .xDelete = delete_file,
        .xAccess = file_exists,
        .xFullPathname = full_path,
        .xRandomness = randomness,
        .xCurrentTimeInt64 = current_time,
    };
    return sqlite3_vfs_register(&vfs, true);
}

int sqlite3_os_end(void) {
    return SQLITE_OK;
}
