import { double, readArray, text } from "../binding/layout.js";
import { CodexMap, CodexPath, CodexSite } from "../binding/structs.js";
import type { Wasm } from "../binding/wasm.js";

export interface Site {
  /** Its location type, and the variant of that. */
  readonly type: string;
  readonly variant?: string;
  /** From 1, among the sites of its type for which no variant was left; otherwise 0. */
  readonly ordinal: number;
  /** What it is in a world. */
  readonly objectType: string;
  /** On a disc of radius 100 about the origin. */
  readonly x: number;
  readonly y: number;
  readonly onCoast: boolean;
  readonly axes: Readonly<Record<string, number>>;
}

/** Sites are named by their indices. */
export interface IslandMap {
  readonly sites: readonly Site[];
  readonly paths: readonly { readonly a: number; readonly b: number; readonly minutes: number }[];
  readonly start: number;
  /** In metres, or 0 if the world does not say. */
  readonly diameter: number;
}

/** @internal */
export function generateMap(wasm: Wasm, image: number, seed: number): IslandMap {
  const address = wasm.open("refused", "codex_map_generate", image, seed);
  const map = CodexMap.read(wasm, address);
  const axes = readArray(wasm, text, map.axes, map.axisCount);
  const sites = readArray(wasm, CodexSite, map.sites, map.siteCount).map(({ values, ...site }) => ({
    ...site,
    axes: Object.fromEntries(readArray(wasm, double, values, axes.length).map((value, index) => [axes[index], value])),
  }));
  const paths = readArray(wasm, CodexPath, map.paths, map.pathCount);
  wasm.call("codex_map_free", address);
  return { sites, paths, start: map.start, diameter: map.diameter };
}
