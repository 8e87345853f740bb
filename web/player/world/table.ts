import type { Slot, WorldObject } from "../../runtime/index.js";
import { button, h, type Child } from "../common/dom.js";
import type { Shell } from "../common/shell.js";
import { openRecipes } from "./crafting.js";
import { details } from "./details.js";
import { enableDragging } from "./dragging.js";
import type { Entry } from "./journal.js";
import { openMap } from "./map.js";
import { dayOf } from "./names.js";
import { menuOffers, plainOffer, type Offer } from "./offers.js";
import { entryElement, gauge, objectArt, offerList, row, type Context } from "./parts.js";
import { isShown, isVital, readAll, readFacts } from "./readings.js";
import type { Session } from "./session.js";
import { openSlots, stacksInSight, stacksOf } from "./sight.js";

export interface TableHost {
  /** Called after each command, to save, to play scenes and to see whether the game is over. */
  afterCommand(): void;
  openSaves(): void;
  openMenu(): void;
}

const WAITS = [15, 60, 240, 480];

/** The screen of a game in play. After each command it is drawn again from the world. */
export class Table implements Context {
  selected: WorldObject | undefined;
  readonly element = h("div", { class: "table" });
  readonly #top = h("header", { class: "top" });
  readonly #tools = h("nav", { class: "tools" });
  readonly #character = h("section", { class: "character-panel" });
  readonly #place = h("section", { class: "place-panel", tabindex: -1, "data-home": true });
  readonly #carried = h("div", { class: "carried" });
  readonly #details = h("section", { class: "details", tabindex: -1 });
  readonly #journal = h("section", { class: "journal" });
  readonly #latest = h("div", { class: "latest" });
  #isActing = false;

  constructor(
    readonly shell: Shell,
    readonly session: Session,
    readonly host: TableHost,
  ) {
    const board = h("div", { class: "board" }, this.#character, this.#place, this.#carried);
    this.element.append(this.#top, this.#tools, board, this.#latest, this.#details, this.#journal);
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.select(undefined));
    enableDragging(this, this.element, (why) => this.#explain(why));
  }

  /** The focus follows the selection into the details, and comes back to the card when they close. */
  select(object: WorldObject | undefined): void {
    const before = this.selected;
    this.selected = object;
    if (this.#isActing) return;
    this.draw();
    this.#details.scrollTop = 0;
    const card = this.element.querySelector<HTMLElement>(`.board [data-key="card ${(object ?? before)?.id}"]`);
    card?.scrollIntoView({ block: "nearest" });
    this.shell.focus(object ? this.#details : (card ?? this.#place));
  }

  perform(offer: Offer, count = 1): void {
    const { shell, session } = this;
    const [selected, place] = [this.selected, session.place];
    shell.closeDialogs();
    this.#isActing = true;
    try {
      const title = count > 1 ? `${offer.title} ×${count}` : offer.title;
      this.tell(session.act(title, () => offer.run(count), offer.hasGains));
    } catch (error) {
      shell.report(error);
    }
    this.#isActing = false;
    if (session.place !== place) for (const it of [this.#place, this.#place.parentElement]) it?.scrollTo(0, 0);
    this.host.afterCommand();
    if (this.selected && this.selected !== selected) this.select(this.selected);
  }

  tell(entry: Entry | undefined): void {
    if (entry)
      this.shell.announce([entry.title, ...entry.lines.map((it) => it.text)].join(". "), this.session.names.language);
  }

  #explain(why: string): void {
    const lines = [{ tone: "alarm" as const, text: why }];
    this.session.journal.push({ time: this.session.world.now, title: "", lines });
    this.tell(this.session.journal.at(-1));
    this.draw();
  }

  draw(): void {
    const { shell, session } = this;
    const { names, place, player, journal } = session;
    const isInSight = (it: WorldObject): boolean =>
      it === place || stacksInSight(place, player).some((stack) => stack.includes(it));
    if (this.selected && !isInSight(this.selected)) this.selected = undefined;
    const home = (): HTMLElement => (this.selected ? this.#details : this.#place);
    const redraw = (element: HTMLElement, content: Child): void => shell.redraw(element, content, home);
    this.element.classList.toggle("inspecting", this.selected !== undefined);
    this.#details.ariaLabel = this.selected ? names.object(this.selected) : null;
    this.#place.ariaLabel = names.object(place);
    redraw(this.#top, this.#clock());
    redraw(this.#tools, this.#toolButtons());
    redraw(this.#character, session.hasCharacter && this.#characterPanel());
    redraw(this.#place, this.#placePanel());
    redraw(this.#carried, session.hasCharacter && this.#rows(player));
    redraw(this.#details, this.selected ? details(this, this.selected) : h("p", { class: "detail" }, names.words.help));
    redraw(this.#journal, [h("h3", {}, names.words.journal), this.#entries(30)]);
    const latest = journal.at(-1);
    const summary = latest
      ? h("ul", {}, entryElement(latest, names))
      : h("span", { class: "detail" }, names.words.help);
    redraw(
      this.#latest,
      button(summary, () => shell.dialog(names.words.journal, this.#entries(Infinity)), { "data-key": "latest" }),
    );
  }

  get home(): HTMLElement {
    return this.#place;
  }

  #entries(most: number): Child {
    const { journal, names } = this.session;
    const entries = journal.slice(-most).reverse();
    return entries.length
      ? h(
          "ol",
          {},
          entries.map((it) => entryElement(it, names)),
        )
      : h("p", { class: "detail" }, names.words.noEntries);
  }

  #clock(): Child {
    const { world, names } = this.session;
    const facts = readFacts(world.root, names).map(({ text }) => text);
    return [
      h("p", { class: "clock" }, `${names.words.day(dayOf(world.now))} `, h("b", {}, names.time(world.now))),
      h("p", { class: "detail" }, facts.join(" · ")),
    ];
  }

  #toolButtons(): Child {
    const { agent, names, map, hasCharacter } = this.session;
    const tool = (key: "craft" | "wait" | "map" | "saves" | "menu", open: () => void): Child =>
      button(names.words[key], open, { "data-key": key });
    return [
      hasCharacter && agent.recipes().length > 0 && tool("craft", () => openRecipes(this)),
      tool("wait", () => this.#openWaits()),
      map && tool("map", () => openMap(this)),
      tool("saves", () => this.host.openSaves()),
      tool("menu", () => this.host.openMenu()),
    ];
  }

  /** The character's own ways of passing time, such as sleeping, come before plain waiting. */
  #openWaits(): void {
    const { session } = this;
    const { words } = session.names;
    const waits = WAITS.map((minutes) =>
      plainOffer(words.duration(minutes), words.wait, () => session.world.advance(minutes)),
    );
    const own = session.hasCharacter ? menuOffers(session, session.player) : [];
    const plain = h("div", { class: "waits" }, offerList(this, waits));
    this.shell.dialog(words.wait, offerList(this, own), plain, h("p", { class: "detail" }, words.waitHint));
  }

  /** The name of the place or of the character, which opens its details and takes drops as a card does. */
  #nameplate(object: WorldObject, ...more: Child[]): Child {
    const face = [
      objectArt(this, object),
      h("span", {}, h("span", { class: "name" }, this.session.names.object(object)), more),
    ];
    const attributes = {
      class: "nameplate",
      "data-object": object.id,
      "data-key": `card ${object.id}`,
      "aria-expanded": object === this.selected,
    };
    return h(
      "h2",
      {},
      button(face, () => this.select(object === this.selected ? undefined : object), attributes),
    );
  }

  #characterPanel(): Child {
    const { player, names } = this.session;
    const vitals = readAll(player, names, isVital);
    const readings = vitals.length
      ? vitals
      : readAll(player, names, (it) => it.range !== undefined && isShown(player, it, names));
    return [
      this.#nameplate(player),
      h(
        "ul",
        { class: "gauges" },
        readings.map((it) => gauge(it, player, names)),
      ),
    ];
  }

  #placePanel(): Child {
    const { place, names, world } = this.session;
    const outer = place.parent && place.parent !== world.root && names.words.inside(names.object(place.parent));
    const facts =
      place === world.root ? [] : readFacts(place, names).map(({ name, text }) => names.words.pair(name, text));
    const readings = readAll(place, names, (it) => it.range !== undefined && isShown(place, it, names));
    const heading = this.#nameplate(
      place,
      h("span", { class: "detail" }, [outer, ...facts].filter(Boolean).join(" · ")),
    );
    const gauges = h(
      "ul",
      { class: "gauges" },
      readings.map((it) => gauge(it, place, names)),
    );
    return [
      h("div", { class: "banner" }, heading, gauges, offerList(this, menuOffers(this.session, place))),
      this.#rows(place),
    ];
  }

  /** An empty row is shown only if the player could have something to put there. */
  #rows(owner: WorldObject): Child {
    const { world, player } = this.session;
    const isPortable = (name: string): boolean => {
      const { boundToOwner, tags } = world.image.type(name);
      return !boundToOwner && !tags.some((tag) => ["character", "fixture", "location"].includes(tag));
    };
    const isWorthShowing = (slot: Slot): boolean =>
      stacksOf(slot)
        .flat()
        .some((it) => it !== player) ||
      (slot.manual && world.image.typesMatching(slot.accepts).some(isPortable));
    const isScenery = (slot: Slot): number => Number(slot.name === "fixtures");
    const slots = openSlots(owner)
      .filter(isWorthShowing)
      .sort((a, b) => isScenery(b) - isScenery(a));
    return slots.map((slot) => row(this, owner, slot));
  }
}
