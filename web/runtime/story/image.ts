import { Handle } from "../binding/handle.js";
import { outOfMemory } from "../errors.js";
import { Story } from "./story.js";

/** A compiled story, which any number of playthroughs may share. */
export class StoryImage {
  readonly kind = "story";
  /** @internal */
  readonly handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    this.handle = handle;
  }

  /** Whether the story uses a world, and so can be played only as a scene. */
  get hasRoles(): boolean {
    return this.handle.wasm.test("codex_image_has_roles", this.handle.address);
  }

  /** Starts at the top. The seed is where `random()` starts. */
  start(seed: number | bigint = 0): Story {
    return this.#adopt(this.handle.wasm.call("codex_story_create", this.handle.address, BigInt(seed)) || outOfMemory());
  }

  /** A story whose first event is the snapshot's latest, or the start of that paragraph. It is in the source's language. */
  restore(snapshot: Uint8Array): Story {
    const { wasm, address } = this.handle;
    return this.#adopt(wasm.open("unreadable", "codex_story_restore", address, snapshot, snapshot.length));
  }

  #adopt(story: number): Story {
    const { wasm } = this.handle;
    return new Story(
      new Handle(wasm, "story", story, () => wasm.call("codex_story_free", story)).dependOn(this.handle),
    );
  }

  /** Frees its memory, once all that runs it has been disposed of too. */
  dispose(): void {
    this.handle.dispose();
  }
}
