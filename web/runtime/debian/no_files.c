/* In Debian 12's C library for WebAssembly, snprintf can complain of a `long double` on standard error, which makes the
 * module import three calls of WASI. The runtime has no such number, and no files, so here they are and do nothing. */
enum { BAD_DESCRIPTOR = 8 };

#define NO_FILE(name, ...)                                                                                             \
    int __imported_wasi_snapshot_preview1_##name(__VA_ARGS__) {                                                        \
        return BAD_DESCRIPTOR;                                                                                         \
    }

NO_FILE(fd_close, int file)
NO_FILE(fd_seek, int file, long long offset, int whence, int position)
NO_FILE(fd_write, int file, int pieces, int count, int written)
