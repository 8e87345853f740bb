// The small pieces that the table and its dialogs are made of.
import type { Slot, WorldObject } from "../../runtime/index.js";
import { arrowKeys, button, h, type Child } from "../common/dom.js";
import { lookUp, type Assets } from "../common/options.js";
import type { Shell } from "../common/shell.js";
import type { Entry } from "./journal.js";
import { rounded, type Names } from "./names.js";
import type { Offer } from "./offers.js";
import { isVital, readAll, severity, type Reading } from "./readings.js";
import type { Session } from "./session.js";
import { cardsOf, type Stack } from "./sight.js";

/** What every piece may need. */
export interface Context {
  readonly shell: Shell;
  readonly session: Session;
  readonly selected: WorldObject | undefined;
  select(object: WorldObject | undefined): void;
  perform(offer: Offer, count?: number): void;
}

/** Without a picture or an icon, a type has its first letter, on a colour that comes from its name. */
export function art(assets: Assets | undefined, names: Names, typeName: string, object?: WorldObject): HTMLElement {
  const type = names.image.type(typeName);
  const written = type.base ?? type.name;
  const url = lookUp(assets, object?.art ?? type.art) ?? lookUp(assets, type.art);
  const mark =
    names.icon(typeName) ?? [...(object?.hasTag("location") ? names.object(object) : names.type(written))][0];
  const element = h("span", { class: "art", "aria-hidden": true }, mark);
  element.style.setProperty("--hue", String([...written].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) % 360, 0)));
  if (url)
    element.replaceChildren(
      h("img", { src: url, alt: "", draggable: "false", onerror: () => element.replaceChildren(mark) }),
    );
  return element;
}

export function objectArt({ shell, session }: Context, object: WorldObject): HTMLElement {
  return art(shell.options.assets, session.names, object.type.name, object);
}

/** Where there are no alerts, a gauge warns when it is near a bad end. */
function toneOf({ property, share = 0, alert }: Reading): string {
  const isNearBadEnd = (property.gauge?.min === "bad" && share < 0.2) || (property.gauge?.max === "bad" && share > 0.8);
  return alert === "safe" && isNearBadEnd ? "caution" : alert;
}

function bar(share: number, tone: string): HTMLElement {
  const filled = h("span");
  filled.style.width = `${share * 100}%`;
  return h("span", { class: "bar", "data-alert": tone }, filled);
}

function inWords({ name, text, alert }: Reading, names: Names): string {
  return [names.words.pair(name, text), names.words.alerts[alert]].filter(Boolean).join(", ");
}

/** An alert has a sign as well as a colour. */
export function gauge(reading: Reading, object: WorldObject, names: Names, isFull = false): HTMLElement {
  const { name, text, share, alert, value, property } = reading;
  const type = object.type.name;
  const icon = names.icon(type, `props.${property.name}.icon`);
  const amount =
    value.range && share !== undefined ? `${rounded(value.effective)} / ${rounded(value.range.max)}` : undefined;
  const description = names.text(type, `props.${property.name}.description`);
  const sign =
    severity(alert) >= severity("caution") && h("span", { role: "img", "aria-label": names.words.alerts[alert] }, "▲ ");
  const shown = reading.stageName ? [text, isFull && amount && ` · ${amount}`] : (amount ?? text);
  return h(
    "li",
    { class: "gauge", "data-alert": toneOf(reading), title: isFull ? undefined : description },
    h("span", { class: "name" }, icon && h("span", { "aria-hidden": true }, `${icon} `), name),
    h("span", { class: "value" }, sign, shown),
    share !== undefined && bar(share, toneOf(reading)),
    isFull && description && h("span", { class: "detail" }, description),
  );
}

export function card(context: Context, stack: Stack): HTMLElement {
  const { names } = context.session;
  const object = stack.find((it) => it === context.selected) ?? stack[0];
  const name = names.object(object);
  const vitals = readAll(object, names, isVital);
  const worst = vitals.reduce<Reading | undefined>(
    (a, b) => (severity(b.alert) > severity(a?.alert) ? b : a),
    undefined,
  );
  const count = stack.length > 1 && `×${stack.length}`;
  const bars = vitals.filter((it) => it.property.gauge && it.share !== undefined).slice(0, 3);
  const face = [
    objectArt(context, object),
    count && h("span", { class: "count" }, count),
    worst &&
      h("span", { class: "flag", "data-alert": worst.alert }, worst.stageName ?? names.words.alerts[worst.alert]),
    h("span", { class: "name" }, name),
    h(
      "span",
      { class: "bars" },
      bars.map((it) => bar(it.share ?? 0, toneOf(it))),
    ),
  ];
  return button(face, () => context.select(object === context.selected ? undefined : object), {
    class: object.type.axis === "recipe" ? "card unfinished" : "card",
    "aria-label": [name, count, ...vitals.map((it) => inWords(it, names))].filter(Boolean).join(", "),
    "aria-expanded": object === context.selected,
    "data-key": `card ${object.id}`,
    "data-object": object.id,
    "data-type": object.type.name,
  });
}

/** A slot as a row of cards. The player's own character is not among them. */
export function row(context: Context, owner: WorldObject, slot: Slot): HTMLElement {
  const { names, player } = context.session;
  const title = names.slot(slot.name);
  const cells = slot.cells.flatMap(({ stack, accepts }, cell) => {
    const others = stack.filter((it) => it !== player);
    if (stack.length) return cardsOf(others).map((it) => h("li", {}, card(context, it)));
    const wanted =
      owner.type.axis === "recipe" ? names.match(accepts) : h("span", { class: "unseen" }, names.words.emptyCell);
    return [h("li", { class: "cell", "data-object": owner.id, "data-slot": slot.name, "data-cell": cell }, wanted)];
  });
  const room =
    slot.capacity < Infinity &&
    h("span", { class: "detail" }, `${Math.round((100 * slot.used) / (slot.capacity || 1))}%`);
  return h(
    "section",
    { class: "row", "aria-label": title, "data-object": owner.id, "data-slot": slot.name },
    h("h3", {}, title, room),
    cells.length ? h("ul", { onkeydown: arrowKeys }, cells) : h("p", { class: "detail" }, names.words.nothing),
  );
}

/** A refused offer stays in the order of the Tab key, with its reason, so that everybody can learn why. */
export function offerButton(context: Context, offer: Offer): HTMLElement {
  const { names } = context.session;
  const { label, partner, minutes, refusal, most, key, description } = offer;
  const face = [
    h("span", { class: "label" }, label, partner && h("span", { class: "detail" }, ` ${partner}`)),
    minutes > 0 && h("span", { class: "time" }, ` ${names.words.duration(minutes)}`),
    refusal && h("span", { class: "why" }, ` ${names.refusal(refusal)}`),
  ];
  const once = button(face, () => refusal || context.perform(offer), {
    "aria-disabled": refusal && true,
    "data-key": key,
    title: description,
  });
  const all = names.words.all(most);
  const whole =
    most > 1 &&
    button(all, () => context.perform(offer, most), {
      class: "all",
      "aria-label": names.words.pair(label, all),
      "data-key": `all ${key}`,
    });
  return h("li", { class: "offer" }, once, whole, context.shell.options.debug && context.shell.place(refusal?.place));
}

export function offerList(context: Context, offers: Offer[], heading?: string): Child {
  return (
    offers.length > 0 && [
      heading && h("h3", {}, heading),
      h(
        "ul",
        { class: "offers" },
        offers.map((it) => offerButton(context, it)),
      ),
    ]
  );
}

export function entryElement({ time, title, lines }: Entry, names: Names): HTMLElement {
  const heading = h("p", {}, h("span", { class: "time" }, `${names.time(time)} `), title);
  return h(
    "li",
    { class: "entry" },
    heading,
    lines.map(({ tone, text }) => h("span", { class: tone }, `${text} `)),
  );
}
