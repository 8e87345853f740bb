// Calls into the WebAssembly module, whose functions are those of runtime/codexrt.h.
import { CodexError, outOfMemory } from "../errors.js";

/** Text and bytes are copied into the module for the length of the call. `undefined` is NULL. */
export type Argument = number | bigint | boolean | string | Uint8Array | undefined;

/** The imports that callbacks.c declares, for one world. Their arguments are ids and addresses. */
export interface Callbacks {
  signal(object: number, name: number): void;
  change(change: number): void;
  tick(): void;
  value(change: number): void;
}

const PROBLEM_SIZE = 200;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Wasm {
  readonly #functions: Record<string, (...values: (number | bigint)[]) => number>;
  readonly #memory: WebAssembly.Memory;
  #view: DataView;

  private constructor(
    instance: WebAssembly.Instance,
    /** By the `context` that each world was created with. */
    readonly callbacks: Map<number, Callbacks>,
  ) {
    this.#functions = instance.exports as Record<string, () => number>;
    this.#memory = instance.exports.memory as WebAssembly.Memory;
    this.#view = new DataView(this.#memory.buffer);
    this.call("_initialize");
  }

  static async instantiate(module: WebAssembly.Module): Promise<Wasm> {
    const callbacks = new Map<number, Callbacks>();
    const host = {
      signal: (context: number, object: number, name: number) => callbacks.get(context)?.signal(object, name >>> 0),
      change: (context: number, change: number) => callbacks.get(context)?.change(change >>> 0),
      tick: (context: number) => callbacks.get(context)?.tick(),
      value: (context: number, change: number) => callbacks.get(context)?.value(change >>> 0),
    };
    return new Wasm(await WebAssembly.instantiate(module, { host }), callbacks);
  }

  /** Growing the memory replaces its buffer, so keep no view across a call. */
  get view(): DataView {
    if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
    return this.#view;
  }

  /** For a function that gives a `double`. */
  real(name: string, ...values: Argument[]): number {
    const copies: number[] = [];
    const lower = (value: Argument): number | bigint => {
      if (typeof value !== "string" && typeof value !== "object")
        return typeof value === "bigint" ? value : Number(value ?? 0);
      copies.push(this.#copy(value));
      return copies[copies.length - 1];
    };
    try {
      return this.#functions[name](...values.map(lower));
    } finally {
      for (const address of copies) this.#functions.free(address);
    }
  }

  /** For a function that gives nothing, an address, or another unsigned number. */
  call(name: string, ...values: Argument[]): number {
    return this.real(name, ...values) >>> 0;
  }

  test(name: string, ...values: Argument[]): boolean {
    return this.call(name, ...values) !== 0;
  }

  text(name: string, ...values: Argument[]): string | undefined {
    return this.textAt(this.call(name, ...values));
  }

  /** For a function whose last argument is an index, and which gives NULL past the last text. */
  texts(name: string, ...values: Argument[]): string[] {
    return collect((index) => this.text(name, ...values, index));
  }

  /** For a function whose last arguments are a buffer and its size, which it fills as `snprintf` does. */
  printed(name: string, ...values: Argument[]): string | undefined {
    const size = this.call(name, ...values, 0, 0) + 1;
    if (size === 1) return undefined;
    return this.borrow(size, (out) => {
      this.call(name, ...values, out, size);
      return this.textAt(out);
    });
  }

  /** For a function that gives NULL after writing a problem to its last argument. */
  open(kind: "unreadable" | "refused", name: string, ...values: Argument[]): number {
    return this.borrow(PROBLEM_SIZE, (problem) => {
      const address = this.call(name, ...values, problem);
      if (!address) throw new CodexError(kind, this.textAt(problem) || outOfMemory());
      return address;
    });
  }

  /** Lends zeroed memory, for an out parameter or a struct that is passed by value. */
  borrow<T>(size: number, use: (address: number) => T): T {
    const address = this.#copy(new Uint8Array(size));
    try {
      return use(address);
    } finally {
      this.#functions.free(address);
    }
  }

  /** Copies the bytes that `fill` points its two out parameters at: their address, and their size. */
  bytes(fill: (start: number, size: number) => void): Uint8Array {
    return this.borrow(8, (out) => {
      fill(out, out + 4);
      const start = this.view.getUint32(out, true);
      return new Uint8Array(this.#memory.buffer.slice(start, start + this.view.getUint32(out + 4, true)));
    });
  }

  /** Lends the address of a text, for a member of a struct. */
  withText<T>(text: string | undefined, use: (address: number) => T): T {
    const address = text === undefined ? 0 : this.#copy(text);
    try {
      return use(address);
    } finally {
      this.#functions.free(address);
    }
  }

  textAt(address: number): string | undefined {
    if (!address) return undefined;
    const rest = new Uint8Array(this.#memory.buffer, address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  #copy(value: string | Uint8Array): number {
    if (typeof value === "string" && value.includes("\0"))
      throw new CodexError("refused", "a text cannot hold the character U+0000");
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const address = this.#functions.malloc(bytes.length + 1) >>> 0 || outOfMemory();
    const room = new Uint8Array(this.#memory.buffer, address, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
    return address;
  }
}

/** The items from index 0 up to the first that is missing. */
export function collect<T>(item: (index: number) => T | undefined): T[] {
  const items: T[] = [];
  for (let next; (next = item(items.length)) !== undefined;) items.push(next);
  return items;
}
