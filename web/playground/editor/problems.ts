import { nameOf, type Place } from "../project/files.js";
import { fill, h, withCode } from "../ui/dom.js";
import { words } from "../words/index.js";
import type { Problems } from "./client.js";
import { type Diagnostic, severityOf } from "./lsp.js";

const MOST_LISTED = 100;

/** All the project's diagnostics, under the editor. */
export class ProblemList {
  private readonly summary = h("summary");
  private readonly list = h("ul");
  readonly element = h(
    "details",
    { class: "problems", open: true, "aria-label": words.problems },
    this.summary,
    this.list,
  );

  constructor(private readonly goTo: (place: Place) => void) {}

  /** Those of the open file come first, with buttons for their fixes. */
  show(problems: Problems, open: string, buttonsOf: (diagnostic: Diagnostic) => HTMLElement[]): void {
    const files = [...problems].sort(([a], [b]) => Number(b === open) - Number(a === open));
    const all = files.flatMap(([file, diagnostics]) => diagnostics.map((diagnostic) => ({ file, diagnostic })));
    const errors = all.filter(({ diagnostic }) => severityOf(diagnostic) === "error").length;
    this.summary.textContent = all.length ? words.problemCount(errors, all.length - errors) : words.noProblems;
    this.summary.className = errors ? "error" : all.length ? "warning" : "sound";
    const items = all
      .slice(0, MOST_LISTED)
      .map(({ file, diagnostic }) => this.itemOf(file, diagnostic, file === open ? buttonsOf(diagnostic) : []));
    fill(this.list, ...items, all.length > MOST_LISTED && h("li", {}, words.more(all.length - MOST_LISTED)));
  }

  private itemOf(file: string, diagnostic: Diagnostic, buttons: HTMLElement[]): HTMLElement {
    const { line, character } = diagnostic.range.start;
    const onclick = () => this.goTo({ file, line: line + 1, column: character + 1 });
    const link = h("button", { class: "link", title: file, onclick }, `${nameOf(file)}:${line + 1}`);
    const message = h("p", {}, ...withCode(diagnostic.message), " ", h("small", {}, diagnostic.code));
    return h("li", { class: severityOf(diagnostic) }, link, h("div", {}, message, ...buttons));
  }
}
