// All about the selected card, with all that can be done with it.
import type { Progress, WorldObject } from "../../runtime/index.js";
import { button, h, type Child } from "../common/dom.js";
import { needList } from "./crafting.js";
import { allDropOffers, menuOffers, plainOffer } from "./offers.js";
import { gauge, objectArt, offerList, row, type Context } from "./parts.js";
import { isShown, isVital, readAll } from "./readings.js";
import { cardSlots, stackOf } from "./sight.js";

function unfinished(context: Context, object: WorldObject, { recipe, step, supplied, isSupplied }: Progress): Child {
  const { names, agent } = context.session;
  const { words } = names;
  const title = (verb: string): string => names.words.pair(names.object(object), verb);
  const supply = plainOffer(words.supply, title(words.supply), () => agent.supply(object));
  return [
    h("h3", {}, words.step(step + 1, recipe.steps.length)),
    needList(recipe.steps[step].needs, names, supplied),
    offerList(context, [
      ...(isSupplied ? [] : [supply]),
      ...menuOffers(context.session, object),
      plainOffer(words.abandon, title(words.abandon), () => object.destroy()),
    ]),
  ];
}

function values(context: Context, object: WorldObject): { main: Child; more: Child } {
  const { names } = context.session;
  const isWanted = context.shell.options.debug ? () => true : isShown;
  const readings = readAll(object, names, (property) => isWanted(object, property, names));
  const isMain = readings.map(({ property }) => isVital(property) || property.tags.length > 0 || property.isSymbolic);
  const list = (main: boolean): Child => {
    const chosen = readings.filter((_, at) => isMain[at] === main);
    return (
      chosen.length > 0 &&
      h(
        "ul",
        { class: "gauges" },
        chosen.map((it) => gauge(it, object, names, !main || object === context.session.player)),
      )
    );
  };
  const more = list(false);
  return { main: list(true), more: more && h("details", {}, h("summary", {}, names.words.more), more) };
}

/** Things of one stack may differ in their values or their contents, so the player can go through them. */
function stackTurner(context: Context, object: WorldObject): Child {
  const stack = stackOf(object);
  const at = stack.indexOf(object);
  const label = `${context.session.names.words.nextInStack}: ${at + 1} / ${stack.length}`;
  const turn = (): void => context.select(stack[(at + 1) % stack.length]);
  return stack.length > 1 && button(`${at + 1} / ${stack.length} ›`, turn, { class: "quiet", "aria-label": label });
}

export function details(context: Context, object: WorldObject): Child {
  const { session, shell } = context;
  const { names, player, place } = session;
  const { words } = names;
  const { progress, type } = object;
  const isCard = object !== player && object !== place;
  const { uses, moves } = isCard ? allDropOffers(session, object) : { uses: [], moves: [] };
  const { main, more } = progress ? { main: undefined, more: undefined } : values(context, object);
  const description = names.text(type.name, "description");
  const close = button("×", () => context.select(undefined), { class: "dismiss", "aria-label": shell.words.close });
  return [
    h(
      "header",
      {},
      objectArt(context, object),
      h("h2", {}, names.object(object)),
      isCard && stackTurner(context, object),
      close,
    ),
    description && h("p", { class: "description" }, description),
    isCard && main,
    progress ? unfinished(context, object, progress) : offerList(context, menuOffers(session, object)),
    isCard ? cardSlots(object).map((slot) => row(context, object, slot)) : main,
    offerList(context, uses, words.useWith),
    offerList(context, moves, words.moveTo),
    more,
    shell.options.debug && shell.place(type.place),
  ];
}
