import { h } from "./dom.js";

/** A row of buttons of which one is pressed. */
export class Tabs<Key extends string> {
  readonly element = h("div", { class: "tabs" });
  private readonly buttons = new Map<Key, HTMLButtonElement>();
  current: Key;

  /** The first starts as the current one, without a call of `onSelect`. */
  constructor(
    labels: Record<Key, string>,
    private readonly onSelect: (key: Key) => void,
  ) {
    const keys = Object.keys(labels) as Key[];
    for (const key of keys)
      this.buttons.set(key, h("button", { type: "button", onclick: () => this.select(key) }, labels[key]));
    this.element.append(...this.buttons.values());
    this.current = keys[0];
    this.mark();
  }

  select(key: Key): void {
    this.current = key;
    this.mark();
    this.onSelect(key);
  }

  private mark(): void {
    for (const [key, button] of this.buttons) button.ariaPressed = String(key === this.current);
  }
}
