import type { Route } from "../../player/index.js";
import { nameOf, type Place } from "../project/files.js";
import { labelledButton } from "../ui/buttons.js";
import { fill, h, withCode } from "../ui/dom.js";
import { words } from "../words/index.js";
import type { Needs, Report } from "./jobs.js";

const MOST_IN_A_ROW = 40;

/** A witness is found with seed 0, as `codexc play` has by default. */
function routeOf(choices: number[], needs?: Needs | null, states?: string[]): Route {
  const battles = needs?.battle ? `${needs.battle}`.split(",").map((result) => result === "win") : undefined;
  return { choices, battles, persistent: needs?.persist, states, seed: 0 };
}

/** What the proof has found, with a button for each witness. */
export class Verdict {
  readonly element = h("div", { class: "tray verdict", "aria-live": "polite" });

  constructor(
    private readonly play: (route: Route) => void,
    private readonly goTo: (place: Place) => void,
  ) {}

  /** The last verdict stays, faded, so that the pane does not jump at every key. */
  showPending(): void {
    this.element.ariaBusy = "true";
    if (!this.element.firstChild) fill(this.element, h("p", { class: "summary" }, words.proving));
  }

  say(text: string): void {
    this.element.ariaBusy = "false";
    fill(this.element, h("p", { class: "summary unknown" }, text));
  }

  show(report: Report): void {
    const { verdict, witness } = report;
    const failure =
      witness !== null &&
      labelledButton("play", words.playFailure, () => this.play(routeOf(witness, report.witness_needs, report.world)));
    const unseen = [
      ...(report.never_shown ?? []).map((place) =>
        h("button", { onclick: () => this.goTo(place) }, `${nameOf(place.file)}:${place.line}`),
      ),
      ...(report.never_eligible ?? []).map((name) => h("span", { class: "chip" }, name)),
    ];
    this.element.ariaBusy = "false";
    fill(
      this.element,
      h("p", { class: `summary ${verdict}` }, h("span", {}, ...withCode(words.verdicts[verdict])), failure),
      row(
        words.endings,
        (report.endings ?? []).map((ending) => this.endingOf(report, ending)),
      ),
      row(words.neverShown, unseen),
    );
  }

  reset(): void {
    fill(this.element);
  }

  private endingOf(report: Report, ending: string): HTMLElement {
    const label = ending || words.unnamedEnding;
    const witness = report.witnesses?.[ending];
    if (!witness) return h("span", { class: "chip" }, label);
    const button = labelledButton("play", label, () => this.play(routeOf(witness, report.needs?.[ending])));
    button.ariaLabel = button.title = words.playTo(label);
    return button;
  }
}

function row(heading: string, items: HTMLElement[]): HTMLElement | false {
  const more = items.length > MOST_IN_A_ROW && words.more(items.length - MOST_IN_A_ROW);
  return items.length > 0 && h("p", { class: "chips" }, h("b", {}, heading), ...items.slice(0, MOST_IN_A_ROW), more);
}
