import { compileWasm, type WasmSource } from "../common/wasm.js";
import { Handle } from "./binding/handle.js";
import { Wasm } from "./binding/wasm.js";
import { CodexError } from "./errors.js";
import { StoryImage } from "./story/image.js";
import { WorldImage } from "./world/image.js";

/** One instance of the WebAssembly module. A game needs only one. */
export class Runtime {
  readonly #wasm: Wasm;

  private constructor(wasm: Wasm) {
    this.#wasm = wasm;
  }

  /** By default it loads the `runtime.wasm` that stands beside this module. */
  static async load(source: WasmSource = new URL("./runtime.wasm", import.meta.url)): Promise<Runtime> {
    return new Runtime(await Wasm.instantiate(await compileWasm(source)));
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
