import { ERRNO, systemImports, wasiImports } from "./imports.js";
import { decode, encode, Memory, type Pointer } from "./memory.js";
import type { System } from "./system.js";

/** What compiler/codexc.h and tools/wasm/exports.h offer. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(pointer: Pointer): void;
  codexc_run(count: number, argumentList: Pointer): number;
  codexc_serve(body: Pointer, length: number): void;
  codexc_version(): Pointer;
  codexc_compile(files: Pointer, count: number, options: Pointer): Pointer;
  codexc_succeeded(result: Pointer): number;
  codexc_diagnostics_json(result: Pointer): Pointer;
  codexc_diagnostics_text(result: Pointer): Pointer;
  codexc_artefact(result: Pointer, index: number): Pointer;
}

/**
 * One copy of codexc.wasm, with a memory of its own. Like a process it serves one job and is then dropped, which frees
 * all that it allocated, and no job can harm the next.
 */
export class Instance {
  readonly exports: Exports;
  readonly memory = new Memory(() => this.exports.memory);

  /** `receive` gets each message that the language server sends. */
  constructor(module: WebAssembly.Module, system: System, receive?: (body: string) => void) {
    const wasi = wasiImports(system, this.memory);
    // The libraries refer to more of WASI than they ever call here.
    for (const wanted of WebAssembly.Module.imports(module)) wasi[wanted.name] ??= () => ERRNO.ENOSYS;
    this.exports = new WebAssembly.Instance(module, {
      system: systemImports(system, this.memory),
      wasi_snapshot_preview1: wasi,
      client: { receive: (body: Pointer, length: number) => receive?.(decode(this.memory.view(body, length))) },
    }).exports as unknown as Exports;
    this.exports._initialize();
  }

  /** Copies bytes into the instance, and ends them with a NUL. */
  store(data: string | Uint8Array): Pointer {
    const bytes = encode(data);
    const pointer = this.exports.malloc(bytes.length + 1);
    if (!pointer) throw new RangeError("the compiler has run out of memory");
    this.memory.setString(pointer, bytes);
    return pointer;
  }

  /** Copies an array, or a struct of 32-bit fields. WebAssembly is little-endian, whatever the machine is. */
  storeWords(words: readonly number[]): Pointer {
    const pointer = this.store(new Uint8Array(4 * words.length));
    words.forEach((word, index) => this.memory.setWord(pointer + 4 * index, word));
    return pointer;
  }

  text(pointer: Pointer): string {
    return decode(this.memory.string(pointer));
  }

  /** Runs a command line, whose first word is `codexc`, `cairn` or `ks2op`, and returns its exit status. */
  run(commandLine: readonly string[]): number {
    return this.exports.codexc_run(commandLine.length, this.storeWords([...commandLine.map((word) => this.store(word)), 0]));
  }
}
