import { h, type Child } from "../common/dom.js";
import { asNumber, parseObject } from "../common/json.js";
import type { Store } from "../common/store.js";
import type { StoryWords } from "./words.js";

/** Each is from 0 to 1. */
const DEFAULTS = { textSpeed: 0.5, autoSpeed: 0.5, music: 0.7, sounds: 0.8, voices: 1, skipsUnread: 0 };

/** What the reader has chosen, for one game. */
export class Settings {
  readonly values = { ...DEFAULTS };

  constructor(readonly store: Store) {
    const stored = parseObject(store.get("settings"));
    for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[])
      this.values[name] = Math.min(1, Math.max(0, asNumber(stored[name]) ?? DEFAULTS[name]));
  }

  /** At the fastest setting, text appears at once. */
  get charactersPerSecond(): number {
    return this.values.textSpeed === 1 ? Infinity : 12 * 16 ** this.values.textSpeed;
  }

  /** How long Auto lets the reader look at so many new characters. Japanese says more with each. */
  readingTime(characters: number, isJapanese: boolean): number {
    return (900 + characters * (isJapanese ? 80 : 35)) * 4 ** (0.5 - this.values.autoSpeed);
  }

  controls(words: StoryWords, hasSound: boolean, onChange: () => void): Child {
    const control = (name: keyof typeof DEFAULTS, attributes: Record<string, string | number | boolean>): Child => {
      const input = h("input", attributes);
      input.oninput = () => {
        this.values[name] = input.type === "checkbox" ? Number(input.checked) : input.valueAsNumber;
        this.store.set("settings", JSON.stringify(this.values));
        onChange();
      };
      return h("label", { class: "field" }, h("span", {}, words[name]), input);
    };
    const slider = (name: keyof typeof DEFAULTS): Child =>
      control(name, { type: "range", min: 0, max: 1, step: 0.05, value: this.values[name] });
    return [
      slider("textSpeed"),
      slider("autoSpeed"),
      hasSound && [slider("music"), slider("sounds"), slider("voices")],
      control("skipsUnread", { type: "checkbox", checked: this.values.skipsUnread > 0 }),
    ];
  }
}
