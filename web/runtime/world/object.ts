import { findOut, readArray, readOut, text, word } from "../binding/layout.js";
import * as c from "../binding/structs.js";
import { collect, type Wasm } from "../binding/wasm.js";
import type { Place } from "../errors.js";
import { positionBytes, type Outcome, type Position } from "./actions.js";
import type { Core } from "./core.js";
import type { Match, ObjectType, Recipe } from "./declarations.js";
import type { Forecast, Influence, Term, Value } from "./values.js";

export interface Cell {
  readonly accepts: Match;
  /** The most that its stack may have, which may be infinite. */
  readonly max: number;
  readonly stack: readonly WorldObject[];
}

/** A slot as it was when it was asked for. */
export interface Slot {
  readonly name: string;
  /** A fixed slot has its empty cells too. Any other has one for each stack. */
  readonly fixed: boolean;
  readonly cells: readonly Cell[];
  readonly automatic: boolean;
  readonly manual: boolean;
  /** Of `volume`. The first may be infinite. */
  readonly capacity: number;
  readonly used: number;
  /** What its first cell accepts, or would. */
  readonly accepts: Match;
  readonly place?: Place;
}

export interface Progress {
  readonly recipe: Recipe;
  /** The next step, from 0, and how many each of its needs has. */
  readonly step: number;
  readonly supplied: readonly number[];
  readonly isSupplied: boolean;
}

/** One object of a world. It can still be asked for its type and `destroyReason` after it has left. */
export class WorldObject {
  /** @internal */
  readonly core: Core;
  readonly #wasm: Wasm;

  /** @internal */
  constructor(
    core: Core,
    /** Ids count from 1, are never reused, and are the same after a restore. */
    readonly id: number,
  ) {
    this.core = core;
    this.#wasm = core.wasm;
  }

  get type(): ObjectType {
    return this.core.image.type(this.#wasm.text("codex_type", this.core.self, this.id) ?? "");
  }

  hasTag(tag: string): boolean {
    return this.#wasm.test("codex_has_tag", this.core.self, this.id, tag);
  }

  get inWorld(): boolean {
    return this.#wasm.test("codex_in_world", this.core.self, this.id);
  }

  get destroyReason(): string | undefined {
    return this.#wasm.text("codex_destroy_reason", this.core.self, this.id);
  }

  /** The name of its picture: its type's `art`, then `_` and the `art` of its present stage if that has one. */
  get art(): string {
    return this.core.ask(text, "codex_art", this.id);
  }

  // The tree

  get parent(): WorldObject | undefined {
    return this.core.optional(this.#wasm.call("codex_parent", this.core.self, this.id));
  }

  get parentSlot(): string | undefined {
    return this.#wasm.text("codex_parent_slot", this.core.self, this.id);
  }

  /** The position of its cell in that slot. The objects of one cell are one stack. */
  get cell(): number {
    return this.#wasm.call("codex_cell", this.core.self, this.id);
  }

  /** What is directly inside one slot, or inside all of them. */
  contents(slot?: string): WorldObject[] {
    return collect((index) =>
      this.core.optional(this.#wasm.call("codex_content", this.core.self, this.id, slot, index)),
    );
  }

  slot(name: string): Slot | undefined {
    const wasm = this.#wasm;
    const { self } = this.core;
    const info = findOut(wasm, c.CodexSlotInfo, (out) => wasm.test("codex_slot_info", self, this.id, name, out));
    if (!info) return undefined;
    const { cellCount, ...rest } = info;
    const contents = this.contents(name);
    const cells = Array.from({ length: cellCount }, (_, index): Cell => {
      const cell = readOut(wasm, c.CodexCellInfo, (out) =>
        wasm.call("codex_cell_info", self, this.id, name, index, out),
      );
      return {
        accepts: cell.accepts,
        max: cell.max || Infinity,
        stack: contents.slice(cell.first, cell.first + cell.count),
      };
    });
    return { name, cells, ...rest };
  }

  get slots(): Slot[] {
    return this.type.slots.flatMap((name) => this.slot(name) ?? []);
  }

  /** Of an object in progress; otherwise `undefined`. */
  get progress(): Progress | undefined {
    const found = findOut(this.#wasm, c.CodexProgress, (out) => this.core.attempt("codex_progress", this.id, out).ok);
    const recipe = found && this.core.image.type(found.product).recipes.find(({ name }) => name === found.recipe);
    if (!found || !recipe) return undefined;
    const supplied = readArray(this.#wasm, word, found.supplied, recipe.steps[found.step].needs.length);
    return { recipe, step: found.step, supplied, isSupplied: found.isSupplied };
  }

  // Values

  has(property: string): boolean {
    return this.#wasm.test("codex_has_property", this.core.self, this.id, property);
  }

  /** Throws if the object lacks the property. */
  read(property: string): Value {
    return this.core.value(this.core.ask(c.CodexValue, "codex_read", this.id, property));
  }

  /** The stored value, or NaN if there is none. A listener may call this. */
  raw(property: string): number {
    return this.#wasm.real("codex_raw", this.core.self, this.id, property);
  }

  /** The effective value, from inside a `tick` listener. It is NaN anywhere else. */
  peek(property: string): number {
    return this.#wasm.real("codex_peek", this.core.self, this.id, property);
  }

  /** What the value is made of, in the order of summing. */
  explain(property: string): Term[] {
    const { terms, termCount } = this.core.ask(c.CodexExplanation, "codex_explain", this.id, property);
    return readArray(this.#wasm, c.CodexTerm, terms, termCount).map((it) => ({
      ...it,
      source: this.core.optional(it.source),
    }));
  }

  /** It looks at every object of the world, so ask when a value is pointed at, and not in every frame. */
  influences(property: string): Influence[] {
    const { items, count } = this.core.ask(c.CodexInfluences, "codex_list_influences", this.id, property);
    return readArray(this.#wasm, c.CodexInfluence, items, count).map((it) => ({
      ...it,
      object: this.core.optional(it.object),
    }));
  }

  forecast(property: string): Forecast {
    const { rate, bound, ticks } = this.core.ask(c.CodexForecast, "codex_forecast", this.id, property);
    return { rate, bound: Number.isNaN(bound) ? undefined : bound, ticks };
  }

  /** Calls the observer after each tick and command that changes the effective value. Call the result to stop. */
  observe(property: string, observer: (after: Value, before: Value) => void): () => void {
    const key = `${this.id} ${property}`;
    const observers = this.core.observers.get(key) ?? new Set();
    if (!observers.size) this.core.demand("codex_observe", this.id, property, this.#wasm.call("hosted_observer"));
    this.core.observers.set(key, observers.add(observer));
    return () => void observers.delete(observer);
  }

  // Arranging. These take no time and ask no conditions, and they throw if they are refused.

  /** As the effect `set`, so `on_min` and `on_max` run. A text is a symbol. */
  set(property: string, value: number | string | { type: string }): void {
    this.core.demand("codex_set", this.id, property, this.#number(value));
  }

  /** Sets the raw value, with no events. */
  store(property: string, value: number | string | { type: string }): void {
    this.core.demand("codex_store", this.id, property, this.#number(value));
  }

  #number(value: number | string | { type: string }): number {
    if (typeof value === "number") return value;
    if (typeof value === "string") return this.#wasm.real("codex_symbol", this.core.self, value);
    return this.#wasm.real("codex_type_value", this.core.self, this.core.image.type(value.type).name);
  }

  /** Creates an object inside this one: in that slot, or in the first `auto` slot that accepts it. */
  spawn(type: string, slot?: string): WorldObject {
    return this.core.object(this.core.ask(word, "codex_spawn", type, this.id, slot));
  }

  moveTo(owner: WorldObject, slot?: string): void {
    this.core.demand("codex_move", this.id, this.core.idOf(owner), slot);
  }

  destroy(): void {
    this.core.demand("codex_destroy", this.id);
  }

  /** Takes its whole stack to a gap of its own slot, or swaps that with what is in a cell. */
  reorder(position: Position): Outcome {
    return this.core.attempt("codex_reorder", this.id, positionBytes(position));
  }
}
