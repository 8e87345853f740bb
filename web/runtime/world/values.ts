// What a property of an object holds, and why.
import type { Place } from "../errors.js";
import type { Alert, Range } from "./declarations.js";
import type { WorldObject } from "./object.js";

export interface Value {
  /** With every modifier and base. Truth is 1 or 0, and an object is its id. */
  readonly effective: number;
  /** As it is stored. */
  readonly raw: number;
  /** The symbol or type that it stands for, if it is no plain number. */
  readonly symbol?: string;
  readonly stage?: string;
  readonly alert?: Alert;
  readonly range?: Range;
}

/** A `rate` is no part of the value: each tick adds it to the raw one. */
export type TermKind = "modify" | "weight" | "base" | "rate";

export interface Term {
  readonly kind: TermKind;
  readonly amount: number;
  /** The object that declares it, or that has the base. */
  readonly source?: WorldObject;
  /** The source's property that gives the amount, or whose stage declares it. */
  readonly property?: string;
  readonly stage?: string;
  readonly place?: Place;
}

/** A term of another value that depends on this one. */
export interface Influence {
  readonly kind: TermKind;
  readonly object?: WorldObject;
  readonly property: string;
  readonly amount: number;
  /** In which it holds. */
  readonly stage?: string;
  readonly active: boolean;
  readonly place?: Place;
}

/** As things stand: it counts the active `add`s, and neither transfers nor later changes of the rate. */
export interface Forecast {
  /** For each tick. */
  readonly rate: number;
  /** The end of the range that the raw value is heading for, and the ticks until it is there. */
  readonly bound?: number;
  readonly ticks: number;
}
