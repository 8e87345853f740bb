// Tells what each command did, by comparing what could be seen before it with what can be seen after.
import type { Gain, WorldObject } from "../../runtime/index.js";
import { rounded, type Names } from "./names.js";
import { hasAlerts, isShown, readAll, severity, type Reading } from "./readings.js";
import { stacksInSight } from "./sight.js";

export type Tone = "plain" | "gain" | "loss" | "alarm";

export interface Line {
  readonly tone: Tone;
  readonly text: string;
}

export interface Entry {
  /** The world's minutes when it was over. */
  readonly time: number;
  readonly title: string;
  readonly lines: readonly Line[];
}

export interface Situation {
  readonly place: WorldObject;
  /** Each object in sight, with its name. */
  readonly seen: ReadonlyMap<WorldObject, string>;
  readonly alerts: readonly Reading[];
}

export function observe(place: WorldObject, player: WorldObject, names: Names): Situation {
  const seen = new Map(
    stacksInSight(place, player)
      .flat()
      .map((it) => [it, names.object(it)]),
  );
  return { place, seen, alerts: readAll(player, names, hasAlerts) };
}

/** Equal lines become one, with their count. */
function tally(lines: Line[]): Line[] {
  const counts = new Map<string, [Line, number]>();
  for (const line of lines) counts.set(line.text, [line, (counts.get(line.text)?.[1] ?? 0) + 1]);
  return [...counts.values()].map(([line, count]) => (count > 1 ? { ...line, text: `${line.text} ×${count}` } : line));
}

function comingsAndGoings(before: Situation, after: Situation, names: Names): Line[] {
  if (before.place !== after.place) return [{ tone: "plain", text: names.words.arrived(names.object(after.place)) }];
  const lines: Line[] = [];
  for (const [object, name] of after.seen) {
    const oldName = before.seen.get(object);
    if (oldName !== name) lines.push({ tone: "gain", text: oldName ? `${oldName} → ${name}` : `+ ${name}` });
  }
  for (const [object, name] of before.seen)
    if (!after.seen.has(object)) lines.push({ tone: "loss", text: `− ${name}` });
  return lines;
}

/** Of other things than the character, only what is on a gauge is told. */
function gainLine({ object, property: name, amount }: Gain, names: Names): Line[] {
  const property = object.type.properties.find((it) => it.name === name);
  if (
    !property ||
    property.isSymbolic ||
    !(object.hasTag("character") ? isShown(object, property, names) : property.gauge)
  )
    return [];
  const text = `${names.member(object.type.name, "props", property.name)} ${amount < 0 ? "−" : "+"}${rounded(Math.abs(amount))}`;
  return [{ tone: "plain", text }];
}

function alertLines(before: Situation, after: Situation, names: Names): Line[] {
  return after.alerts.flatMap(({ property, alert, name, text }): Line[] => {
    const change = severity(alert) - severity(before.alerts.find((it) => it.property.name === property.name)?.alert);
    return change ? [{ tone: change > 0 ? "alarm" : "gain", text: names.words.pair(name, text) }] : [];
  });
}

/** There is no `after` if the character has left the world. */
export function tell(
  before: Situation,
  after: Situation | undefined,
  signals: Line[],
  gains: Gain[],
  names: Names,
): Line[] {
  const gained = gains.flatMap((gain) => gainLine(gain, names));
  return tally(
    after
      ? [...signals, ...comingsAndGoings(before, after, names), ...gained, ...alertLines(before, after, names)]
      : signals,
  );
}
