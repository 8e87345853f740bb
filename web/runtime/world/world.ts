import { Handle } from "../binding/handle.js";
import { readAt, word } from "../binding/layout.js";
import { CodexGain, CodexScene } from "../binding/structs.js";
import { collect, type Wasm } from "../binding/wasm.js";
import { readLosses, type Loss } from "../losses.js";
import { Story } from "../story/story.js";
import type { Gain, Outcome } from "./actions.js";
import { Agent } from "./agent.js";
import type { Core } from "./core.js";
import type { WorldImage } from "./image.js";
import type { WorldEvents } from "./listeners.js";
import type { WorldObject } from "./object.js";

/** A scene has its story, or else the reason why it was dropped. */
export type Scene = { readonly name: string; readonly label?: string } & (
  { readonly story: Story; readonly dropped?: undefined } | { readonly story?: undefined; readonly dropped: string }
);

/** The island game, as it stands. */
export interface Game {
  readonly player: WorldObject;
  readonly seed: number;
  /** After `died`, the player's `destroyReason` gives the cause. */
  readonly state: "playing" | "died" | "escaped";
  /** The object of one of the map's sites, by its index. */
  site(index: number): WorldObject;
}

const GAME_STATES = ["playing", "died", "escaped"] as const;

/** A running world. Where its content misbehaves a call throws, and the world can still be used. */
export class World {
  readonly #core: Core;
  readonly #wasm: Wasm;
  /** The latest scene. C frees its story when the next one starts. */
  #scene?: Scene;
  #sceneHandle?: Handle;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    this.#wasm = core.wasm;
  }

  get image(): WorldImage {
    return this.#core.image;
  }

  /** The singleton `world`. */
  get root(): WorldObject {
    return this.#core.object(this.#wasm.call("codex_root", this.#core.self));
  }

  /** The object that has, or had, this id. */
  object(id: number): WorldObject | undefined {
    return id === id >>> 0 && this.#wasm.test("codex_type", this.#core.self, id) ? this.#core.object(id) : undefined;
  }

  /** The first object of a type, the outermost first. */
  find(type: string): WorldObject | undefined {
    const queue = [this.root];
    for (const object of queue) {
      if (object.type.name === type) return object;
      for (const content of object.contents()) queue.push(content);
    }
    return undefined;
  }

  /** Creates an object outside the world, where it waits for `moveTo`. Until then a snapshot leaves it out. */
  create(type: string): WorldObject {
    return this.#core.object(this.#core.ask(word, "codex_create", type));
  }

  agent(object: WorldObject): Agent {
    return new Agent(this.#core, object);
  }

  /** `undefined` unless `newGame` started this world, or the one that it was restored from. */
  get game(): Game | undefined {
    const core = this.#core;
    const player = this.#wasm.call("codex_game_player", core.self);
    if (!player) return undefined;
    return {
      player: core.object(player),
      seed: this.#wasm.call("codex_game_seed", core.self),
      state: GAME_STATES[this.#wasm.call("codex_game_state", core.self, player)],
      // A new game creates the character and then each site in turn, so their ids follow its own.
      site: (index) => core.object(player + 1 + index),
    };
  }

  // Time and chance

  /** The minutes since the start of day 1. */
  get now(): number {
    return this.#wasm.real("codex_now", this.#core.self);
  }

  /** Lets time pass. It ends early, with the tick that queues a scene or in which a listener calls `interrupt`. */
  advance(minutes: number): Outcome {
    return this.#core.attempt("codex_advance", minutes);
  }

  advanceTicks(ticks: number): Outcome {
    return this.#core.attempt("codex_advance_ticks", ticks);
  }

  interrupt(): void {
    this.#wasm.call("codex_interrupt", this.#core.self);
  }

  /** Restarts the random numbers, those of the stories too. */
  seed(seed: number): void {
    this.#core.checkIdle();
    this.#wasm.call("codex_seed", this.#core.self, seed);
  }

  /** Draws a whole number of steps from `low`, up to but not including `high`. */
  random(low: number, high: number): number {
    this.#core.checkIdle();
    return this.#wasm.real("codex_random", this.#core.self, low, high);
  }

  // What happens

  /** Call the result to stop listening. What a listener throws is thrown by the command, once that is over. */
  on<Name extends keyof WorldEvents>(name: Name, listener: (event: WorldEvents[Name]) => void): () => void {
    const listeners = this.#core.listeners[name];
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** What the latest `do`, `drag` or `work` gave. */
  get gains(): Gain[] {
    const gains = collect((index) =>
      readAt(this.#wasm, CodexGain, this.#wasm.call("codex_gain", this.#core.self, index)),
    );
    return gains.map((gain) => ({ ...gain, object: this.#core.object(gain.object) }));
  }

  // Scenes

  /** Whether a scene is playing or waiting. */
  get hasScenes(): boolean {
    return this.#wasm.test("codex_scenes_pending", this.#core.self);
  }

  /** The scene that is playing, or if that has ended, the next in the queue. Its story lasts until another starts. */
  nextScene(): Scene | undefined {
    const core = this.#core;
    if (this.#scene && this.#wasm.test("codex_scene_is_playing", core.self)) return this.#scene;
    const scene = readAt(this.#wasm, CodexScene, core.ask(word, "codex_next_scene"));
    if (!scene) return undefined;
    const { name, label } = scene;
    if (!scene.story) return { name, label, dropped: scene.dropped };
    this.#sceneHandle?.dispose();
    this.#sceneHandle = new Handle(this.#wasm, "scene", scene.story, () => undefined);
    return (this.#scene = { name, label, story: new Story(this.#sceneHandle, (run) => core.guard(run)) });
  }

  /** The object that has this role in the latest scene. */
  role(name: string): WorldObject | undefined {
    return this.#core.optional(this.#wasm.call("codex_scene_role", this.#core.self, name));
  }

  /** Ends the scene that is playing, and empties the queue. */
  cancelScenes(): void {
    this.#core.checkIdle();
    this.#wasm.call("codex_cancel_scenes", this.#core.self);
  }

  // Saves

  /** The whole state, with the stories' variables and the scene in play. Listeners and observers are no part of it. */
  snapshot(): Uint8Array {
    return this.#wasm.bytes((start, size) => this.#core.demand("codex_snapshot", start, size));
  }

  /** What the snapshot that this world came from held, and the content no longer has. */
  get losses(): Loss[] {
    return readLosses(this.#wasm, "codex_loss", this.#core.self);
  }

  dispose(): void {
    this.#core.checkIdle();
    this.#sceneHandle?.dispose();
    this.#core.handle.dispose();
  }
}
