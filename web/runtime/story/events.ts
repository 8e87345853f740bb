import { readArray, text } from "../binding/layout.js";
import { CodexChoiceOption, CodexEvent, CodexField } from "../binding/structs.js";
import type { Wasm } from "../binding/wasm.js";
import type { Place } from "../errors.js";
import { readDatum, type Datum } from "./datum.js";

export interface ChoiceOption {
  readonly label: string;
  /** Only Lattice gives its options ids. */
  readonly id?: string;
}

export type StoryEvent = { readonly place?: Place } & Readonly<
  /** Add this to the text window. */
  | { kind: "text"; text: string; speaker?: string }
  /** Break the line there. */
  | { kind: "newline" }
  /** Empty the window. */
  | { kind: "clear" }
  /** Wait for the reader. */
  | { kind: "click" }
  /** Any other op of Op[], such as `BG_SET`, with its fields. */
  | { kind: "command"; op: string; fields: Record<string, Datum> }
  /** It comes again until `choose` answers it. */
  | { kind: "choice"; options: ChoiceOption[]; pool?: string }
  /** It comes again until `battle` answers it. */
  | { kind: "battle"; troop: string }
  /** It comes again for ever. */
  | { kind: "end"; ending: string }
  /** So does this. `error` is `ReferenceError`, `TypeError`, `RuntimeError`, `StackOverflow` or `SoftLock`. */
  | { kind: "error"; error: string; message: string; suggestions: string[]; pool?: string }
>;

/** The events of one kind: `StoryEventOf<"choice">`. */
export type StoryEventOf<Kind extends StoryEvent["kind"]> = Extract<StoryEvent, { kind: Kind }>;

type RawEvent = ReturnType<typeof CodexEvent.read>;

function presented(op: string, fields: Record<string, Datum>, place?: Place): StoryEvent[] {
  switch (op) {
    case "TEXT_APPEND":
      return [{ kind: "text", text: String(fields.text), speaker: fields.who?.toString(), place }];
    case "TEXT_NL":
      return [{ kind: "newline", place }];
    case "TEXT_CLEAR":
      return [{ kind: "clear", place }];
    case "WAIT_CLICK":
      return [{ kind: "click", place }];
    case "PAGE":
      return [
        { kind: "click", place },
        { kind: "clear", place },
      ];
    default:
      return [{ kind: "command", op, fields, place }];
  }
}

/** @internal C has three ways of clearing the window. Here each is a `clear`, so one event may become two. */
export function toEvents(wasm: Wasm, story: number, raw: RawEvent): StoryEvent[] {
  const { place, pool } = raw;
  const rawFields = readArray(wasm, CodexField, raw.fields, raw.fieldCount);
  const fields = Object.fromEntries(rawFields.map(({ name, value }) => [name, readDatum(wasm, value)]));
  switch (raw.kind) {
    case "present": {
      const events = presented(raw.op, fields, place);
      return raw.clearsWindow ? [{ kind: "clear", place }, ...events] : events;
    }
    case "choice":
      return [
        { kind: "choice", options: readArray(wasm, CodexChoiceOption, raw.options, raw.optionCount), pool, place },
      ];
    case "battle":
      return [{ kind: "battle", troop: String(fields.troopId), place }];
    case "end":
      return [{ kind: "end", ending: wasm.text("codex_story_ending", story) ?? "", place }];
    case "error": {
      const suggestions = readArray(wasm, text, raw.suggestions, raw.suggestionCount);
      return [{ kind: "error", error: raw.error, message: raw.message, suggestions, pool, place }];
    }
  }
}
