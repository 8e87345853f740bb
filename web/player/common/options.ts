import type { Place, Runtime } from "../../runtime/index.js";
import type { InterfaceLanguage } from "./language.js";

/** From each key of `assets.json` to a URL. */
export type Assets = Readonly<Record<string, string>>;

/** What a story shows and sounds. */
export interface Media {
  readonly assets?: Assets;
  /** From a character to the `defaultExpressionId` that `characters.json` gives it. */
  readonly defaultExpressions?: Readonly<Record<string, string>>;
}

export interface PlayerOptions extends Media {
  readonly runtime: Runtime;
  /** The bytes of the `.cxb` file. */
  readonly image: Uint8Array;
  /** Of the content; `null` is the source's. It holds until the reader picks another. The default is the browser's. */
  readonly language?: string | null;
  /** By default it follows the content's. */
  readonly interfaceLanguage?: InterfaceLanguage;
  /** Names the game in storage. */
  readonly id?: string;
  /** The default is `localStorage`. With `null`, saves are kept in memory and nothing is said about that. */
  readonly storage?: (() => Storage) | null;
  readonly title?: string;
  readonly seed?: number;
  /** Shows files and lines, and offers a story's route as a route test. */
  readonly debug?: boolean;
  /** With `false`, play starts at once if there is nothing to ask first. */
  readonly titleScreen?: boolean;
  /** Otherwise the player takes the focus only once it has been clicked or tabbed into. */
  readonly autofocus?: boolean;
  /** Called for a click on a file and line. */
  readonly onPlace?: (place: Place) => void;
}

export interface Player {
  /** Stops sound and timers, frees the runtime's memory and takes the player out of its element. */
  dispose(): void;
}

/** Keys come from the author's files, so `constructor` must not find what every object inherits. */
export function lookUp<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}
