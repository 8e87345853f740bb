/** Places the boxes and arrows of a graph in layers, with dagre. */
import { Graph as Layers, layout } from "@dagrejs/dagre";

import { type Drawing, FONT, type Graph, type Label, LINE_HEIGHT, MOST_VERTICES } from "./drawing.js";

const LONGEST_LINE = 32;

function shorten(line: string): string {
  const letters = [...line];
  return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE).join("")}…` : line;
}

/** Undefined if there are too many vertices to be read. */
export function layOut(graph: Graph): Drawing | undefined {
  if (graph.vertices.length > MOST_VERTICES) return undefined;
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = FONT;
  function labelOf(text: string | null, across: number, down: number): Label {
    const lines = text?.split("\n").map(shorten) ?? [];
    const width = Math.max(0, ...lines.map((line) => ruler.measureText(line).width + across));
    return { x: 0, y: 0, lines, width, height: lines.length * LINE_HEIGHT + down };
  }

  // dagre writes the places into the objects that it is given.
  const whole = { width: 0, height: 0, nodesep: 24, edgesep: 14, ranksep: 30, marginx: 20, marginy: 20 };
  const vertices = graph.vertices.map((vertex) => ({ ...vertex, ...labelOf(vertex.text, 32, 14) }));
  const edges = graph.edges.map((edge) => ({ ...edge, ...labelOf(edge.text, 8, 0), labelpos: "c", points: [] }));
  const layers = new Layers({ multigraph: true }).setGraph(whole);
  vertices.forEach((vertex, i) => layers.setNode(`${i}`, vertex));
  edges.forEach((edge, i) => layers.setEdge(`${edge.from}`, `${edge.to}`, edge, `${i}`));
  layout(layers);
  return { title: graph.title, width: whole.width, height: whole.height, vertices, edges };
}
