// A way through a story: following one again, and writing it as a route test.
import type { Datum, Story, StoryEventOf, StoryImage } from "../../runtime/index.js";

export interface Route {
  /** For each choice, an option's Lattice id, its label in the source's language, or its number as shown. */
  readonly choices: readonly (string | number)[];
  /** Whether each battle was won. */
  readonly battles?: readonly boolean[];
  readonly seed?: number;
  /** The `p.` variables at the start. */
  readonly persistent?: Readonly<Record<string, Datum>>;
  /** The states of a Lattice story that are taken to be true at the start. */
  readonly states?: readonly string[];
  /** How many waits to pass after the last answer. Without it, all up to the next question are passed. */
  readonly waits?: number;
}

export type Question = StoryEventOf<"choice" | "battle">;

export function startRoute(image: StoryImage, route: Route): Story {
  const story = image.start(route.seed);
  story.persistent = route.persistent ?? {};
  for (const id of route.states ?? []) if (story.state(id) !== undefined) story.setState(id, true);
  return story;
}

/** The options of the waiting choice, in the source's language. */
function sourceOptions(story: Story): StoryEventOf<"choice">["options"] {
  const { language } = story;
  story.language = undefined;
  const event = story.next();
  story.language = language;
  return event.kind === "choice" ? event.options : [];
}

/** The route, and then this answer to the waiting question. A battle is won by answer 0. */
export function extendRoute(route: Route, story: Story, question: Question, answer: number): Route {
  if (question.kind === "battle") return { ...route, battles: [...(route.battles ?? []), answer === 0] };
  const options = sourceOptions(story);
  const { label, id } = options[answer];
  const isFirst = options.findIndex((it) => it.label === label) === answer;
  return { ...route, choices: [...route.choices, id ?? (isFirst ? label : answer)] };
}

/** Gives a route's answers in turn, for as long as they fit the story. */
export class Replay {
  readonly #choices: (string | number)[];
  readonly #battles: boolean[];
  #waits: number;

  constructor(route: Route) {
    this.#choices = [...route.choices].reverse();
    this.#battles = [...(route.battles ?? [])].reverse();
    this.#waits = route.waits ?? Infinity;
  }

  passesWait(): boolean {
    return this.#choices.length > 0 || this.#battles.length > 0 || this.#waits-- > 0;
  }

  answer(story: Story, question: Question): number | undefined {
    if (question.kind === "battle") {
      const won = this.#battles.pop() ?? (this.#choices.length ? true : undefined);
      return won === undefined ? undefined : Number(!won);
    }
    const wanted = this.#choices.pop();
    if (wanted === undefined) return undefined;
    const options = sourceOptions(story);
    const byId = options.findIndex(({ id }, index) => id === wanted || index === wanted);
    const found = byId >= 0 ? byId : options.findIndex(({ label }) => label === wanted);
    return found >= 0 ? found : undefined;
  }
}

export function answer(story: Story, question: Question, option: number): void {
  if (question.kind === "choice") story.choose(option);
  else story.battle(option === 0);
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

function word(name: string): string {
  return /^[^\s"#][^\s#]*$/.test(name) ? name : quoted(name);
}

/** `codexc test` stops a story at these too. */
const MOST_EVENTS = 2_000_000;
const MOST_STEPS = 200_000_000;

/**
 * The route as a `.scenario` file. It is played again from the top, which gives each option's own label, and the ending
 * even where a save was loaded on the way. If the story has since been edited, the test goes as far as the route fits.
 */
export function routeTest(image: StoryImage, name: string, route: Route): string {
  const lines = [`story ${word(name)}`, `seed ${route.seed ?? 0}`];
  for (const [key, value] of Object.entries(route.persistent ?? {})) {
    if (typeof value !== "object") lines.push(`set p.${key} ${typeof value === "string" ? quoted(value) : value}`);
    else if (value) lines.push(`# p.${key} held an array or an object, which a test cannot set.`);
  }
  if (route.battles?.length) lines.push(`battle ${route.battles.map((won) => (won ? "win" : "lose"))}`);
  const story = startRoute(image, route);
  const replay = new Replay(route);
  for (let count = 0, event; count < MOST_EVENTS && (event = story.next(MOST_STEPS)); count++) {
    if (event.kind === "end") lines.push(`expect ending ${word(event.ending)}`);
    // A test runs its story only as far as some line needs, so one that reproduces an error has to ask for something.
    if (event.kind === "error") lines.push(`# The story failed here.`, `expect ending ""`);
    if (event.kind === "end" || event.kind === "error") break;
    if (event.kind !== "choice" && event.kind !== "battle") continue;
    const option = replay.answer(story, event);
    if (event.kind === "choice") {
      const labels = event.options.map(({ label }) => label);
      if (option === undefined) lines.push(...labels.map((label) => `expect offered ${quoted(label)}`));
      else lines.push(`choose ${labels.indexOf(labels[option]) === option ? quoted(labels[option]) : option}`);
    }
    if (option === undefined) break;
    answer(story, event, option);
  }
  story.dispose();
  return `${lines.join("\n")}\n`;
}
