import { readArray, readOut, word } from "../binding/layout.js";
import { CodexAction, CodexActions } from "../binding/structs.js";
import { positionBytes, type Action, type Outcome, type Position } from "./actions.js";
import type { Core } from "./core.js";
import type { WorldObject } from "./object.js";

/** An object as one who acts. A refusal is part of the game, so it is returned. Nothing checks that the agent is near. */
export class Agent {
  readonly #core: Core;

  /** @internal */
  constructor(
    core: Core,
    readonly object: WorldObject,
  ) {
    this.#core = core;
  }

  #ids(...objects: WorldObject[]): number[] {
    return [this.object, ...objects].map((object) => this.#core.idOf(object));
  }

  /** Runs a `menu` interaction. In the island game, `explore` also uncovers the paths that it has reached. */
  do(object: WorldObject, interaction: string): Outcome {
    const inGame = this.#core.wasm.test("codex_game_player", this.#core.self);
    return this.#core.attempt(inGame ? "codex_game_do" : "codex_do", ...this.#ids(object), interaction);
  }

  /** Runs the first `drag` interaction of either that can run. A `count` above 1 carries more of the object's stack. */
  drag(object: WorldObject, target: WorldObject, count = 1): Outcome {
    return this.#core.attempt("codex_drag", ...this.#ids(object, target), Math.min(count, 0xffffffff));
  }

  /** Puts the object in a `manual` slot, taking its `put_in` time. Without a slot, it is the first that accepts it. */
  put(object: WorldObject, owner: WorldObject, slot?: string, position?: Position): Outcome {
    return position
      ? this.#core.attempt("codex_put_at", ...this.#ids(object, owner), slot, positionBytes(position))
      : this.#core.attempt("codex_put", ...this.#ids(object, owner), slot);
  }

  /** Creates a recipe's object in progress beside the agent. */
  craft(product: string, recipe: string): Outcome & { readonly made?: WorldObject } {
    const core = this.#core;
    return core.wasm.borrow(word.size, (made) => ({
      ...core.attempt("codex_craft", ...this.#ids(), product, recipe, made),
      made: core.optional(word.read(core.wasm, made)),
    }));
  }

  /** Puts into an object in progress all that its next step lacks, from what is at hand, or else nothing. */
  supply(object: WorldObject): Outcome {
    return this.#core.attempt("codex_supply", ...this.#ids(object));
  }

  /** Performs the next step of an object in progress. */
  work(object: WorldObject): Outcome {
    return this.#core.attempt("codex_work", ...this.#ids(object));
  }

  // Asking. These change nothing, and draw no random number.

  /** The object's `menu` interactions, and its next step if it is in progress. */
  actions(object: WorldObject): Action[] {
    return this.#list("codex_list_actions", object);
  }

  /** What dropping the object on the target could mean, in order of preference. */
  drops(object: WorldObject, target: WorldObject): Action[] {
    return this.#list("codex_list_drops", object, target);
  }

  /** How many of the object's stack that drop would take. It is 0 where the drop would be refused. */
  dropCount(object: WorldObject, target: WorldObject, slot?: string): number {
    const core = this.#core;
    return readOut(core.wasm, word, (out) => core.attempt("codex_drop_count", ...this.#ids(object, target), slot, out));
  }

  recipes(): Action[] {
    return this.#list("codex_list_recipes");
  }

  /** Whether what is at hand would do for every step of a recipe. */
  canSupply(product: string, recipe: string): boolean {
    return this.#core.attempt("codex_can_supply", ...this.#ids(), product, recipe).ok;
  }

  #list(name: string, ...objects: WorldObject[]): Action[] {
    const core = this.#core;
    const { items, count } = core.ask(CodexActions, name, ...this.#ids(...objects));
    return readArray(core.wasm, CodexAction, items, count).map(
      ({ possible, cause, reason, message, place, ...it }) => ({
        ...it,
        object: core.optional(it.object),
        instrument: core.optional(it.instrument),
        refusal: possible ? undefined : { cause, reason, message, place },
      }),
    );
  }
}
