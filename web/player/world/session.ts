import type { Agent, IslandMap, Outcome, World, WorldObject } from "../../runtime/index.js";
import { observe, tell, type Entry, type Line, type Situation } from "./journal.js";
import type { Names } from "./names.js";
import { hasAlerts, severity } from "./readings.js";

const MOST_ENTRIES = 100;
const MOST_SIGNALS = 200;

/** One game in play: a world, the character in it, and the journal. It knows nothing of the screen. */
export class Session {
  readonly agent: Agent;
  readonly map?: IslandMap;
  #names: Names;
  #signals: Line[] = [];
  #before?: Situation;

  constructor(
    readonly world: World,
    readonly player: WorldObject,
    names: Names,
    readonly journal: Entry[] = [],
  ) {
    this.agent = world.agent(player);
    this.map = world.game && world.image.map(world.game.seed);
    this.names = this.#names = names;
    world.on("signal", ({ object, name }) => this.#hear(object, name));
    for (const { name } of player.inWorld ? player.type.properties.filter(hasAlerts) : [])
      player.observe(name, (after, before) => severity(after.alert) > severity(before.alert) && world.interrupt());
  }

  get names(): Names {
    return this.#names;
  }

  set names(names: Names) {
    this.#names = names;
    names.learnSites(this.world, this.map);
  }

  /** In a world without characters, the player looks on as the place itself. */
  get hasCharacter(): boolean {
    return this.player.hasTag("character");
  }

  get place(): WorldObject {
    return (this.hasCharacter && this.player.parent) || this.player;
  }

  get state(): "playing" | "died" | "escaped" {
    if (!this.player.inWorld) return "died";
    for (let above = this.player.parent; above; above = above.parent) if (above.hasTag("mainland")) return "escaped";
    return "playing";
  }

  /** Only what happens in the place, or to something that holds the place, is heard. */
  #hear(object: WorldObject, signal: string): void {
    const { place, names } = this;
    const holds = (outer: WorldObject, inner?: WorldObject): boolean =>
      inner !== undefined && (inner === outer || holds(outer, inner.parent));
    const isAround = object === this.player || holds(object, place);
    const isNear = isAround || holds(place, object) || this.#before?.seen.has(object);
    const text = names.word("signal", signal);
    if (isNear && this.#signals.length < MOST_SIGNALS)
      this.#signals.push({ tone: "plain", text: isAround ? text : names.words.pair(names.object(object), text) });
  }

  #observe(): Situation | undefined {
    return this.player.inWorld ? observe(this.place, this.player, this.names) : undefined;
  }

  /** What happens between this and `record` is one entry of the journal. */
  watch(): void {
    this.#signals = [];
    this.#before = this.#observe();
  }

  /** An entry without a title is left out if it has nothing to tell. */
  record(title: string, more: Line[] = [], hasGains = false): Entry | undefined {
    const gains = hasGains ? this.world.gains : [];
    const lines = [
      ...more,
      ...(this.#before ? tell(this.#before, this.#observe(), this.#signals, gains, this.names) : []),
    ];
    if (!title && !lines.length) return undefined;
    const entry = { time: this.world.now, title, lines };
    this.journal.push(entry);
    this.journal.splice(0, this.journal.length - MOST_ENTRIES);
    return entry;
  }

  /** Runs a command, and tells of it. */
  act(title: string, command: () => Outcome, hasGains = false): Entry | undefined {
    this.watch();
    const outcome = command();
    const took = outcome.minutes > 0 ? ` · ${this.names.words.duration(outcome.minutes)}` : "";
    const refusal: Line[] =
      outcome.ok || !this.player.inWorld ? [] : [{ tone: "alarm", text: this.names.refusal(outcome) }];
    return this.record(title + took, refusal, hasGains && outcome.ok);
  }
}
