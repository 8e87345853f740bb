// The functions that codexc.wasm imports: those of platform/wasm/imports.h, and the few of WASI that its libc needs for
// streams, clocks and the environment.
import { encode, type Memory, type Pointer } from "./memory.js";
import { type FolderEntry, type OpenMode, type System, systemError } from "./system.js";

/** WASI's numbers for the errors that a file system gives. */
export const ERRNO = {
  EACCES: 2, EAGAIN: 6, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EILSEQ: 25, EINTR: 27, EINVAL: 28,
  EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENFILE: 41, ENODEV: 43, ENOENT: 44, ENOMEM: 48,
  ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTEMPTY: 55, ENOTSUP: 58, ENXIO: 60, EPERM: 63, EPIPE: 64, EROFS: 69,
  ESPIPE: 70, ETXTBSY: 74, EXDEV: 75,
};

/** Makes a function give 0, or the errno value of the system's error. Any other exception passes through. */
function fallible<Arguments extends unknown[]>(call: (...given: Arguments) => void): (...given: Arguments) => number {
  return (...given) => {
    try {
      call(...given);
      return 0;
    } catch (error) {
      if (!(error instanceof Error && "code" in error && typeof error.code === "string")) throw error;
      return ERRNO[error.code as keyof typeof ERRNO] ?? ERRNO.EIO;
    }
  };
}

export function systemImports(system: System, memory: Memory): WebAssembly.ModuleImports {
  const path = (pointer: Pointer) => memory.string(pointer);
  const give = (bytes: Uint8Array, to: Pointer, room: number) => {
    if (bytes.length >= room) throw systemError("ENAMETOOLONG");
    memory.setString(to, bytes);
  };
  let listing: FolderEntry[] = [];
  const locks = new Map<number, () => void>();
  let lockCount = 0;

  return {
    status: fallible((name: Pointer, result: Pointer) => {
      const status = system.status(path(name));
      const fields = memory.fields(result);
      fields.setUint32(0, status.kind, true);
      fields.setBigUint64(8, status.size, true);
      fields.setBigUint64(16, status.identity, true);
      fields.setBigUint64(24, status.changed, true);
    }),
    isLink: (name: Pointer) => system.isLink(path(name)),
    realPath: fallible((name: Pointer, result: Pointer, room: number) => give(system.realPath(path(name)), result, room)),
    list: fallible((folder: Pointer) => (listing = system.list(path(folder)))),
    nextEntry(name: Pointer, room: number, kind: Pointer, isLink: Pointer) {
      const entry = listing.pop();
      if (!entry) return false;
      give(entry.name, name, room);
      memory.setWord(kind, entry.kind);
      memory.fields(isLink).setUint8(0, Number(entry.isLink));
      return true;
    },
    open: fallible((name: Pointer, mode: OpenMode, like: Pointer, file: Pointer) =>
      memory.setWord(file, system.open(path(name), mode, like ? path(like) : null)),
    ),
    size: fallible((file: number, size: Pointer) => memory.fields(size).setBigUint64(0, system.size(file), true)),
    rename: fallible((from: Pointer, to: Pointer) => system.rename(path(from), path(to))),
    removeFile: fallible((name: Pointer) => system.removeFile(path(name))),
    makeFolder: fallible((name: Pointer) => system.makeFolder(path(name))),
    removeFolder: fallible((name: Pointer) => system.removeFolder(path(name))),
    lock: fallible((name: Pointer, handle: Pointer) => {
      locks.set(++lockCount, system.lock(path(name)));
      memory.setWord(handle, lockCount);
    }),
    unlock(handle: number) {
      locks.get(handle)?.();
      locks.delete(handle);
    },
    hasWindowsPaths: () => system.hasWindowsPaths,
    language: (result: Pointer, room: number) => give(encode(system.language).subarray(0, room - 1), result, room),
    processId: () => system.processId,
    hasEnded: (id: number) => system.hasEnded(id),
    seconds: () => performance.now() / 1000,
    threadSeconds: () => system.threadSeconds(),
    sleep: (seconds: number) => system.sleep(seconds),
    inputIsReady: () => system.inputIsReady(),
    catchInterrupt: () => system.catchInterrupt(),
    wasInterrupted: () => system.wasInterrupted(),
  };
}

const WASI_CHARACTER_DEVICE = 2;
const WASI_FDSTAT_SIZE = 24;
const WASI_REAL_TIME = 0;

export function wasiImports(system: System, memory: Memory): WebAssembly.ModuleImports {
  const environment = Object.entries(system.environment).map(([name, value]) => encode(`${name}=${value ?? ""}`));

  /** Reads or writes the first of some buffers that has any length. libc asks again for whatever is left. */
  const transfer = (call: "read" | "write", file: number, list: Pointer, count: number, at: bigint | null, done: Pointer) => {
    let index = 0;
    while (index + 1 < count && memory.word(list, 2 * index + 1) === 0) index++;
    const bytes = memory.view(memory.word(list, 2 * index), memory.word(list, 2 * index + 1));
    memory.setWord(done, bytes.length && system[call](file, bytes, at === null ? null : Number(at)));
  };

  return {
    fd_read: fallible((file: number, list: Pointer, count: number, done: Pointer) =>
      transfer("read", file, list, count, null, done),
    ),
    fd_write: fallible((file: number, list: Pointer, count: number, done: Pointer) =>
      transfer("write", file, list, count, null, done),
    ),
    fd_pread: fallible(transfer.bind(null, "read")),
    fd_pwrite: fallible(transfer.bind(null, "write")),
    fd_seek: () => ERRNO.ESPIPE,
    fd_sync: fallible((file: number) => system.sync(file)),
    fd_close: fallible((file: number) => system.close(file)),
    fd_filestat_set_size: fallible((file: number, size: bigint) => system.truncate(file, Number(size))),
    // libc's isatty takes a character device without the right to seek for a terminal.
    fd_fdstat_get: fallible((file: number, result: Pointer) => {
      memory.view(result, WASI_FDSTAT_SIZE).fill(0)[0] = system.isTerminal(file) ? WASI_CHARACTER_DEVICE : 0;
    }),
    // This error tells libc that there are no folders of WASI's own.
    fd_prestat_get: () => ERRNO.EBADF,
    environ_sizes_get: fallible((count: Pointer, size: Pointer) => {
      memory.setWord(count, environment.length);
      memory.setWord(size, environment.reduce((sum, setting) => sum + setting.length + 1, 0));
    }),
    environ_get: fallible((list: Pointer, text: Pointer) => {
      for (const [index, setting] of environment.entries()) {
        memory.setWord(list + 4 * index, text);
        memory.setString(text, setting);
        text += setting.length + 1;
      }
    }),
    clock_time_get: fallible((clock: number, _precision: bigint, result: Pointer) => {
      const seconds = clock === WASI_REAL_TIME ? Date.now() / 1000 : system.threadSeconds();
      memory.fields(result).setBigUint64(0, BigInt(Math.round(seconds * 1e9)), true);
    }),
    random_get: fallible((bytes: Pointer, size: number) => crypto.getRandomValues(memory.view(bytes, size))),
  };
}
