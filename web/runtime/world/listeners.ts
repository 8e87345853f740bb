// What a world tells its listeners of.
import type { Place } from "../errors.js";
import type { WorldObject } from "./object.js";

export interface Change {
  readonly kind: "appeared" | "moved" | "became" | "left";
  readonly object: WorldObject;
  /** Its parent and slot, before and after. */
  readonly from?: WorldObject;
  readonly fromSlot?: string;
  readonly to?: WorldObject;
  readonly toSlot?: string;
  /** Of `became`. */
  readonly oldType?: string;
  /** Of `left`, if it was destroyed with one. */
  readonly reason?: string;
  /** Time was passing. */
  readonly inTick: boolean;
  /** The object whose effects did it, what they are called (`on_min`, or an interaction's name), and the effect. */
  readonly cause?: WorldObject;
  readonly effects?: string;
  readonly place?: Place;
}

/** Listeners run in the middle of a command. They may look at the tree and at raw values, and call `interrupt`. */
export interface WorldEvents {
  signal: { readonly object: WorldObject; readonly name: string };
  change: Change;
  /** After each tick, with the minutes that the command has taken so far. A listener may also call `peek`. */
  tick: { readonly minutes: number };
}
