// The island as far as it is known: the paths that have been found, and the sites at their ends.
import type { Game, IslandMap } from "../../runtime/index.js";
import { h, svg } from "../common/dom.js";
import type { Context } from "./parts.js";

function foundPaths(game: Game, map: IslandMap): IslandMap["paths"] {
  const leadsTo = (from: number, to: number): boolean =>
    game
      .site(from)
      .contents("fixtures")
      .some((it) => it.raw("destination_id") === game.site(to).id);
  return map.paths.filter(({ a, b }) => leadsTo(a, b) || leadsTo(b, a));
}

export function openMap({ session, shell }: Context): void {
  const { map, names, player } = session;
  const { game } = session.world;
  if (!game || !map) return;
  const paths = foundPaths(game, map);
  const known = [...new Set([map.start, ...paths.flatMap(({ a, b }) => [a, b])])];
  const isHere = (index: number): boolean => [player.parent, player.parent?.parent].includes(game.site(index));
  const name = (index: number): string => names.object(game.site(index));
  const lines = paths.map(({ a, b }) =>
    svg("line", { x1: map.sites[a].x, y1: map.sites[a].y, x2: map.sites[b].x, y2: map.sites[b].y }),
  );
  const marks = known.map((index, at) => {
    const { x, y } = map.sites[index];
    return svg(
      "g",
      { class: isHere(index) ? "here" : undefined },
      svg("circle", { cx: x, cy: y, r: 7 }),
      svg("text", { x, y }, String(at + 1)),
    );
  });
  const legend = known.map((index) => {
    const ways = paths.filter(({ a, b }) => a === index || b === index);
    const neighbours = ways.map(
      ({ a, b, minutes }) => `→ ${known.indexOf(a === index ? b : a) + 1} (${names.words.duration(minutes)})`,
    );
    return h(
      "li",
      {},
      name(index),
      isHere(index) && h("b", {}, ` · ${names.words.here}`),
      h("div", { class: "detail" }, neighbours.join("  ")),
    );
  });
  const chart = svg(
    "svg",
    { viewBox: "-120 -120 240 240", "aria-hidden": true },
    svg("circle", { class: "shore", r: 110 }),
    lines,
    marks,
  );
  shell.dialog(names.words.map, h("div", { class: "map" }, chart, h("ol", {}, legend)));
}
