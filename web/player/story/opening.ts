import type { StoryImage } from "../../runtime/index.js";
import { isJapanese } from "../common/language.js";

/** What can be told of a story before it is played. */
export interface Opening {
  readonly id: string;
  readonly languages: string[];
  readonly isJapanese: boolean;
  /** The id of its first background. */
  readonly background?: string;
  titleIn(language: string | undefined): string | undefined;
}

const MOST_EVENTS = 60;
const MOST_STEPS = 100_000;

/** Runs a playthrough of its own, unseen, as far as the first choice. */
export function readOpening(image: StoryImage): Opening {
  const story = image.start();
  const { id, languages } = story;
  let text = story.title ?? "";
  let background: string | undefined;
  for (let count = 0, event; count < MOST_EVENTS && (event = story.next(MOST_STEPS)); count++) {
    if (event.kind === "text") text += event.text.slice(0, 200);
    if (event.kind === "choice") text += event.options.map(({ label }) => label);
    if (event.kind === "command" && event.op === "BG_SET") background ??= String(event.fields.id);
  }
  const titles = new Map(
    [undefined, ...languages].map((language) => {
      story.language = language;
      return [language, story.title];
    }),
  );
  story.dispose();
  return { id, languages, isJapanese: isJapanese(text), background, titleIn: (language) => titles.get(language) };
}
