/** A story's route graph as SVG. */
import type { Place } from "../project/files.js";
import { svg } from "../ui/dom.js";
import { type Drawing, FONT, type Label, LINE_HEIGHT, type Point } from "./drawing.js";

function textOf({ x, y, lines }: Label): SVGElement[] {
  return lines.map((line, i) => svg("text", { x, y: y + (i - (lines.length - 1) / 2) * LINE_HEIGHT }, line));
}

function boxOf({ x, y, width, height }: Label, radius: number): SVGElement {
  return svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: radius });
}

function shapeOf(vertex: Drawing["vertices"][number]): SVGElement {
  const { x, y, width, height, kind } = vertex;
  if (kind !== "choice" && kind !== "test")
    return boxOf(vertex, { terminal: height / 2, group: height / 2, place: 6, process: 0 }[kind]);
  const [left, right, top, bottom, tip] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2, 10];
  return svg("polygon", {
    points: [left, y, left + tip, top, right - tip, top, right, y, right - tip, bottom, left + tip, bottom].join(" "),
  });
}

/** Each point between the ends pulls a curve that runs from the middle of one leg to the middle of the next. */
function curveThrough(points: Point[]): string {
  const legs = points.slice(1, -1).map(({ x, y }, i) => {
    const next = points[i + 2];
    return i + 3 === points.length
      ? `Q${x} ${y} ${next.x} ${next.y}`
      : `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return `M${points[0].x} ${points[0].y}${legs.join("")}`;
}

const arrowhead = () =>
  svg(
    "marker",
    { id: "arrow", viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 7, markerHeight: 7, orient: "auto" },
    svg("path", { d: "M0 0L8 4L0 8z" }),
  );

function vertexOf(vertex: Drawing["vertices"][number], goTo: (place: Place) => void): SVGElement {
  const { file, line } = vertex;
  const onclick = (event: Event) => {
    event.preventDefault();
    if (file && line) goTo({ file, line });
  };
  const attributes = {
    class: `vertex ${vertex.kind}${vertex.unreached ? " unreached" : ""}`,
    href: file && "#",
    onclick,
  };
  return svg("a", attributes, svg("title", {}, vertex.text), shapeOf(vertex), textOf(vertex));
}

/** A click on a box goes to its line. */
export function pictureOf(
  { title, width, height, vertices, edges }: Drawing,
  goTo: (place: Place) => void,
): SVGElement {
  const classOf = (edge: Drawing["edges"][number]) =>
    `edge${edge.dashed ? " dashed" : ""}${edge.untaken ? " unreached" : ""}`;
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${width} ${height}`, style: `font: ${FONT}`, role: "group", "aria-label": title },
    arrowhead(),
    edges.map((edge) =>
      svg("path", { class: classOf(edge), d: curveThrough(edge.points), "marker-end": "url(#arrow)" }),
    ),
    edges.map(
      (edge) =>
        edge.text !== null &&
        svg("g", { class: classOf(edge) }, svg("title", {}, edge.text), boxOf(edge, 3), textOf(edge)),
    ),
    vertices.map((vertex) => vertexOf(vertex, goTo)),
  );
}
