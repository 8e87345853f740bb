// The screens before and after a game.
import { arrowKeys, button, h, select, type Child } from "../common/dom.js";
import { randomSeed } from "../common/options.js";
import type { Shell } from "../common/shell.js";
import type { Beginning } from "./beginnings.js";
import { dayOf, type Names } from "./names.js";
import { art, entryElement } from "./parts.js";
import type { Session } from "./session.js";

export interface Title {
  readonly title: string;
  readonly characters: readonly string[];
  readonly places: readonly (string | undefined)[];
  readonly hasIsland: boolean;
  /** The Continue button, if there is an autosave; and the rest of the menu. */
  readonly resume: Child;
  readonly menu: Child;
  begin(beginning: Beginning, seed: number): void;
}

export function titleScreen(
  shell: Shell,
  names: Names,
  { title, characters, places, hasIsland, resume, menu, begin }: Title,
): HTMLElement {
  const { words } = names;
  let place = places.at(0);
  const seed = h("input", { type: "number", min: 0, max: 2 ** 32 - 1, value: shell.options.seed ?? randomSeed() });
  const seedField = h(
    "label",
    { class: "field", hidden: !hasIsland || place !== undefined },
    h("span", {}, words.seed),
    seed,
  );
  const start = (character?: string): void => begin({ character, place }, seed.valueAsNumber >>> 0);
  const cards = characters.map((type) => {
    const face = [
      art(shell.options.assets, names, type),
      h("b", {}, names.type(type)),
      h("span", {}, names.text(type, "description")),
    ];
    return h(
      "li",
      {},
      button(face, () => start(type), { class: "hero" }),
    );
  });
  const placeList =
    places.length > 1 &&
    select(
      words.startAt,
      places.map((it) => [it, it ? names.type(it) : words.island]),
      place,
      (it) => {
        place = it;
        seedField.hidden = !hasIsland || it !== undefined;
      },
    );
  const choice = cards.length
    ? h("section", { class: "heroes" }, h("h2", {}, words.chooseCharacter), h("ul", { onkeydown: arrowKeys }, cards))
    : button(shell.words.start, () => start(), { class: "primary" });
  return h(
    "div",
    { class: "title cards" },
    h("h1", {}, title),
    resume && h("div", { class: "menu" }, resume),
    choice,
    h("div", { class: "menu" }, placeList, seedField, menu),
  );
}

export function endingScreen({ state, player, names, world, journal }: Session, buttons: Child): HTMLElement {
  const { words } = names;
  const cause =
    state === "died" &&
    player.destroyReason &&
    h("p", { class: "cause" }, names.word("destroy_reason", player.destroyReason));
  const last = h(
    "ol",
    { class: "last-entries" },
    journal.slice(-3).map((it) => entryElement(it, names)),
  );
  const heading = h(
    "div",
    { role: "alert" },
    h("h1", {}, state === "died" ? words.died : words.escaped),
    cause,
    h("p", {}, words.lasted(dayOf(world.now))),
  );
  return h("div", { class: `title cards ${state}` }, heading, last, h("div", { class: "menu" }, buttons));
}
