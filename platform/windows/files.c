/* The files of system.h, for Windows. */
#include "platform/system.h"

#include "platform/windows/api.h"
#include "support/buf.h"
#include "support/files/path.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <wchar.h>

enum {
    LONGEST_PATH = 4096,
    LONGEST_PLAIN_PATH = MAX_PATH - 13, /* a new folder must leave room for a short name inside it */
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    MOST_READ_AT_ONCE = 1 << 30,
    RETRIES = 8, /* after 4, 8, 16... milliseconds: a second in all */
};

static const wchar_t LONG_PREFIX[] = L"\\\\?\\", LONG_SHARE_PREFIX[] = L"\\\\?\\UNC", DEVICE_PREFIX[] = L"\\\\.\\";

/* An absolute path, as the system's calls take it. */
typedef struct WidePath {
    wchar_t text[LONGEST_PATH + COUNT_OF(LONG_SHARE_PREFIX)];
} WidePath;

static bool has_prefix(const WidePath *path, const wchar_t *prefix) {
    return wcsncmp(path->text, prefix, wcslen(prefix)) == 0;
}

static bool refuse(DWORD error) {
    SetLastError(error);
    return false;
}

/* Fails as a call of the system does. What the user typed has been through path_from_native, so a backslash comes
 * from a source, which must fail here as it would on any other system. */
static bool widen(const char *path, WidePath *wide) {
    wchar_t given[LONGEST_PATH];
    if (!*path || strchr(path, '\\'))
        return refuse(ERROR_INVALID_NAME);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, LONGEST_PATH))
        return false;
    DWORD length = GetFullPathNameW(given, LONGEST_PATH, wide->text, NULL);
    if (length >= LONGEST_PATH)
        return refuse(ERROR_FILENAME_EXCED_RANGE);
    if (length > LONGEST_PLAIN_PATH && !has_prefix(wide, LONG_PREFIX)) {
        bool is_share = wide->text[0] == L'\\';
        const wchar_t *prefix = is_share ? LONG_SHARE_PREFIX : LONG_PREFIX;
        wmemmove(wide->text + wcslen(prefix), wide->text + is_share, length + 1 - is_share);
        wmemcpy(wide->text, prefix, wcslen(prefix));
    }
    return length > 0;
}

static const char *narrow(Arena *arena, const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = arena_alloc(arena, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

static int error_of(bool succeeded) {
    return succeeded ? 0 : windows_error();
}

/* A file or a folder, without keeping any other program from it. */
static HANDLE open_wide(const WidePath *path, DWORD access) {
    return CreateFileW(path->text, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static HANDLE open_path(const char *path, DWORD access) {
    WidePath wide;
    return widen(path, &wide) ? open_wide(&wide, access) : INVALID_HANDLE_VALUE;
}

static bool find_real_path(HANDLE file, WidePath *real) {
    DWORD length = GetFinalPathNameByHandleW(file, real->text, LONGEST_PATH, FILE_NAME_NORMALIZED);
    return length > 0 && length < LONGEST_PATH;
}

/* The drives of cloud services and virtual machines may number no files. There the real path has to serve. */
static uint64_t identity_of(HANDLE file, const BY_HANDLE_FILE_INFORMATION *found) {
    uint64_t number = (uint64_t)found->nFileIndexHigh << 32 | found->nFileIndexLow;
    WidePath real;
    if ((number == 0 || number == UINT64_MAX) && find_real_path(file, &real))
        return str_hash((Str){(const char *)real.text, wcslen(real.text) * sizeof(wchar_t)});
    const uint64_t both[] = {found->dwVolumeSerialNumber, number};
    return str_hash((Str){(const char *)both, sizeof both});
}

static int read_status(HANDLE file, FileStatus *status) {
    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times;
    if (GetFileType(file) != FILE_TYPE_DISK) {
        *status = (FileStatus){.kind = FILE_OTHER};
        return 0;
    }
    if (!GetFileInformationByHandle(file, &found) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
        return windows_error();
    /* FAT has no time of change, and a copy keeps the time of writing. */
    *status = (FileStatus){found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                           (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow, identity_of(file, &found),
                           (uint64_t)times.ChangeTime.QuadPart + (uint64_t)times.LastWriteTime.QuadPart};
    return 0;
}

int system_status(const char *path, FileStatus *status) {
    WidePath wide;
    *status = (FileStatus){.kind = FILE_MISSING};
    if (!widen(path, &wide))
        return windows_error();
    if (has_prefix(&wide, DEVICE_PREFIX)) { /* such as NUL, CON or a named pipe, which opening would disturb */
        status->kind = FILE_OTHER;
        return 0;
    }
    HANDLE file = open_wide(&wide, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE)
        return windows_error();
    int error = read_status(file, status);
    CloseHandle(file);
    return error;
}

/* Not every reparse point is a link: OneDrive makes one of each file that it keeps. */
static bool is_link(const WIN32_FIND_DATAW *entry) {
    return entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(entry->dwReserved0);
}

static HANDLE find_first(const char *pattern, WIN32_FIND_DATAW *entry) {
    WidePath wide;
    return widen(pattern, &wide) ? FindFirstFileExW(wide.text, FindExInfoBasic, entry, FindExSearchNameMatch, NULL, 0)
                                 : INVALID_HANDLE_VALUE;
}

bool system_is_link(const char *path) {
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first(path, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return is_link(&entry);
}

const char *system_real_path(Arena *arena, const char *path) {
    WidePath wide, real;
    HANDLE file = widen(path, &wide) && !has_prefix(&wide, DEVICE_PREFIX) ? open_wide(&wide, FILE_READ_ATTRIBUTES)
                                                                          : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    bool found = find_real_path(file, &real); /* a RAM disk, for one, cannot tell */
    CloseHandle(file);
    return path_from_native(arena, narrow(arena, found ? real.text : wide.text));
}

static int read_all(HANDLE file, size_t limit, Buf *buf) {
    FileStatus status = {0};
    int error = read_status(file, &status);
    if (error || status.kind == FILE_FOLDER)
        return error ? error : EISDIR;
    if (status.size > limit)
        return EFBIG;
    buf_reserve(buf, (size_t)status.size + 1);
    while (buf->length <= limit) {
        char *end = buf_reserve(buf, 1);
        DWORD count;
        if (!ReadFile(file, end, (DWORD)MIN(buf->capacity - buf->length - 1, MOST_READ_AT_ONCE), &count, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE ? 0 : windows_error();
        if (count == 0)
            return 0;
        buf->length += count;
    }
    return EFBIG;
}

int system_read(Arena *arena, const char *path, size_t limit, Str *bytes) {
    HANDLE file = open_path(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE)
        return windows_error();
    Buf buf = {.arena = arena};
    int error = read_all(file, limit, &buf);
    CloseHandle(file);
    *bytes = buf_str(&buf);
    return error;
}

int system_list(Arena *arena, const char *folder, FolderEntries *entries) {
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first(path_join(arena, folder, "*"), &entry);
    if (search == INVALID_HANDLE_VALUE) /* only an empty drive has not even `.` */
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : windows_error();
    do {
        const char *name = narrow(arena, entry.cFileName);
        FileStatus status = {.kind = entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR};
        if (is_link(&entry))
            system_status(path_join(arena, folder, name), &status);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            VEC_PUSH(arena, entries, (FolderEntry){name, status.kind, is_link(&entry)});
    } while (FindNextFileW(search, &entry));
    int error = error_of(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return error;
}

FILE *system_open(const char *path, const char *mode) {
    WidePath wide;
    if (widen(path, &wide))
        return _wfopen(wide.text, *mode == 'r' ? L"rb" : L"wb");
    windows_error();
    return NULL;
}

/* Virus scanners and the search index open each new file for a moment, so a refusal is not taken as final at once. */
static bool should_retry(int error, unsigned attempt) {
    if ((error != EBUSY && error != EACCES) || attempt == RETRIES)
        return false;
    Sleep(4U << attempt);
    return true;
}

/* A spreadsheet, for one, keeps its file from being replaced. To learn that before anything is renamed keeps a set of
 * files whole. */
static int check_replaceable(const char *path) {
    WidePath wide;
    DWORD attributes = widen(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
    if (attributes == INVALID_FILE_ATTRIBUTES || attributes & FILE_ATTRIBUTE_DIRECTORY)
        return 0;
    if (attributes & FILE_ATTRIBUTE_READONLY)
        return EACCES;
    for (unsigned attempt = 0;; attempt++) {
        HANDLE file = open_wide(&wide, DELETE);
        int error = error_of(file != INVALID_HANDLE_VALUE && CloseHandle(file));
        if (!should_retry(error, attempt))
            return error == ENOENT ? 0 : error;
    }
}

/* The new file inherits its folder's permissions. */
int system_create(const char *path, const char *like, FILE **stream) {
    WidePath wide;
    int error = check_replaceable(like);
    if (error || !widen(path, &wide))
        return error ? error : windows_error();
    int file = _wopen(wide.text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    if (file < 0)
        return errno;
    if ((*stream = _fdopen(file, "wb")))
        return 0;
    error = errno;
    _close(file);
    DeleteFileW(wide.text);
    return error;
}

int system_sync(FILE *stream) {
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0 ? 0 : errno;
}

/* NTFS can replace a file that others are reading, as POSIX does. */
static bool rename_over_readers(const WidePath *from, const WidePath *to) {
    enum { REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 };
    union {
        FILE_RENAME_INFO info;
        char room[sizeof(FILE_RENAME_INFO) + sizeof(WidePath)];
    } request = {.room = {0}};
    request.info.Flags = REPLACE_IF_EXISTS | POSIX_SEMANTICS;
    request.info.FileNameLength = (DWORD)(wcslen(to->text) * sizeof(wchar_t));
    memcpy(request.room + offsetof(FILE_RENAME_INFO, FileName), to->text, request.info.FileNameLength);
    HANDLE file = open_wide(from, DELETE);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool renamed = SetFileInformationByHandle(file, FileRenameInfoEx, &request, sizeof request);
    CloseHandle(file);
    return renamed;
}

int system_rename(const char *from, const char *to) {
    WidePath source, target;
    if (!widen(from, &source) || !widen(to, &target))
        return windows_error();
    for (unsigned attempt = 0;; attempt++) {
        int error = error_of(MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING));
        if (error == EACCES && rename_over_readers(&source, &target))
            return 0;
        if (!should_retry(error, attempt))
            return error;
    }
}

int system_remove_file(const char *path) {
    WidePath wide;
    return error_of(widen(path, &wide) && DeleteFileW(wide.text));
}

int system_make_folder(const char *path) {
    WidePath wide;
    return error_of(widen(path, &wide) && CreateDirectoryW(wide.text, NULL));
}

int system_remove_folder(const char *path) {
    WidePath wide;
    return error_of(widen(path, &wide) && RemoveDirectoryW(wide.text));
}

/* A folder cannot be locked, so a mutex is named after it. That leaves no file behind, and a process that is killed
 * lets go of it. */
void system_lock_folder(FolderLock *lock, const char *path) {
    FileStatus status;
    if (lock->held || system_status(path, &status) || status.kind != FILE_FOLDER)
        return;
    wchar_t name[64];
    swprintf(name, COUNT_OF(name), L"Global\\codexc-folder-%llx", (unsigned long long)status.identity);
    HANDLE mutex = CreateMutexW(NULL, FALSE, name);
    if (!mutex)
        return;
    WaitForSingleObject(mutex, INFINITE);
    *lock = (FolderLock){true, (intptr_t)mutex};
}

void system_unlock_folder(FolderLock *lock) {
    if (lock->held) {
        ReleaseMutex((HANDLE)lock->handle);
        CloseHandle((HANDLE)lock->handle);
    }
    lock->held = false;
}
