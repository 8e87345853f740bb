import { h, type Child } from "../common/dom.js";
import { isJapanese } from "../common/language.js";

export interface Paragraph {
  speaker?: string;
  text: string;
  /** The id of its voice clip. */
  voice?: string;
  /** It is the option that the reader took. */
  isAnswer?: boolean;
}

/** What the window holds between two clearings. */
export type Page = Paragraph[];

const MOST_PAGES = 300;
const MOST_PARAGRAPHS = 200;
const MOST_CHARACTERS = 20_000;

export function paragraphElement({ speaker, isAnswer, text }: Paragraph, content: Child): HTMLElement {
  const lang = isJapanese(text) ? "ja" : undefined;
  return h(
    "p",
    { class: isAnswer ? "answer" : undefined, lang },
    speaker && h("b", { class: "speaker" }, speaker),
    content,
  );
}

/** The text so far. Over a stage only the last page is seen; without one, they all are. */
export class Transcript {
  readonly element = h("div", { class: "pages" });
  readonly #pages: Page[] = [];
  /** The last page has been cleared. It stays in sight until the next text, so that a choice has its question. */
  #isTurned = true;
  /** The end of the last paragraph. What is not typed yet is there but unseen, so no word jumps to another line. */
  #typed = new Text();
  #untyped = h("span", { class: "untyped" });

  constructor(earlier: readonly Page[]) {
    for (const page of earlier) {
      for (const paragraph of page) this.#begin({ ...paragraph });
      this.turn();
    }
  }

  get pages(): readonly Page[] {
    return this.#pages;
  }

  /** Those that have been cleared. A restored story gives the other again by itself. */
  get turnedPages(): readonly Page[] {
    return this.#isTurned ? this.#pages : this.#pages.slice(0, -1);
  }

  get isTurned(): boolean {
    return this.#isTurned;
  }

  turn(): void {
    this.#isTurned = true;
  }

  /** Takes back the page that is open, so that it can be given again in another language. */
  retract(): void {
    if (this.#isTurned) return;
    this.#pages.pop();
    this.element.lastChild?.remove();
    this.#isTurned = true;
  }

  #begin(paragraph: Paragraph): Paragraph {
    if (this.#isTurned || this.#pages[this.#pages.length - 1].length === MOST_PARAGRAPHS) {
      this.#pages.push([]);
      this.element.append(h("div", { class: "page" }));
      this.#isTurned = false;
    }
    if (this.#pages.length > MOST_PAGES) {
      this.#pages.shift();
      this.element.firstChild?.remove();
    }
    this.#pages[this.#pages.length - 1].push(paragraph);
    this.#typed = new Text(paragraph.text);
    this.#untyped = h("span", { class: "untyped" });
    this.element.lastElementChild?.append(paragraphElement(paragraph, [this.#typed, this.#untyped]));
    return paragraph;
  }

  /** Adds text that `type` has yet to show. Another speaker, or another voice clip, begins a paragraph. */
  add(text: string, speaker?: string, voice?: string): void {
    const last = this.#isTurned ? undefined : this.#pages.at(-1)?.at(-1);
    const goesOn = last && !last.isAnswer && last.speaker === speaker && !voice && last.text.length < MOST_CHARACTERS;
    const paragraph = goesOn ? last : this.#begin({ speaker, text: "", voice });
    const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
    paragraph.text += shown;
    this.#untyped.textContent += shown;
    if (isJapanese(shown)) this.#untyped.parentElement?.setAttribute("lang", "ja");
  }

  addBreak(): void {
    const last = this.#isTurned ? undefined : this.#pages.at(-1)?.at(-1);
    if (!last || last.isAnswer) return;
    this.add("\n", last.speaker);
    this.type(Infinity);
  }

  addAnswer(label: string): void {
    const wasTurned = this.#isTurned;
    this.#isTurned = !this.#pages.length;
    this.#begin({ text: label, isAnswer: true });
    this.#isTurned = wasTurned;
  }

  /** Shows so many more characters. False once there are none left. */
  type(count: number): boolean {
    const rest = [...(this.#untyped.textContent ?? "")];
    this.#typed.appendData(rest.splice(0, count).join(""));
    this.#untyped.textContent = rest.join("");
    return rest.length > 0;
  }
}
