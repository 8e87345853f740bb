// What a World, its objects and its agents share: the C world, the turning of its statuses into outcomes and errors, and
// the delivery of its callbacks.
import { Handle } from "../binding/handle.js";
import { readAt, readOut, type Layout } from "../binding/layout.js";
import * as c from "../binding/structs.js";
import type { Argument, Callbacks, Wasm } from "../binding/wasm.js";
import { CodexError, outOfMemory } from "../errors.js";
import type { Outcome } from "./actions.js";
import type { WorldImage } from "./image.js";
import type { WorldEvents } from "./listeners.js";
import { WorldObject } from "./object.js";
import type { Value } from "./values.js";

export type Observer = (after: Value, before: Value) => void;

let lastContext = 0;

export class Core {
  readonly wasm: Wasm;
  readonly handle: Handle;
  readonly listeners: { [Name in keyof WorldEvents]: Set<(event: WorldEvents[Name]) => void> } = {
    signal: new Set(),
    change: new Set(),
    tick: new Set(),
  };
  /** By an object's id, a space and a property. C has one observer for each value, which calls all of these. */
  readonly observers = new Map<string, Set<Observer>>();
  readonly #objects = new Map<number, WeakRef<WorldObject>>();
  readonly #unused = new FinalizationRegistry<number>((id) => {
    if (!this.#objects.get(id)?.deref()) this.#objects.delete(id);
  });
  #thrown: unknown[] = [];
  #busy = false;

  constructor(
    readonly image: WorldImage,
    seed: number,
    tickLimit: number,
  ) {
    const wasm = (this.wasm = image.handle.wasm);
    const context = ++lastContext;
    const world = wasm.call("hosted_world_create", image.handle.address, context, seed, tickLimit) || outOfMemory();
    wasm.callbacks.set(context, this.#callbacks());
    this.handle = new Handle(wasm, "world", world, () => {
      wasm.callbacks.delete(context);
      wasm.call("codex_world_free", world);
    }).dependOn(image.handle);
  }

  get self(): number {
    return this.handle.address;
  }

  /** One wrapper for each id, so that `===` compares objects. */
  object(id: number): WorldObject {
    let object = this.#objects.get(id)?.deref();
    if (!object) {
      object = new WorldObject(this, id);
      this.#objects.set(id, new WeakRef(object));
      this.#unused.register(object, id);
    }
    return object;
  }

  optional(id: number): WorldObject | undefined {
    return id ? this.object(id) : undefined;
  }

  idOf(object: WorldObject): number {
    if (object.core !== this) throw new CodexError("refused", "the object belongs to another world");
    return object.id;
  }

  value({ effective, raw, stage, alert, hasRange, min, max }: ReturnType<typeof c.CodexValue.read>): Value {
    const symbol = this.wasm.text("codex_value_name", this.self, effective);
    return { effective, raw, symbol, stage, alert, range: hasRange ? { min, max } : undefined };
  }

  checkIdle(): void {
    if (this.#busy) throw new CodexError("refused", "a listener can only look at the world");
  }

  /** Makes a call in which listeners may run, and then throws what the first of them threw. */
  guard(run: () => number): number {
    this.checkIdle();
    this.#busy = true;
    try {
      const result = run();
      if (this.#thrown.length) throw this.#thrown[0];
      return result;
    } finally {
      this.#busy = false;
      this.#thrown = [];
    }
  }

  /** Calls a function that takes the world and gives a status. A failure is thrown, and a refusal is returned. */
  attempt(name: string, ...values: Argument[]): Outcome {
    this.guard(() => this.wasm.call(name, this.self, ...values));
    const { status, minutes, ...refusal } = this.#outcome();
    if (status === "failed") throw new CodexError("failed", refusal.message, refusal.place);
    return status === "ok" ? { ok: true, minutes } : { ok: false, minutes, ...refusal };
  }

  /** The same, but a refusal is thrown too. */
  demand(name: string, ...values: Argument[]): void {
    const outcome = this.attempt(name, ...values);
    if (!outcome.ok) throw new CodexError("refused", outcome.message, outcome.place);
  }

  /** The same, for a function whose last argument is its result. */
  ask<T>(layout: Layout<T>, name: string, ...values: Argument[]): T {
    return readOut(this.wasm, layout, (out) => this.demand(name, ...values, out));
  }

  #outcome(): ReturnType<typeof c.CodexOutcome.read> {
    return c.CodexOutcome.read(this.wasm, this.wasm.call("codex_outcome", this.self));
  }

  /**
   * An exception must not unwind through C, which would leave the command half done. So a listener's is kept until the
   * command is over. Only C's own `longjmp`, out of a `peek` that fails, has to pass.
   */
  #deliver<Values extends [unknown, ...unknown[]]>(
    listeners: Set<(...values: Values) => void> | undefined,
    make: () => Values,
  ): void {
    if (!listeners?.size) return;
    const values = make();
    for (const listener of [...listeners]) {
      try {
        listener(...values);
      } catch (error) {
        if (Object.prototype.toString.call(error) === "[object WebAssembly.Exception]") throw error;
        this.#thrown.push(error);
      }
    }
  }

  #callbacks(): Callbacks {
    const { wasm, listeners } = this;
    return {
      signal: (id, name) =>
        this.#deliver(listeners.signal, () => [{ object: this.object(id), name: wasm.textAt(name) ?? "" }]),
      change: (address) => this.#deliver(listeners.change, () => [this.#change(address)]),
      tick: () => this.#deliver(listeners.tick, () => [{ minutes: this.#outcome().minutes }]),
      value: (address) => {
        const { object, property, before, after } = c.CodexValueChange.read(wasm, address);
        this.#deliver(this.observers.get(`${object} ${property}`), () => [this.value(after), this.value(before)]);
      },
    };
  }

  #change(address: number): WorldEvents["change"] {
    const change = c.CodexChange.read(this.wasm, address);
    const detail = readAt(this.wasm, c.CodexChangeDetail, this.wasm.call("codex_change_detail", this.self));
    return {
      ...change,
      ...detail,
      object: this.object(change.object),
      from: this.optional(change.from),
      to: this.optional(change.to),
      inTick: detail?.inTick ?? false,
      cause: this.optional(detail?.cause ?? 0),
    };
  }
}
