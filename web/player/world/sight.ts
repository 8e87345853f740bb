// What the player can see: which slots are laid out as rows of cards, and what is in them.
import type { Slot, WorldObject } from "../../runtime/index.js";

/** A slot that nothing can be put into, by hand or by itself, is where a world keeps what has not been found yet. */
function isOpen(slot: Slot): boolean {
  return slot.manual || slot.automatic;
}

function isOccupied(slot: Slot): boolean {
  return slot.cells.some((cell) => cell.stack.length);
}

/** Of the place and of the player's character. */
export function openSlots(owner: WorldObject): Slot[] {
  const { visibleSlots } = owner.type;
  return owner.slots.filter((slot) => isOpen(slot) || visibleSlots.includes(slot.name));
}

/** Of any other card: its `visible_slots`, and those with something that the player must be able to take back out. */
export function cardSlots(owner: WorldObject): Slot[] {
  const { visibleSlots, axis } = owner.type;
  return owner.slots.filter(
    (slot) => visibleSlots.includes(slot.name) || (slot.manual && (axis === "recipe" || isOccupied(slot))),
  );
}

export type Stack = readonly WorldObject[];

/** A cell's stack is one card, except that paths to different places are not alike to the player. */
export function cardsOf(stack: Stack): Stack[] {
  return stack[0]?.has("destination_id") ? stack.map((path) => [path]) : stack.length ? [stack] : [];
}

export function stacksOf(slot: Slot): Stack[] {
  return slot.cells.flatMap((cell) => cardsOf(cell.stack));
}

/** The card that the object is part of. */
export function stackOf(object: WorldObject): Stack {
  const slot = object.parent?.slot(object.parentSlot ?? "");
  return (slot && stacksOf(slot).find((stack) => stack.includes(object))) ?? [object];
}

/** Every stack in the place, and in what is there, the player's own character included. */
export function stacksInSight(place: WorldObject, player: WorldObject): Stack[] {
  const stacks = openSlots(place).flatMap(stacksOf);
  // A breadth-first walk: the loop also visits the stacks that it appends.
  for (const stack of stacks)
    for (const owner of stack)
      stacks.push(...(owner === player ? openSlots(owner) : cardSlots(owner)).flatMap(stacksOf));
  return stacks;
}
