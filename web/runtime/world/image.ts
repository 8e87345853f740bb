import type { Handle } from "../binding/handle.js";
import type { Wasm } from "../binding/wasm.js";
import { CodexError } from "../errors.js";
import type { StoryImage } from "../story/image.js";
import { Core } from "./core.js";
import { readType, type Match, type ObjectType } from "./declarations.js";
import { generateMap, type IslandMap } from "./island.js";
import { Locale } from "./locale.js";
import { World } from "./world.js";

/** In the order of CodexNames. */
const NAME_LISTS = [
  "types",
  "tags",
  "properties",
  "slots",
  "stages",
  "interactions",
  "propertyTags",
  "recipeCategories",
  "cardFilters",
  "generationScopes",
  "languages",
] as const;

export type NameList = (typeof NAME_LISTS)[number];

export interface WorldOptions {
  /** Where the random numbers start, and in a game which island it is. The default is 1. */
  readonly seed?: number;
  /** The stories that scenes play, by the names of `sceneStories`. A scene whose story is missing is dropped. */
  readonly stories?: Readonly<Record<string, StoryImage>>;
  /** The most ticks that one command may run. The default is ten million. */
  readonly tickLimit?: number;
}

/** A compiled world, which any number of running worlds may share. */
export class WorldImage {
  readonly kind = "world";
  /** @internal */
  readonly handle: Handle;
  readonly #wasm: Wasm;
  readonly #types = new Map<string, ObjectType>();

  /** @internal */
  constructor(handle: Handle) {
    this.handle = handle;
    this.#wasm = handle.wasm;
  }

  /** A world that holds the singleton `world`, and in it the other singletons that it accepts. */
  start(options: WorldOptions = {}): World {
    return this.#create(options, (core) => core.demand("codex_start"));
  }

  /** The island game: builds the seed's island, and puts a new character of that type on it. */
  newGame(character: string, options: WorldOptions = {}): World {
    return this.#create(options, (core) =>
      this.#wasm.borrow(4, (player) => core.demand("codex_new_game", options.seed ?? 1, character, player)),
    );
  }

  /** A world that goes on as the saved one would have. Its `losses` say what no longer fits the content. */
  restore(snapshot: Uint8Array, options: WorldOptions = {}): World {
    return this.#create(options, (core) => {
      const outcome = core.attempt("codex_restore", snapshot, snapshot.length);
      if (!outcome.ok) throw new CodexError("unreadable", outcome.message);
    });
  }

  #create(options: WorldOptions, fill: (core: Core) => void): World {
    const core = new Core(this, options.seed ?? 1, options.tickLimit ?? 0);
    try {
      for (const [name, story] of Object.entries(options.stories ?? {})) {
        if (story.handle.wasm !== this.#wasm) throw new CodexError("refused", `\`${name}\` is of another runtime`);
        core.demand("codex_add_story", name, story.handle.address);
        core.handle.dependOn(story.handle);
      }
      fill(core);
      return new World(core);
    } catch (error) {
      core.handle.dispose();
      throw error;
    }
  }

  /** Each name once, in the order of the sources. */
  names(list: NameList): string[] {
    return this.#wasm.texts("codex_name", this.handle.address, NAME_LISTS.indexOf(list));
  }

  /** The names of the stories that scenes play. `codexc build` writes each as `NAME.cxb`. */
  get sceneStories(): string[] {
    return this.#wasm.texts("codex_scene_story", this.handle.address);
  }

  type(name: string): ObjectType {
    const type = this.#types.get(name) ?? readType(this.#wasm, this.handle.address, name);
    if (!type) throw new CodexError("refused", `there is no type \`${name}\``);
    this.#types.set(name, type);
    return type;
  }

  /** The names of the types in a set, the generated ones too. */
  typesMatching(match: Match): string[] {
    return this.names("types").filter((type) => this.matches(type, match));
  }

  matches(type: string, match: Match): boolean {
    return this.#wasm.withText(match.tag, (tag) =>
      this.#wasm.withText(match.type, (named) => {
        const struct = new Uint8Array(Uint32Array.of(tag, named, Number(match.negated ?? false)).buffer);
        return this.#wasm.test("codex_type_matches", this.handle.address, type, struct);
      }),
    );
  }

  /** The type that a base type has at one value of an axis, such as `jar__content_water`. */
  variant(base: string, axis: string, value: string): string | undefined {
    return this.#wasm.text("codex_variant", this.handle.address, base, axis, value);
  }

  /** A card filter shows the types that have any of its tags. */
  cardFilter(name: string): { icon?: string; tags: string[] } {
    return {
      icon: this.#wasm.text("codex_card_filter_icon", this.handle.address, name),
      tags: this.#wasm.texts("codex_card_filter_tag", this.handle.address, name),
    };
  }

  locale(language: string): Locale {
    return new Locale(this.handle, language);
  }

  /** The island of a seed, without a world. */
  map(seed: number): IslandMap {
    return generateMap(this.#wasm, this.handle.address, seed);
  }

  /** Frees its memory, once the worlds that run it have been disposed of too. */
  dispose(): void {
    this.handle.dispose();
  }
}
