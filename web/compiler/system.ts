// The operating system, as codexc.wasm sees it. platform/wasm/imports.h is the same interface in C.

/** The values of `FileKind` in support/files/host.h. */
export enum FileKind {
  Missing,
  Regular,
  Folder,
  Other,
}

/** The values of `OpenMode` in platform/wasm/imports.h. */
export enum OpenMode {
  Read,
  Create,
  Overwrite,
  Update,
}

export const STANDARD_INPUT = 0;
export const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

/** A path or a name. It stays as bytes, since a file's name need not be UTF-8, and the compiler reports that. */
export type Path = Uint8Array;

export interface FileStatus {
  kind: FileKind;
  size: bigint;
  /** The same for all the names of one file. */
  identity: bigint;
  /** Differs whenever the file has been written or replaced. */
  changed: bigint;
}

export interface FolderEntry {
  name: Path;
  kind: FileKind;
  isLink: boolean;
}

/** An error as Node.js throws them, whose `code` is the name of an errno value. */
export function systemError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** A call that fails throws an error with a `code`. A `position` of null means the file's own. */
export interface System {
  readonly environment: Readonly<Record<string, string | undefined>>;
  /** The user's language, where the environment does not tell it; otherwise "". */
  readonly language: string;
  readonly hasWindowsPaths: boolean;
  readonly processId: number;

  status(path: Path): FileStatus;
  isLink(path: Path): boolean;
  realPath(path: Path): Path;
  list(folder: Path): FolderEntry[];
  rename(from: Path, to: Path): void;
  removeFile(path: Path): void;
  makeFolder(path: Path): void;
  removeFolder(path: Path): void;
  /** Waits until no other process holds the path, and returns the function that lets it go. */
  lock(path: Path): () => void;

  open(path: Path, mode: OpenMode, permissionsOf: Path | null): number;
  read(file: number, into: Uint8Array, position: number | null): number;
  write(file: number, bytes: Uint8Array, position: number | null): number;
  size(file: number): bigint;
  truncate(file: number, size: number): void;
  sync(file: number): void;
  close(file: number): void;
  isTerminal(file: number): boolean;

  hasEnded(processId: number): boolean;
  /** The processor time that this thread has used, or the nearest thing to it. */
  threadSeconds(): number;
  sleep(seconds: number): void;
  inputIsReady(): boolean;
  catchInterrupt(): void;
  wasInterrupted(): boolean;
}
