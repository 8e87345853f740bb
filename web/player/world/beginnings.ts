// The ways in which a world can be begun. Only the island game says how, so for any other world the player works it out.
import type { ObjectType, World, WorldImage, WorldObject, WorldOptions } from "../../runtime/index.js";

export interface Beginning {
  /** Without one, the player looks on as the root. */
  readonly character?: string;
  /** The type of the place. Without one it is the island, or else the root. */
  readonly place?: string;
}

function writtenTypes(image: WorldImage): ObjectType[] {
  return image
    .names("types")
    .map((name) => image.type(name))
    .filter((type) => !type.base);
}

export function charactersOf(image: WorldImage): string[] {
  return writtenTypes(image)
    .filter((type) => type.tags.includes("character"))
    .map((type) => type.name);
}

export function hasIsland(image: WorldImage): boolean {
  return image.names("generationScopes").includes("island") && charactersOf(image).length > 0;
}

/**
 * Where a game can start, the likeliest first, with `undefined` for the island. Beside an island, only a singleton place
 * in which there is something to do is offered: one that is merely a destination, such as the mainland, is not.
 */
export function placesOf(image: WorldImage): (string | undefined)[] {
  const world = image.start();
  try {
    const observer = world.agent(world.root);
    const isPlace = (type: ObjectType): boolean => type.tags.includes("location") || type.slots.includes("characters");
    const existing = world.root.contents().filter((it) => isPlace(it.type));
    const lively = existing.filter((it) => observer.actions(it).length).map((it) => it.type.name);
    if (hasIsland(image)) return [...lively, undefined];
    const others = writtenTypes(image).filter(
      (type) => isPlace(type) && type.name !== "world" && !lively.includes(type.name),
    );
    const all = [...lively, ...others.map((type) => type.name)];
    return all.length ? all : [undefined];
  } finally {
    world.dispose();
  }
}

export function begin(image: WorldImage, { character, place }: Beginning, options: WorldOptions): [World, WorldObject] {
  const world = character && !place && hasIsland(image) ? image.newGame(character, options) : image.start(options);
  try {
    if (world.game) return [world, world.game.player];
    const site = place ? (world.find(place) ?? world.root.spawn(place)) : world.root;
    if (!character) return [world, site];
    const existing = image.type(character).singleton ? world.find(character) : undefined;
    if (existing && place) existing.moveTo(site);
    return [world, existing ?? site.spawn(character)];
  } catch (error) {
    world.dispose();
    throw error;
  }
}
