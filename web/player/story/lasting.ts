// A snapshot holds the pictures and the music. This keeps the other ops that are still in force, for a save to repeat.
import { lookUp } from "../common/options.js";
import type { Command } from "./fields.js";

type Fields = Command["fields"];

/** What each op sets. A later op that sets the same takes its place. */
const SETTINGS: Record<string, (fields: Fields) => string> = {
  FADE_BLACK: () => "curtain",
  FADE_WHITE: () => "curtain",
  BLACK_IN: () => "curtain",
  WHITE_IN: () => "curtain",
  MASK_SET: () => "mask",
  MASK_CLEAR: () => "mask",
  TEXT_STYLE: () => "style",
  CAMERA_SET: () => "camera",
  LAYER_SET: ({ name }) => `layer ${name}`,
  SCREEN_FILTER: () => "filter scene",
  FILTER_MIX: ({ target }) => `filter ${target ?? "scene"}`,
  COLOR_ADJUST: ({ target }) => `colour ${target ?? "scene"}`,
  TEXT_SPRITE_SET: ({ id }) => `text ${id}`,
};

function isCaptionOf(earlier: Command, { id, layer }: Fields): boolean {
  const { op, fields } = earlier;
  return (
    op === "TEXT_SPRITE_SET" && (id === undefined ? !layer || layer === (fields.layer ?? "front") : id === fields.id)
  );
}

/** Which of the earlier ops each of these ends. */
const ENDINGS: Record<string, (earlier: Command, fields: Fields) => boolean> = {
  SPRITE_SET: isCaptionOf,
  SPRITE_HIDE: isCaptionOf,
  SPRITE_CLEAR: isCaptionOf,
  SCREEN_FILTER_CLEAR: ({ op }) => op === "SCREEN_FILTER" || op === "FILTER_MIX",
};

export class Lasting {
  readonly #inForce = new Map<string, Command>();

  get commands(): Command[] {
    return [...this.#inForce.values()];
  }

  note({ op, fields }: Command): void {
    const ends = lookUp(ENDINGS, op);
    for (const [key, earlier] of ends ? this.#inForce : []) if (ends?.(earlier, fields)) this.#inForce.delete(key);
    if (op === "SPRITE_MOVE" && this.#inForce.has(`text ${fields.id}`)) this.#set("TEXT_SPRITE_SET", fields, true);
    else this.#set(op, fields, op === "LAYER_SET" || (op === "CAMERA_SET" && !fields.reset));
  }

  /** An op that `amends` leaves the fields that it lacks as they were. */
  #set(op: string, fields: Fields, amends: boolean): void {
    const key = lookUp(SETTINGS, op)?.(fields);
    if (key) this.#inForce.set(key, { op, fields: amends ? { ...this.#inForce.get(key)?.fields, ...fields } : fields });
  }
}
