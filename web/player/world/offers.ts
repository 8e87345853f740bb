// What the player can do with a card, whether from its menu or by dropping it somewhere.
import type { Action, Outcome, Refusal, WorldObject } from "../../runtime/index.js";
import type { Session } from "./session.js";
import { stackOf, stacksInSight } from "./sight.js";

export interface Offer {
  /** The same for the same offer after a redraw, so that it can keep the focus. */
  readonly key: string;
  readonly label: string;
  /** The other card, where there is one. */
  readonly partner?: string;
  /** For the journal. */
  readonly title: string;
  readonly description?: string;
  readonly minutes: number;
  readonly refusal?: Refusal;
  /** How many of the stack it could take at once. */
  readonly most: number;
  readonly hasGains: boolean;
  run(count: number): Outcome;
}

/** Where a card is dropped: on another card, on one of its slots, or on an empty cell of that. */
export interface Target {
  readonly object: WorldObject;
  readonly slot?: string;
  readonly cell?: number;
}

const DONE: Outcome = { ok: true, minutes: 0 };

/** An offer that is no more than its label and its command. */
export function plainOffer(label: string, title: string, run: () => Outcome | void): Offer {
  return { key: label, label, title, minutes: 0, most: 1, hasGains: false, run: () => run() ?? DONE };
}

export function menuOffers({ agent, names, player, place }: Session, object: WorldObject): Offer[] {
  const type = object.type.name;
  return agent.actions(object).map(({ kind, name, minutes, refusal }) => {
    const label = kind === "work" ? names.words.work : names.member(type, "interactions", name);
    return {
      key: `${kind} ${name}`,
      label,
      title: object === player || object === place ? label : names.words.pair(names.object(object), label),
      description: names.text(type, `interactions.${name}.description`),
      minutes,
      refusal,
      most: 1,
      hasGains: true,
      run: () => (kind === "work" ? agent.work(object) : agent.do(object, name)),
    };
  });
}

function dragOffer({ agent, names }: Session, object: WorldObject, target: WorldObject, action: Action): Offer {
  const type = (action.object ?? target).type.name;
  const label = names.member(type, "interactions", action.name);
  return {
    key: `drag ${action.name} ${target.id}`,
    label,
    partner: names.object(target),
    title: names.words.pair(`${names.object(object)} + ${names.object(target)}`, label),
    description: names.text(type, `interactions.${action.name}.description`),
    minutes: action.minutes,
    refusal: action.refusal,
    most: action.refusal ? 1 : agent.dropCount(object, target),
    hasGains: true,
    run: (count) => agent.drag(object, target, count),
  };
}

function putLabel({ names, player, place }: Session, owner: WorldObject, slot: string): string {
  const { words } = names;
  const isMain = owner.slot(slot)?.automatic && !owner.type.visibleSlots.includes(slot);
  if (owner === place && isMain) return words.putDown;
  if (owner === player) return isMain ? words.take : words.putIn(names.slot(slot));
  return words.putIn(owner.type.slots.length > 1 ? names.slotOf(owner, slot) : names.object(owner));
}

function putOffer(
  session: Session,
  object: WorldObject,
  { object: owner, cell }: Target,
  { name: slot, minutes, refusal }: Action,
): Offer {
  const { agent, names, world } = session;
  const ownName = names.putIn(slot);
  const label = ownName ?? putLabel(session, owner, slot);
  const run = (count: number): Outcome => {
    const others = stackOf(object)
      .filter((it) => it !== object)
      .slice(0, count - 1);
    const first = agent.put(object, owner, slot, cell === undefined ? undefined : { cell });
    let total = first.minutes;
    for (const other of first.ok ? others : []) {
      const outcome = world.hasScenes ? undefined : agent.put(other, owner, slot);
      total += outcome?.minutes ?? 0;
      if (!outcome?.ok) break;
    }
    return { ...first, minutes: total };
  };
  const most = refusal ? 1 : agent.dropCount(object, owner, slot);
  const partner = ownName && names.object(owner);
  return {
    key: `put ${slot} ${owner.id}`,
    label,
    partner,
    title: names.words.pair(names.object(object), label),
    minutes,
    refusal,
    most,
    hasGains: false,
    run,
  };
}

/** The rules run only the first `drag` that can run. If none can, the refusal with a reason says most. */
function firstDrag(actions: Action[]): Action[] {
  const drags = actions.filter(({ kind }) => kind === "drag");
  const first = drags.find((it) => !it.refusal) ?? drags.find((it) => it.refusal?.reason) ?? drags.at(0);
  return first ? [first] : [];
}

/** What that drop could mean, whether or not it is allowed. */
export function dropOffers(session: Session, object: WorldObject, target: Target): Offer[] {
  const { slot, cell } = target;
  if (slot !== undefined && object.parent === target.object && object.parentSlot === slot) {
    const label = session.names.words.moveTo;
    return cell === undefined ? [] : [plainOffer(label, "", () => object.reorder({ cell }))];
  }
  const actions = session.agent.drops(object, target.object);
  const puts = actions.filter(({ kind, name }) => kind === "put" && (slot === undefined || name === slot));
  return [
    ...(slot === undefined ? firstDrag(actions) : []).map((it) => dragOffer(session, object, target.object, it)),
    ...puts.map((it) => putOffer(session, object, target, it)),
  ];
}

/** Of the refused offers of one drop, the one that the player most likely meant. */
export function likeliest(offers: Offer[]): Offer | undefined {
  return offers.find((it) => it.refusal?.cause !== "type") ?? offers.at(0);
}

/** All that dragging the card could do, for those who do not drag. Refusals that no play could change are left out. */
export function allDropOffers(session: Session, object: WorldObject): { uses: Offer[]; moves: Offer[] } {
  const { place, player } = session;
  const partners = stacksInSight(place, player).flatMap((stack) => stack.find((it) => it !== object) ?? []);
  const targets = new Set([player, place, ...partners]);
  const offers = [...targets].flatMap((it) => dropOffers(session, object, { object: it }));
  const isWorthShowing = ({ refusal }: Offer): boolean => !["type", "bound", "itself"].includes(refusal?.cause ?? "");
  return { uses: offers.filter((it) => it.hasGains), moves: offers.filter((it) => !it.hasGains && isWorthShowing(it)) };
}
