// The two players, for a page to mount. Each fills the element that it is given, and keeps its styles to itself.
import type { Player } from "./common/options.js";
import { Novel, type StoryOptions } from "./story/novel.js";
import { CardGame, type WorldOptions } from "./world/card-game.js";

export type { Assets, Player, PlayerOptions } from "./common/options.js";
export type { StoryOptions } from "./story/novel.js";
export type { Route } from "./story/route.js";
export type { WorldOptions } from "./world/card-game.js";

/** Shows a story as a visual novel. It throws only if the image cannot be loaded. */
export function mountStory(element: HTMLElement, options: StoryOptions): Player {
  return new Novel(element, options);
}

/** Shows a world as a card game. It throws only if an image cannot be loaded. */
export function mountWorld(element: HTMLElement, options: WorldOptions): Player {
  return new CardGame(element, options);
}
