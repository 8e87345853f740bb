/** The players' ways of making elements, in which users' text stays text, and a few more. */
import { type Child, fill, h } from "../../player/common/dom.js";

export { fill, h, svg } from "../../player/common/dom.js";
export { download } from "../../player/common/files.js";

/** Gives a list these values and labels, and selects one. A list that has them already is not rebuilt, so it stays open. */
export function setOptions(select: HTMLSelectElement, options: [string, string][], selected: string): void {
  const present = [...select.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(present) !== JSON.stringify(options))
    fill(select, ...options.map(([value, label]) => h("option", { value }, label)));
  select.value = selected;
}

/** Shows what stands between backticks as code, which is the only mark in the compiler's messages. */
export function withCode(text: string): Child[] {
  return text.split(/`([^`\n]*)`/).map((part, i) => (i % 2 ? h("code", {}, part) : part));
}
