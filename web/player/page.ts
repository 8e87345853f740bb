// The script of an exported page. tools/export/page.c writes the page, with the game as JSON in it.
import wasm from "runtime.wasm";
import { Runtime } from "../runtime/index.js";
import { fromBase64 } from "./common/files.js";
import type { Assets, Media } from "./common/options.js";
import { mountStory, mountWorld } from "./index.js";

/** An asset is an index into `files`, since several keys may name one file. */
interface Part {
  readonly image: string;
  readonly assets: Record<string, number>;
  readonly defaultExpressions: Record<string, string>;
}

interface Game extends Part {
  readonly kind: "story" | "world";
  readonly id: string;
  readonly name: string;
  readonly title?: string;
  readonly language?: string | null;
  readonly start?: string;
  readonly debug: boolean;
  readonly stories: Record<string, Part>;
  readonly files: string[];
}

function mapValues<T, U>(table: Record<string, T>, convert: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value)]));
}

async function start(element: HTMLElement): Promise<void> {
  const game: Game = JSON.parse(document.getElementById("game")?.textContent ?? "");
  const unpack = (part: Part): Media & { image: Uint8Array; assets: Assets } => ({
    image: fromBase64(part.image),
    assets: mapValues(part.assets, (index) => game.files[index]),
    defaultExpressions: part.defaultExpressions,
  });
  const options = { ...game, ...unpack(game), runtime: await Runtime.load(fromBase64(wasm)), autofocus: true };
  if (game.kind === "story") mountStory(element, options);
  else mountWorld(element, { ...options, stories: mapValues(game.stories, unpack) });
}

const element = document.querySelector("main") ?? document.body;
start(element).catch((error) => {
  element.className = "failed";
  element.textContent = `This browser cannot run the game. このブラウザーではゲームを実行できません。\n\n${error}`;
});
