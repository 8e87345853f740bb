// A System whose files and standard streams are all in memory.
import { decode, encode } from "./memory.js";
import {
  FileKind, type FileStatus, type FolderEntry, OpenMode, type Path, STANDARD_ERROR, STANDARD_INPUT, STANDARD_OUTPUT,
  type System, systemError,
} from "./system.js";

/** The folder that holds the caller's files, and in which commands run. */
export const PROJECT_FOLDER = "project";

class MemoryFile {
  private room: Uint8Array;
  size: number;
  /** 0 for a file that the caller gave and nothing has written. */
  version = 0;

  constructor(readonly identity: number, bytes: Uint8Array = new Uint8Array()) {
    this.room = bytes;
    this.size = bytes.length;
  }

  get bytes(): Uint8Array {
    return this.room.subarray(0, this.size);
  }

  /** The first change makes a copy, so the caller's own bytes are never written. */
  resize(size: number): void {
    if (size > this.room.length || !this.version) {
      const room = new Uint8Array(Math.max(size, 2 * this.size));
      room.set(this.bytes);
      this.room = room;
    }
    this.room.fill(0, size, this.size);
    this.size = size;
    this.version++;
  }
}

class MemoryFolder extends Map<string, MemoryFile | MemoryFolder> {
  constructor(readonly identity: number) {
    super();
  }
}

/** A name in a folder, whether or not anything has that name. */
interface Slot {
  folder: MemoryFolder;
  name: string;
  node: MemoryFile | MemoryFolder | undefined;
}

/** The names from the root down. There are no links, so `..` can be resolved as text. */
function partsOf(path: string): string[] {
  const parts = path.startsWith("/") ? [] : [PROJECT_FOLDER];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts;
}

function kindOf(node: MemoryFile | MemoryFolder): FileKind {
  return node instanceof MemoryFolder ? FileKind.Folder : FileKind.Regular;
}

export class MemorySystem implements System {
  readonly language = "";
  readonly hasWindowsPaths = false;
  readonly processId = 1;
  private nodeCount = 0;
  private readonly root = new MemoryFolder(++this.nodeCount);
  private readonly project = new MemoryFolder(++this.nodeCount);
  private readonly opened: { file: MemoryFile; position: number }[];

  constructor(readonly environment: Readonly<Record<string, string>> = {}, input: string | Uint8Array = "") {
    this.root.set(PROJECT_FOLDER, this.project);
    this.opened = [encode(input), undefined, undefined].map((bytes) => ({ file: this.newFile(bytes), position: 0 }));
  }

  /** Adds or replaces a file, with the folders above it, or removes it. */
  put(path: string, contents: string | Uint8Array | null): void {
    const parts = partsOf(path);
    const name = parts.pop() ?? "";
    let folder = this.root;
    for (const part of parts) {
      const inner = folder.get(part) ?? new MemoryFolder(++this.nodeCount);
      if (!(inner instanceof MemoryFolder)) throw new TypeError(`\`${path}\` is inside a file, \`${part}\``);
      folder.set(part, inner);
      folder = inner;
    }
    if (contents === null) folder.delete(name);
    else if (folder.get(name) instanceof MemoryFolder) throw new TypeError(`\`${path}\` is a folder`);
    else folder.set(name, this.newFile(encode(contents)));
  }

  /** The files of the project that a program has made or changed. */
  written(): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    const collect = (folder: MemoryFolder, prefix: string) => {
      for (const [name, node] of folder) {
        if (node instanceof MemoryFolder) collect(node, `${prefix}${name}/`);
        else if (node.version) files.set(prefix + name, node.bytes.slice());
      }
    };
    collect(this.project, "");
    return files;
  }

  get output(): string {
    return decode(this.opened[STANDARD_OUTPUT].file.bytes);
  }

  get errorOutput(): string {
    return decode(this.opened[STANDARD_ERROR].file.bytes);
  }

  private newFile(bytes?: Uint8Array): MemoryFile {
    return new MemoryFile(++this.nodeCount, bytes);
  }

  private slot(path: Path): Slot {
    if (!path.length) throw systemError("ENOENT");
    let slot: Slot = { folder: this.root, name: "", node: this.root };
    for (const name of partsOf(decode(path))) {
      if (!(slot.node instanceof MemoryFolder)) throw systemError(slot.node ? "ENOTDIR" : "ENOENT");
      slot = { folder: slot.node, name, node: slot.node.get(name) };
    }
    return slot;
  }

  private existing(path: Path): Slot & { node: MemoryFile | MemoryFolder } {
    const { folder, name, node } = this.slot(path);
    if (!node) throw systemError("ENOENT");
    return { folder, name, node };
  }

  status(path: Path): FileStatus {
    const { node } = this.existing(path);
    const changed = (BigInt(node.identity) << 32n) + BigInt(node instanceof MemoryFile ? node.version : 0);
    return { kind: kindOf(node), size: BigInt(node.size), identity: BigInt(node.identity), changed };
  }

  isLink(): boolean {
    return false;
  }

  realPath(path: Path): Path {
    this.existing(path);
    return encode(`/${partsOf(decode(path)).join("/")}`);
  }

  list(path: Path): FolderEntry[] {
    const { node } = this.existing(path);
    if (!(node instanceof MemoryFolder)) throw systemError("ENOTDIR");
    return [...node].map(([name, inner]) => ({ name: encode(name), kind: kindOf(inner), isLink: false }));
  }

  rename(from: Path, to: Path): void {
    const source = this.existing(from);
    const target = this.slot(to);
    if (target.node instanceof MemoryFolder) throw systemError("EISDIR");
    source.folder.delete(source.name);
    target.folder.set(target.name, source.node);
  }

  removeFile(path: Path): void {
    const { folder, name, node } = this.existing(path);
    if (node instanceof MemoryFolder) throw systemError("EISDIR");
    folder.delete(name);
  }

  makeFolder(path: Path): void {
    const { folder, name, node } = this.slot(path);
    if (node) throw systemError("EEXIST");
    folder.set(name, new MemoryFolder(++this.nodeCount));
  }

  removeFolder(path: Path): void {
    const { folder, name, node } = this.existing(path);
    if (!(node instanceof MemoryFolder)) throw systemError("ENOTDIR");
    if (node.size) throw systemError("ENOTEMPTY");
    folder.delete(name);
  }

  /** No other process sees these files. */
  lock(path: Path): () => void {
    this.existing(path);
    return () => {};
  }

  open(path: Path, mode: OpenMode): number {
    const { folder, name, node } = mode === OpenMode.Read ? this.existing(path) : this.slot(path);
    if (node && mode === OpenMode.Create) throw systemError("EEXIST");
    if (node instanceof MemoryFolder) throw systemError("EISDIR");
    const file = node ?? this.newFile();
    if (!node || mode === OpenMode.Overwrite) file.resize(0);
    folder.set(name, file);
    const closed = this.opened.findIndex((it) => !it);
    const descriptor = closed < 0 ? this.opened.length : closed;
    this.opened[descriptor] = { file, position: 0 };
    return descriptor;
  }

  read(descriptor: number, into: Uint8Array, position: number | null): number {
    const opened = this.opened[descriptor];
    const start = position ?? opened.position;
    const bytes = opened.file.bytes.subarray(start, start + into.length);
    into.set(bytes);
    if (position === null) opened.position += bytes.length;
    return bytes.length;
  }

  write(descriptor: number, bytes: Uint8Array, position: number | null): number {
    const opened = this.opened[descriptor];
    const start = position ?? opened.position;
    opened.file.resize(Math.max(opened.file.size, start + bytes.length));
    opened.file.bytes.set(bytes, start);
    if (position === null) opened.position += bytes.length;
    return bytes.length;
  }

  size(descriptor: number): bigint {
    return BigInt(this.opened[descriptor].file.size);
  }

  truncate(descriptor: number, size: number): void {
    this.opened[descriptor].file.resize(size);
  }

  sync(): void {}

  close(descriptor: number): void {
    delete this.opened[descriptor];
  }

  isTerminal(): boolean {
    return false;
  }

  hasEnded(processId: number): boolean {
    return processId !== this.processId;
  }

  threadSeconds(): number {
    return performance.now() / 1000;
  }

  /** Only `--watch` sleeps, and it would never wake to a change. */
  sleep(): void {
    throw new TypeError("a command cannot wait for files in memory to change");
  }

  inputIsReady(): boolean {
    const input = this.opened[STANDARD_INPUT];
    return input.position < input.file.size;
  }

  catchInterrupt(): void {}

  wasInterrupted(): boolean {
    return false;
  }
}
