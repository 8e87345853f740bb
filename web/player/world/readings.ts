// The values of an object that a player is shown.
import type { Alert, Property, Value, WorldObject } from "../../runtime/index.js";
import { rounded, type Names } from "./names.js";

export interface Reading {
  readonly property: Property;
  readonly value: Value;
  readonly name: string;
  /** The symbol, the stage or the number, in words. */
  readonly text: string;
  readonly stageName?: string;
  /** How full its gauge is, from 0 to 1, if it has a range. */
  readonly share?: number;
  readonly alert: Alert;
}

const ALERTS: readonly Alert[] = ["safe", "watch", "caution", "danger", "fatal"];

export function severity(alert: Alert | undefined): number {
  return ALERTS.indexOf(alert ?? "safe");
}

export function hasAlerts(property: Property): boolean {
  return property.stages.some((stage) => stage.alert !== "safe");
}

/** It has a gauge or alerts, so it is meant to be seen at a glance. */
export function isVital(property: Property): boolean {
  return property.gauge !== undefined || hasAlerts(property);
}

export function isShown(object: WorldObject, property: Property, names: Names): boolean {
  return isVital(property) || property.tags.length > 0 || names.isNamed(object.type.name, property.name);
}

export function read(object: WorldObject, property: Property, names: Names): Reading {
  const value = object.read(property.name);
  const { effective, symbol, stage, range } = value;
  const stageName = stage && names.stage(stage);
  const text = symbol ? names.symbol(symbol) : (stageName ?? rounded(effective));
  const share =
    range && !symbol && range.max > range.min ? (effective - range.min) / (range.max - range.min) : undefined;
  return {
    property,
    value,
    name: names.member(object.type.name, "props", property.name),
    text,
    stageName,
    share: share === undefined ? undefined : Math.min(1, Math.max(0, share)),
    alert: value.alert ?? "safe",
  };
}

export function readAll(object: WorldObject, names: Names, wanted: (property: Property) => boolean): Reading[] {
  return object.type.properties.filter(wanted).map((property) => read(object, property, names));
}

/** Its symbols that have words, such as the weather. */
export function readFacts(object: WorldObject, names: Names): Reading[] {
  return readAll(object, names, (property) => property.isSymbolic).filter(
    ({ property, value }) => isShown(object, property, names) || names.isNamedSymbol(value.symbol ?? ""),
  );
}
