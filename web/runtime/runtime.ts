import { Handle } from "./binding/handle.js";
import { Wasm } from "./binding/wasm.js";
import { CodexError } from "./errors.js";
import { StoryImage } from "./story/image.js";
import { WorldImage } from "./world/image.js";

/** Node's `fetch` reads no files. The module's name is in a variable, so that a bundler for browsers passes it by. */
async function readUrl(url: URL | string): Promise<BufferSource> {
  if (url instanceof URL && url.protocol === "file:" && "process" in globalThis) {
    const name = "node:fs/promises";
    const files: { readFile(url: URL): Promise<BufferSource> } = await import(
      /* webpackIgnore: true */ /* @vite-ignore */ name
    );
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new CodexError("unreadable", `cannot fetch ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

/** One instance of the WebAssembly module. A game needs only one. */
export class Runtime {
  readonly #wasm: Wasm;

  private constructor(wasm: Wasm) {
    this.#wasm = wasm;
  }

  /** By default it loads the `runtime.wasm` that stands beside this module. */
  static async load(source?: URL | string | ArrayBuffer | Uint8Array | WebAssembly.Module): Promise<Runtime> {
    source ??= new URL("./runtime.wasm", import.meta.url);
    if (typeof source === "string" || source instanceof URL) source = await readUrl(source);
    const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source as BufferSource);
    return new Runtime(await Wasm.instantiate(module));
  }

  /** Checks and loads the bytes of a `.cxb` file. */
  loadImage(bytes: Uint8Array | ArrayBuffer): StoryImage | WorldImage {
    const wasm = this.#wasm;
    const address = wasm.open("unreadable", "codex_image_load", new Uint8Array(bytes), bytes.byteLength);
    const handle = new Handle(wasm, "image", address, () => wasm.call("codex_image_free", address));
    return wasm.test("codex_image_is_world", address) ? new WorldImage(handle) : new StoryImage(handle);
  }

  loadStory(bytes: Uint8Array | ArrayBuffer): StoryImage {
    const image = this.loadImage(bytes);
    if (image.kind === "story") return image;
    image.dispose();
    throw new CodexError("unreadable", "it holds a world, not a story");
  }

  loadWorld(bytes: Uint8Array | ArrayBuffer): WorldImage {
    const image = this.loadImage(bytes);
    if (image.kind === "world") return image;
    image.dispose();
    throw new CodexError("unreadable", "it holds a story, not a world");
  }
}
