/** A graph, before and after it is laid out. */

/** What `codexc graph --format json` prints. docs/tools/graphs.md describes it. */
export interface Graph {
  title: string;
  vertices: Vertex[];
  edges: Edge[];
}

export interface Vertex {
  kind: "place" | "terminal" | "choice" | "test" | "process" | "group";
  text: string;
  name: string | null;
  unreached: boolean;
  file?: string;
  line?: number;
}

export interface Edge {
  from: number;
  to: number;
  text: string | null;
  dashed: boolean;
  untaken: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Lines of text in a box whose middle is the point. */
export interface Label extends Point {
  lines: string[];
  width: number;
  height: number;
}

export interface Drawing {
  title: string;
  width: number;
  height: number;
  vertices: (Vertex & Label)[];
  edges: (Edge & Label & { points: Point[] })[];
}

export const MOST_VERTICES = 600;
export const FONT = "12px sans-serif";
export const LINE_HEIGHT = 16;
