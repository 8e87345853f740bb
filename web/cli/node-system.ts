// The System of a command: the real disk and the real standard streams.
import fs from "node:fs";
import { isatty } from "node:tty";
import {
  FileKind, type FileStatus, type FolderEntry, OpenMode, type Path, STANDARD_ERROR, STANDARD_INPUT, type System,
} from "../compiler/system.js";
import { hasEnded, lock, sleep, unless } from "./lock.js";
import { StandardInput } from "./standard-input.js";
import { type Job, type Request, Signal } from "./threads.js";

const OPEN_FLAGS = {
  [OpenMode.Read]: "r",
  [OpenMode.Create]: "wx",
  [OpenMode.Overwrite]: "w",
  [OpenMode.Update]: fs.constants.O_RDWR | fs.constants.O_CREAT,
};
const PERMISSION_BITS = 0o777;
const FULL_PIPE_SECONDS = 0.001;

function kindOf(file: { isFile(): boolean; isDirectory(): boolean }): FileKind {
  return file.isFile() ? FileKind.Regular : file.isDirectory() ? FileKind.Folder : FileKind.Other;
}

/** Gives undefined where the call fails in any way. */
function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export class NodeSystem implements System {
  readonly environment = process.env;
  readonly hasWindowsPaths = process.platform === "win32";
  readonly processId = process.pid;
  private readonly input: StandardInput;
  private readonly terminals = [0, 1, 2].map(isatty);

  constructor(private readonly job: Job, private readonly ask: (request: Request) => void) {
    this.input = new StandardInput(job, ask);
  }

  get language(): string {
    return this.hasWindowsPaths ? Intl.DateTimeFormat().resolvedOptions().locale.split("-")[0] : "";
  }

  status(path: Path): FileStatus {
    const found = fs.statSync(Buffer.from(path), { bigint: true });
    return { kind: kindOf(found), size: found.size, identity: (found.dev << 48n) ^ found.ino, changed: found.ctimeNs };
  }

  isLink(path: Path): boolean {
    return attempt(() => fs.lstatSync(Buffer.from(path)).isSymbolicLink()) ?? false;
  }

  realPath(path: Path): Path {
    return fs.realpathSync.native(Buffer.from(path), "buffer");
  }

  list(folder: Path): FolderEntry[] {
    // Latin-1 keeps each byte of a name as it is.
    return fs.readdirSync(Buffer.from(folder), { encoding: "latin1", withFileTypes: true }).map((entry) => {
      const name = Buffer.from(entry.name, "latin1");
      const isLink = entry.isSymbolicLink();
      const target = isLink ? attempt(() => fs.statSync(Buffer.concat([folder, Buffer.from("/"), name]))) : entry;
      return { name, kind: target ? kindOf(target) : FileKind.Missing, isLink };
    });
  }

  rename(from: Path, to: Path): void {
    fs.renameSync(Buffer.from(from), Buffer.from(to));
  }

  removeFile(path: Path): void {
    fs.unlinkSync(Buffer.from(path));
  }

  makeFolder(path: Path): void {
    fs.mkdirSync(Buffer.from(path));
  }

  removeFolder(path: Path): void {
    fs.rmdirSync(Buffer.from(path));
  }

  lock(path: Path): () => void {
    return lock(this.realPath(path));
  }

  open(path: Path, mode: OpenMode, permissionsOf: Path | null): number {
    const file = fs.openSync(Buffer.from(path), OPEN_FLAGS[mode]);
    // Not every file system has permissions.
    attempt(() => {
      const model = permissionsOf && fs.statSync(Buffer.from(permissionsOf), { throwIfNoEntry: false });
      if (model?.isFile()) fs.fchmodSync(file, model.mode & PERMISSION_BITS);
    });
    return file;
  }

  read(file: number, into: Uint8Array, position: number | null): number {
    return file === STANDARD_INPUT ? this.input.read(into) : fs.readSync(file, into, 0, into.length, position);
  }

  write(file: number, bytes: Uint8Array, position: number | null): number {
    // Only the main thread's streams show Japanese and colour on the console of Windows.
    if (this.isTerminal(file)) {
      this.ask({ kind: "show", file, bytes: bytes.slice() });
      return bytes.length;
    }
    for (;;) {
      const count = unless("EAGAIN", () => fs.writeSync(file, bytes, 0, bytes.length, position));
      if (count !== undefined) return count;
      sleep(FULL_PIPE_SECONDS);
    }
  }

  size(file: number): bigint {
    return fs.fstatSync(file, { bigint: true }).size;
  }

  truncate(file: number, size: number): void {
    fs.ftruncateSync(file, size);
  }

  sync(file: number): void {
    fs.fsyncSync(file);
  }

  close(file: number): void {
    fs.closeSync(file);
  }

  isTerminal(file: number): boolean {
    return file <= STANDARD_ERROR && this.terminals[file];
  }

  hasEnded = hasEnded;
  sleep = sleep;

  /** The time of the whole process includes threads that compile WebAssembly, and the clock includes waiting. */
  threadSeconds(): number {
    const { user, system } = process.cpuUsage();
    return Math.min((user + system) / 1e6, process.uptime());
  }

  inputIsReady(): boolean {
    return this.input.isReady();
  }

  catchInterrupt(): void {
    this.ask({ kind: "catchInterrupt" });
    Atomics.wait(this.job.signals, Signal.Listening, 0);
  }

  wasInterrupted(): boolean {
    return Atomics.load(this.job.signals, Signal.Interrupted) !== 0;
  }
}
