import { readAt } from "./binding/layout.js";
import { CodexLoss } from "./binding/structs.js";
import { collect, type Wasm } from "./binding/wasm.js";

/** Something that a snapshot held, and that the content no longer has a place for. */
export interface Loss {
  readonly kind: "type" | "property" | "slot" | "room" | "symbol" | "variable" | "state" | "story";
  /** The type that it befell, or the id of the story. */
  readonly type: string;
  /** Of the property, slot, symbol, variable or state. */
  readonly name?: string;
  /** How many objects it befell. */
  readonly count: number;
}

/** @internal */
export function readLosses(wasm: Wasm, name: "codex_loss" | "codex_story_loss", owner: number): Loss[] {
  return collect((index) => readAt(wasm, CodexLoss, wasm.call(name, owner, index)));
}
