// The module `codexc`: the compiler for Node.js and browsers, on files that are held in memory.
import { compileWasm, type WasmSource } from "../common/wasm.js";
import type { Diagnostic } from "./diagnostics.js";
import { Instance } from "./instance.js";
import { encode, type Pointer } from "./memory.js";
import { MemorySystem, PROJECT_FOLDER } from "./memory-system.js";

export type { WasmSource };
export type { Diagnostic, Edit, Fix, Note, Range } from "./diagnostics.js";

/** A content tree: each file's path, with `/` between its parts, and its contents. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface CompileOptions {
  /** Make no artefacts, as `codexc check`. */
  checkOnly?: boolean;
  /** For buildings. The default is Java, or for a check whichever can be built. */
  edition?: "java" | "bedrock";
  /** A version of that edition. The default is the latest. */
  target?: string;
  /** The time allowed for proving each story. The default is a minute. */
  maxSeconds?: number;
}

export interface Compilation {
  /** Whether there is no error. There may be warnings. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The diagnostics as a person reads them, with excerpts. */
  text: string;
  /** The files that `codexc build` would write, but for the index. After any error there are none. */
  artefacts: Map<string, Uint8Array>;
}

export interface RunOptions {
  stdin?: string | Uint8Array;
  env?: Readonly<Record<string, string>>;
}

export interface RunResult {
  status: number;
  stdout: string;
  stderr: string;
  /** The files that the command made or changed. */
  written: Map<string, Uint8Array>;
}

/** The language server, one message at a time. */
export interface LanguageServer {
  /** The URI of the folder that holds the files. */
  readonly rootUri: string;
  /** Hands it a JSON-RPC message, and returns those that it sends in answer, diagnostics included. */
  send(message: object): object[];
  /** Changes a file that is not open in the editor, or with null removes it. Then tell the server that it changed. */
  setFile(path: string, contents: string | Uint8Array | null): void;
}

const PROGRAMS = ["codexc", "cairn", "ks2op"];

function systemWith(files: Files, options: RunOptions = {}): MemorySystem {
  const system = new MemorySystem(options.env, options.stdin);
  for (const [path, contents] of Object.entries(files)) system.put(path, contents);
  return system;
}

/** Makes a CodexcOptions. Its `max_seconds` is a double at byte 16, and its `clock` is left NULL. */
function storeOptions(instance: Instance, { checkOnly, edition, target, maxSeconds }: CompileOptions): Pointer {
  const text = (value?: string) => (value === undefined ? 0 : instance.store(value));
  const options = instance.storeWords([0, Number(checkOnly ?? false), text(edition), text(target), 0, 0, 0, 0]);
  instance.memory.fields(options).setFloat64(16, maxSeconds ?? 0, true);
  return options;
}

function readArtefacts(instance: Instance, result: Pointer): Map<string, Uint8Array> {
  const artefacts = new Map<string, Uint8Array>();
  for (let artefact; (artefact = instance.exports.codexc_artefact(result, artefacts.size)); ) {
    const [path, bytes, size] = [0, 1, 2].map((field) => instance.memory.word(artefact, field));
    artefacts.set(instance.text(path), instance.memory.view(bytes, size).slice());
  }
  return artefacts;
}

/** Every call is synchronous, so a page should make them in a worker. Calls share no state. */
export class Compiler {
  private constructor(private readonly module: WebAssembly.Module) {}

  /** Without a source it loads the `codexc.wasm` that lies beside this module. */
  static async load(source: WasmSource = new URL("./codexc.wasm", import.meta.url)): Promise<Compiler> {
    return new Compiler(await compileWasm(source));
  }

  /** Such as "0.2.0". */
  get version(): string {
    const instance = new Instance(this.module, new MemorySystem());
    return instance.text(instance.exports.codexc_version());
  }

  /** Compiles a tree, as `codexc build` does. Mistakes in the files or the options are diagnostics, not exceptions. */
  compile(files: Files, options: CompileOptions = {}): Compilation {
    const instance = new Instance(this.module, new MemorySystem());
    const { exports } = instance;
    const entries = Object.entries(files).map(([path, contents]) => {
      const bytes = encode(contents);
      return [instance.store(path), instance.store(bytes), bytes.length];
    });
    const result = exports.codexc_compile(instance.storeWords(entries.flat()), entries.length, storeOptions(instance, options));
    if (!result) throw new RangeError("the compiler has run out of memory");
    return {
      ok: exports.codexc_succeeded(result) !== 0,
      diagnostics: JSON.parse(instance.text(exports.codexc_diagnostics_json(result))) as Diagnostic[],
      text: instance.text(exports.codexc_diagnostics_text(result)),
      artefacts: readArtefacts(instance, result),
    };
  }

  /** Runs a command line of `codexc`, `cairn` or `ks2op` in a folder that holds the files. */
  run(commandLine: readonly string[], files: Files = {}, options: RunOptions = {}): RunResult {
    if (!PROGRAMS.includes(commandLine[0])) throw new TypeError(`a command line starts with one of ${PROGRAMS.join(", ")}`);
    const system = systemWith(files, options);
    const status = new Instance(this.module, system).run(commandLine);
    return { status, stdout: system.output, stderr: system.errorOutput, written: system.written() };
  }

  languageServer(files: Files = {}): LanguageServer {
    const system = systemWith(files);
    const sent: object[] = [];
    const instance = new Instance(this.module, system, (body) => sent.push(JSON.parse(body) as object));
    return {
      rootUri: `file:///${PROJECT_FOLDER}`,
      send(message) {
        const bytes = encode(JSON.stringify(message));
        const body = instance.store(bytes);
        instance.exports.codexc_serve(body, bytes.length);
        instance.exports.free(body);
        return sent.splice(0);
      },
      setFile: (path, contents) => system.put(path, contents),
    };
  }
}
