import { CodexError, type Place } from "../../runtime/index.js";
import base from "./base.shadow.css";
import { button, fill, h, type Child } from "./dom.js";
import { interfaceFor, type InterfaceLanguage } from "./language.js";
import type { PlayerOptions } from "./options.js";
import { COMMON_WORDS } from "./words.js";

export interface Dialog {
  readonly body: HTMLElement;
  close(): void;
}

/** Where the focus goes when what had it is closed: to a screen's own home, or to its first button. */
const HOME = "[data-home]:not([hidden]), button";

/** What surrounds either player: a shadow root with its styles, dialogs, notices, the focus and the screen reader. */
export class Shell {
  language: InterfaceLanguage;
  /** Called when a dialog opens, so that nothing goes on behind it. */
  onDialog?: () => void;

  readonly #host = h("div");
  readonly #root = this.#host.attachShadow({ mode: "open" });
  readonly #screen = h("div", { class: "screen" });
  readonly #notices = h("div", { class: "notices" });
  readonly #spoken = h("div", { class: "unseen", "aria-live": "polite", "aria-relevant": "additions" });
  readonly #frame = h("div", { class: "frame" }, this.#screen, this.#notices, this.#spoken);
  readonly #dialogs: { element: HTMLElement; close(): void }[] = [];
  readonly #life = new AbortController();
  #isActive: boolean;

  constructor(
    parent: HTMLElement,
    readonly options: PlayerOptions,
    styles: string[],
  ) {
    this.#frame.lang = this.language = options.interfaceLanguage ?? interfaceFor(navigator.language);
    this.#isActive = options.autofocus ?? false;
    this.#root.append(h("style", {}, base, styles), this.#frame);
    parent.append(this.#host);
    const notice = (event: Event): void => void (this.#isActive = event.composedPath().includes(this.#host));
    for (const name of ["focusin", "pointerdown"])
      document.addEventListener(name, notice, { capture: true, signal: this.#life.signal });
  }

  get words(): (typeof COMMON_WORDS)["en"] {
    return COMMON_WORDS[this.language];
  }

  /** Makes the interface follow the content's language, unless the options fix it. */
  follow(language: string | undefined): void {
    this.#frame.lang = this.language = this.options.interfaceLanguage ?? interfaceFor(language);
  }

  show(screen: HTMLElement, focused?: HTMLElement | null): void {
    this.closeDialogs();
    fill(this.#screen, screen);
    this.focus(focused);
  }

  /** The player may be one pane of a page, and then must not take the focus from another. */
  focus(element: HTMLElement | null | undefined): void {
    if (this.#isActive) element?.focus({ preventScroll: true });
  }

  get focused(): HTMLElement | null {
    return this.#root.activeElement as HTMLElement | null;
  }

  elementAt(x: number, y: number): Element | null {
    return this.#root.elementFromPoint(x, y);
  }

  /** Replaces an element's content. The focus goes to the new element with the same `data-key`, or else to `fallback`. */
  redraw(element: HTMLElement, content: Child, fallback: () => HTMLElement | null = () => element): void {
    const before = element.contains(this.focused) ? this.focused : null;
    fill(element, content);
    if (!before || before.isConnected) return;
    const keyed = [...element.querySelectorAll<HTMLElement>("[data-key]")];
    this.focus(keyed.find((it) => it.dataset.key === before.dataset.key) ?? fallback());
  }

  /** Has a screen reader say it. */
  announce(text: string, lang?: string): void {
    this.#spoken.append(h("p", { lang }, text));
    if (this.#spoken.childElementCount > 20) this.#spoken.firstChild?.remove();
  }

  /** A message that stays until it is closed. It replaces an earlier one of the same kind. */
  notify(kind: string, ...content: Child[]): void {
    this.withdraw(kind);
    const close = (): void => {
      this.withdraw(kind);
      this.focus(this.#top.querySelector<HTMLElement>(HOME));
    };
    const dismiss = button("×", close, { class: "dismiss", "aria-label": this.words.close });
    this.#notices.append(
      h("div", { class: "notice", role: "alert", "data-kind": kind }, h("div", {}, content), dismiss),
    );
  }

  withdraw(kind: string): void {
    this.#notices.querySelector(`[data-kind="${kind}"]`)?.remove();
  }

  get #top(): HTMLElement {
    return this.#dialogs.at(-1)?.element ?? this.#screen;
  }

  /** It is modal within the player alone, which the browser's own `<dialog>` cannot be. */
  dialog(title: string, ...content: Child[]): Dialog {
    this.onDialog?.();
    const below = this.#top;
    const opener = this.focused;
    const close = (): void => {
      if (!element.isConnected) return;
      while (this.#top !== element) this.#dialogs.at(-1)?.close();
      this.#dialogs.pop();
      element.remove();
      below.inert = false;
      this.focus(opener?.isConnected ? opener : below.querySelector<HTMLElement>(HOME));
    };
    const body = h("div", { class: "body", tabindex: -1 }, content);
    const dismiss = button("×", close, { class: "dismiss", "aria-label": this.words.close });
    const heading = h("header", {}, h("h2", {}, title), dismiss);
    const box = h("div", { class: "dialog", role: "dialog", "aria-modal": true, "aria-label": title }, heading, body);
    const element = h("div", { class: "backdrop", tabindex: -1 }, box);
    element.onclick = (event) => event.target === element && close();
    element.addEventListener("keydown", (event) => event.key === "Escape" && close());
    below.inert = true;
    this.#dialogs.push({ element, close });
    this.#notices.before(element);
    this.focus(body);
    return { body, close };
  }

  closeDialogs(): void {
    this.#dialogs[0]?.close();
  }

  confirm(question: string, verb: string, then: () => void): void {
    const agree = (): void => {
      dialog.close();
      then();
    };
    const buttons = [button(verb, agree, { class: "primary" }), button(this.words.cancel, () => dialog.close())];
    const dialog = this.dialog(question, h("div", { class: "buttons" }, buttons));
  }

  /** A file and a line, which can be clicked where the page wants that. */
  place(place: Place | undefined): Child {
    const { onPlace } = this.options;
    if (!place) return undefined;
    const text = `${place.file}:${place.line}`;
    return onPlace ? button(text, () => onPlace(place), { class: "place" }) : h("span", { class: "place" }, text);
  }

  /** Says what went wrong, unless it is only that the work was called off. */
  report(error: unknown): void {
    if (this.#life.signal.aborted || (error instanceof DOMException && error.name === "AbortError")) return;
    const place = error instanceof CodexError && this.place(error.place);
    this.notify(
      "failure",
      h("strong", {}, this.words.failed),
      h("p", {}, error instanceof Error ? error.message : String(error)),
      place,
    );
    if (!(error instanceof CodexError)) reportError(error);
  }

  dispose(): void {
    this.#life.abort();
    this.#host.remove();
  }
}
