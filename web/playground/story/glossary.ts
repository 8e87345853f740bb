/** Puts a graph's own words, such as `start` and `yes`, into the page's language, and leaves the author's alone. */
import type { Graph, Vertex } from "./drawing.js";

/** From a line in English, with `#` for its number. */
export type Glossary = Record<string, string>;

/** The author names labels and writes conditions. The arrows of a choice have the author's options, but a battle's do not. */
const hasOwnText = (vertex: Vertex) =>
  vertex.name === null && (vertex.kind !== "test" || /^(computed label\n|endless loop$)/.test(vertex.text));
const hasOwnArrows = (vertex: Vertex) =>
  vertex.kind === "test" || (vertex.name === null && vertex.text.startsWith("battle\n"));

export function translate(graph: Graph, glossary: Glossary): Graph {
  const known = new Map(Object.entries(glossary));
  const lineOf = (line: string) => known.get(line.replace(/\d+$/, "#"))?.replace("#", line.replace(/^\D*/, "")) ?? line;
  const textOf = (text: string) => text.split("\n").map(lineOf).join("\n");
  return {
    ...graph,
    vertices: graph.vertices.map((vertex) => (hasOwnText(vertex) ? { ...vertex, text: textOf(vertex.text) } : vertex)),
    edges: graph.edges.map((edge) =>
      edge.text && hasOwnArrows(graph.vertices[edge.from]) ? { ...edge, text: textOf(edge.text) } : edge,
    ),
  };
}
