// What can be done in a world, and how it went.
import type { Place } from "../errors.js";
import type { WorldObject } from "./object.js";

/** What kind of refusal it is. docs/embedding/screens.md explains each. */
export type Cause =
  | "other"
  | "condition"
  | "itself"
  | "bound"
  | "resists"
  | "type"
  | "covered"
  | "capacity"
  | "full"
  | "empty"
  | "brimming"
  | "materials"
  | "left";

export interface Refusal {
  readonly cause: Cause;
  /** The `reason` of the unmet condition. Its text is `reason_texts.REASON`. */
  readonly reason?: string;
  /** A phrase in English. */
  readonly message: string;
  /** The unmet condition, or the slot that refused. */
  readonly place?: Place;
}

/** Time can pass in a refused command too, if a participant leaves the world meanwhile. */
export type Outcome = { readonly minutes: number } & ({ readonly ok: true } | ({ readonly ok: false } & Refusal));

export interface Action {
  readonly kind: "do" | "drag" | "put" | "craft" | "work";
  /** Of the interaction, the slot or the recipe. */
  readonly name: string;
  /** Of `craft` and `work`. */
  readonly product?: string;
  /** Whose interaction or slot it is, or what is in progress. */
  readonly object?: WorldObject;
  /** Of `drag` and `put`. */
  readonly instrument?: WorldObject;
  /** That it takes; for `craft`, that all the steps will. */
  readonly minutes: number;
  /** Absent if it can be done now. */
  readonly refusal?: Refusal;
}

/** A cell of a slot, or the gap before it. The last gap has the number of cells. */
export type Position = { readonly cell: number } | { readonly gap: number };

/** What an action's effects gave, apart from all that its time did. */
export interface Gain {
  readonly object: WorldObject;
  /** Absent if the object itself was made. */
  readonly property?: string;
  readonly amount: number;
}

/** @internal The bytes of a CodexPosition. */
export function positionBytes(position: Position): Uint8Array {
  return new Uint8Array(
    ("cell" in position ? Uint32Array.of(position.cell, 0) : Uint32Array.of(position.gap, 1)).buffer,
  );
}
