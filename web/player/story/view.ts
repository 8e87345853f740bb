// The elements of a story's screen, and what the reader does with them.
import type { Place } from "../../runtime/index.js";
import { arrowKeys, button, fill, h, type Child } from "../common/dom.js";
import { isJapanese } from "../common/language.js";
import type { Shell } from "../common/shell.js";
import type { Mode } from "./pace.js";
import { STORY_WORDS, type StoryWords } from "./words.js";

export interface Controls {
  advance(): void;
  toggle(mode: Mode): void;
  openBacklog(): void;
  openSaves(): void;
  openSettings(): void;
  downloadRoute?: () => void;
}

export class View {
  readonly element = h("div", { class: "reader", tabindex: -1 });
  readonly #next = button("", () => this.controls.advance(), { class: "next", "data-home": true });
  readonly #window = h("div", { class: "window" });
  readonly #prompt = h("div", {
    class: "prompt",
    role: "group",
    tabindex: -1,
    "data-home": true,
    hidden: true,
    onkeydown: arrowKeys,
  });
  readonly #toolbar = h("div", { class: "toolbar", role: "group" });
  readonly #place = h("span");
  readonly #debug = h("div", { class: "debug" });
  readonly #sheet = h("div", { class: "sheet" }, this.#window, this.#prompt);
  #scrolling = 0;

  constructor(
    readonly shell: Shell,
    readonly controls: Controls,
  ) {
    this.element.onkeydown = (event) => this.#onKey(event);
    this.element.onclick = (event) => {
      const isSelecting = getSelection()?.type === "Range";
      if (!isSelecting && !(event.target as Element).closest("button, .prompt, .debug")) controls.advance();
    };
    // A click on a control leaves the focus where it was, so that the space bar still turns the page. A quick second
    // click is for the next page, and must not select a word.
    this.element.onmousedown = (event) => {
      if (event.detail > 1 || this.#toolbar.contains(event.target as Node)) event.preventDefault();
    };
  }

  get words(): StoryWords {
    return STORY_WORDS[this.shell.language];
  }

  assemble(stage: HTMLElement, pages: HTMLElement): void {
    fill(this.#window, h("div", { class: "text" }, pages), this.#next);
    fill(
      this.element,
      this.shell.options.debug && this.#debug,
      h("div", { class: "scene" }, stage, this.#sheet, this.#toolbar),
    );
    this.label("manual");
  }

  /** Draws the controls in the present language. */
  label(mode: Mode): void {
    const { words, controls } = this;
    const toggle = (it: "auto" | "skip"): Child =>
      button(words[it], () => controls.toggle(it), { "aria-pressed": mode === it, "data-key": it });
    this.#next.ariaLabel = words.next;
    this.#toolbar.ariaLabel = words.controls;
    this.shell.redraw(this.#toolbar, [
      button(words.backlog, () => controls.openBacklog(), { "data-key": "backlog" }),
      toggle("auto"),
      toggle("skip"),
      button(words.saves, () => controls.openSaves(), { "data-key": "saves" }),
      button(words.settings, () => controls.openSettings(), { "data-key": "settings" }),
    ]);
    const route =
      controls.downloadRoute &&
      button(words.routeTest, controls.downloadRoute, { class: "place", "data-key": "route" });
    this.shell.redraw(this.#debug, [this.#place, route]);
  }

  /** The classes that the style sheet goes by. */
  set(state: "staged" | "waiting" | "blank" | "stale", holds: boolean): void {
    this.element.classList.toggle(state, holds);
  }

  setLanguage(language: string | undefined): void {
    this.#sheet.lang = language ?? "";
  }

  showPlace(place: Place | undefined): void {
    if (place && this.shell.options.debug) fill(this.#place, this.shell.place(place));
  }

  /** The focus goes to the group and not to an option, so that a key that is held down chooses nothing. */
  ask(heading: string | undefined, labels: string[], onAnswer: (option: number) => void): void {
    const options = labels.map((label, at) =>
      button(label, () => onAnswer(at), { class: "option", lang: isJapanese(label) ? "ja" : undefined }),
    );
    this.prompt(heading ?? this.words.choices, heading && h("h2", {}, heading), options);
    this.shell.announce(labels.map((label, at) => `${at + 1}. ${label}`).join("\n"));
  }

  /** Shows a choice or an ending, in place of the Next button. */
  prompt(name: string, ...content: Child[]): void {
    this.#prompt.ariaLabel = name;
    this.#swap(true, content);
  }

  endPrompt(): void {
    this.#swap(false, []);
  }

  #swap(isAsking: boolean, content: Child): void {
    const hadFocus =
      !this.shell.focused || this.#sheet.contains(this.shell.focused) || this.shell.focused === this.element;
    fill(this.#prompt, content);
    this.#prompt.hidden = !isAsking;
    this.#next.hidden = isAsking;
    this.element.classList.toggle("asking", isAsking);
    if (hadFocus) this.focus();
    this.scrollToEnd();
  }

  focus(): void {
    this.shell.focus(this.#next.hidden ? this.#prompt : this.#next);
  }

  /** Once a frame, since measuring after every piece of a replay would take most of its time. */
  scrollToEnd(): void {
    this.#scrolling ||= requestAnimationFrame(() => {
      this.#scrolling = 0;
      const scroller = this.element.classList.contains("staged") ? this.#window.firstElementChild : this.#sheet;
      scroller?.scrollTo({ top: scroller.scrollHeight });
    });
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { controls } = this;
    const key = event.key.toLowerCase();
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (/^[1-9]$/.test(key) && !event.repeat)
      this.#prompt.querySelectorAll<HTMLElement>(".option")[Number(key) - 1]?.click();
    else if ((key === "enter" || key === " ") && !isOnButton) controls.advance();
    else if (key === "a") controls.toggle("auto");
    else if (key === "s") controls.toggle("skip");
    else if (key === "b") controls.openBacklog();
    else if (key === "escape") controls.openSettings();
    else if (key.startsWith("arrow") && event.target === this.element) this.focus();
    else return;
    event.preventDefault();
  }
}
