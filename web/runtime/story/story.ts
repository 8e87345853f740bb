import type { Handle } from "../binding/handle.js";
import { bool, findOut, readArray, readAt, readOut, word } from "../binding/layout.js";
import { CodexDatum, CodexEvent, CodexPlace } from "../binding/structs.js";
import type { Wasm } from "../binding/wasm.js";
import { CodexError, outOfMemory, type Place } from "../errors.js";
import { readLosses, type Loss } from "../losses.js";
import { readDatum, withDatum, type Datum } from "./datum.js";
import { toEvents, type StoryEvent } from "./events.js";

const [GLOBALS, PERSISTENT, STATES] = [0, 1, 2];

/** One playthrough of a script, a work or a Lattice story. It never waits: ask for each event when you are ready. */
export class Story implements Iterable<StoryEvent> {
  readonly #handle: Handle;
  readonly #wasm: Wasm;
  /** What is left of the latest event of C. */
  #pending: StoryEvent[] = [];
  #answers = 0;
  readonly #guard: (run: () => number) => number;

  /** @internal A scene's story acts on its world as it runs, which the world does under its own guard. */
  constructor(handle: Handle, guard = (run: () => number) => run()) {
    this.#guard = guard;
    this.#handle = handle;
    this.#wasm = handle.wasm;
  }

  get #self(): number {
    return this.#handle.address;
  }

  get id(): string {
    return this.#wasm.text("codex_story_id", this.#self) ?? "";
  }

  get title(): string | undefined {
    return this.#wasm.text("codex_story_title", this.#self);
  }

  /** The last label that was passed, or `""`. */
  get label(): string {
    return this.#wasm.text("codex_story_label", this.#self) ?? "";
  }

  /** Where the script ran out of steps, or else the place of the latest event. */
  get place(): Place | undefined {
    const place = readOut(this.#wasm, CodexPlace, (out) => this.#wasm.call("codex_story_place", out, this.#self));
    return place.file ? place : undefined;
  }

  /** Runs to the next event. A script that loops for ever never gives one. */
  next(): StoryEvent;
  /** Gives `undefined` once the script has made that many jumps and calls with no event. Call it again to go on. */
  next(steps: number): StoryEvent | undefined;
  next(steps = 0): StoryEvent | undefined {
    const self = this.#self;
    if (!this.#pending.length) {
      const address = this.#guard(() => this.#wasm.call("codex_story_next_within", self, BigInt(steps)));
      const raw = readAt(this.#wasm, CodexEvent, address);
      this.#pending = raw ? toEvents(this.#wasm, self, raw) : [];
    }
    return this.#pending.shift();
  }

  /** The events up to and including the end, an error, or a choice or a battle that the loop's body does not answer. */
  *[Symbol.iterator](): Iterator<StoryEvent> {
    for (;;) {
      const event = this.next();
      const answers = this.#answers;
      yield event;
      if (event.kind === "end" || event.kind === "error") return;
      if ((event.kind === "choice" || event.kind === "battle") && answers === this.#answers) return;
    }
  }

  #answer(accepted: boolean, problem: string): void {
    if (!accepted) throw new CodexError("refused", problem);
    this.#answers++;
    this.#pending = [];
  }

  /** Answers the waiting choice. Options count from 0, as they are shown. */
  choose(option: number): void {
    const accepted = option === option >>> 0 && this.#wasm.test("codex_story_choose", this.#self, option);
    this.#answer(accepted, `no choice is waiting that has an option ${option}`);
  }

  battle(won: boolean): void {
    this.#answer(this.#wasm.test("codex_story_battle", this.#self, won), "no battle is waiting");
  }

  /** Goes on at a label, as `jump` does. */
  jump(label: string): void {
    this.#answer(this.#wasm.test("codex_story_jump", this.#self, label), `the story cannot go on at \`${label}\``);
  }

  /** The languages that the story has translations in. */
  get languages(): string[] {
    return this.#wasm.texts("codex_story_language_name", this.#self);
  }

  /** `undefined` is the source's. A change holds from the next line on, and at once for a waiting choice. */
  get language(): string | undefined {
    return this.#wasm.text("codex_story_language", this.#self);
  }

  set language(language: string | undefined) {
    if (!this.#wasm.test("codex_story_set_language", this.#self, language))
      throw new CodexError("refused", `the story has no language \`${language}\``);
  }

  /** A name, a title or a label by the id of its line, such as `pool/search`. */
  text(id: string): string | undefined {
    return this.#wasm.text("codex_story_text", this.#self, id);
  }

  /** The events that put an empty stage and window into their present state, without transitions. */
  stage(): StoryEvent[] {
    const wasm = this.#wasm;
    return wasm.borrow(word.size, (count) => {
      const events = wasm.call("codex_story_stage", this.#self, count) || outOfMemory();
      return readArray(wasm, CodexEvent, events, word.read(wasm, count)).flatMap((it) =>
        toEvents(wasm, this.#self, it),
      );
    });
  }

  /** A copy of a variable, or `undefined` if it is unassigned. A persistent one is named `p.NAME`. */
  get(name: string): Datum | undefined {
    const raw = findOut(this.#wasm, CodexDatum, (out) => this.#wasm.test("codex_story_get", this.#self, name, out));
    return raw && readDatum(this.#wasm, raw);
  }

  set(name: string, value: Datum): void {
    if (!withDatum(this.#wasm, this.#self, value, (at) => this.#wasm.test("codex_story_set", this.#self, name, at)))
      throw new CodexError("refused", `the story has no variable \`${name}\``);
  }

  /** The assigned variables, as JSON would hold them. */
  get variables(): Record<string, Datum> {
    return this.#json(GLOBALS);
  }

  /** The `p.` variables, without that prefix. Setting this sets each of those that it names. */
  get persistent(): Record<string, Datum> {
    return this.#json(PERSISTENT);
  }

  set persistent(variables: Record<string, Datum>) {
    for (const [name, value] of Object.entries(variables)) this.set(`p.${name}`, value);
  }

  /** The ids of Lattice's active states. */
  get states(): string[] {
    return this.#json<string[] | null>(STATES) ?? [];
  }

  /** `undefined` if there is no such state. */
  state(id: string): boolean | undefined {
    return findOut(this.#wasm, bool, (out) => this.#wasm.test("codex_story_state", this.#self, id, out));
  }

  /** Activating a state leaves the rest of its group inactive. */
  setState(id: string, active: boolean): void {
    if (!this.#wasm.test("codex_story_set_state", this.#self, id, active))
      throw new CodexError("refused", `the story has no state \`${id}\``);
  }

  #json<T>(which: number): T {
    const json = this.#wasm.text("codex_story_json", this.#self, which);
    if (json === undefined) throw new CodexError("failed", "the variables are too large or too deep for JSON");
    return JSON.parse(json) as T;
  }

  /** The whole state at the latest event. There is none after the end, an error, a `jump` or running out of steps. */
  snapshot(): Uint8Array {
    return this.#wasm.bytes((start, size) => {
      if (!this.#wasm.test("codex_story_snapshot", this.#self, start, size))
        throw new CodexError("refused", "the story cannot be saved here", this.place);
    });
  }

  /** What the snapshot that this story came from held, and the story no longer has. */
  get losses(): Loss[] {
    return readLosses(this.#wasm, "codex_story_loss", this.#self);
  }

  /** Frees its memory. The story of a scene needs no such call. */
  dispose(): void {
    this.#handle.dispose();
  }
}
