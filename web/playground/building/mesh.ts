/**
 * Turns a model into quads. A face is left out where a solid neighbour hides it. Light is worked out here, for each
 * corner: a fixed brightness for each of the six directions, less some for each solid block that crowds the corner
 * (ambient occlusion). So drawing needs no lights, which matters where WebGL runs in software.
 */
import { Cells, type Model, type Shape, shapesOf, type Triple, UNITS } from "./model.js";

/** Four corners in turn make a quad. */
export interface Quads {
  positions: Float32Array;
  colours: Float32Array;
  /** For each corner: its place on the tile, the tile's number, and the source line. */
  surfaces: Float32Array;
  /** For each quad: its cell's x, y and z, and the number of its shape. */
  owners: Uint32Array;
}

export interface Mesh {
  opaque: Quads;
  translucent: Quads;
  /** False if the upper rows were left out, because there were too many quads. */
  isComplete: boolean;
}

const MOST_QUADS = 500_000;
const OCCLUSION = 0.15;

/** Quads reach a little past their edges, or light would show between stairs that meet only along a line. Each box
 * also stands out that much from the one before it, since of two with a face in common the later must show. */
const OVERLAP = 0.003;

/** `u` and `v` are the axes that a tile's rows and columns follow. */
const FACES = [
  { axis: 0, sign: 1, u: 2, v: 1, light: 0.76 },
  { axis: 0, sign: -1, u: 2, v: 1, light: 0.82 },
  { axis: 1, sign: 1, u: 0, v: 2, light: 1.12 },
  { axis: 1, sign: -1, u: 0, v: 2, light: 0.6 },
  { axis: 2, sign: 1, u: 0, v: 1, light: 0.95 },
  { axis: 2, sign: -1, u: 0, v: 1, light: 0.88 },
];
type Face = (typeof FACES)[number];

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const REVERSED = [...CORNERS].reverse();

class QuadList {
  readonly positions: number[] = [];
  readonly colours: number[] = [];
  readonly surfaces: number[] = [];
  readonly owners: number[] = [];

  get count(): number {
    return this.owners.length / 4;
  }

  pack(): Quads {
    const { positions, colours, surfaces, owners } = this;
    return {
      positions: new Float32Array(positions),
      colours: new Float32Array(colours),
      surfaces: new Float32Array(surfaces),
      owners: new Uint32Array(owners),
    };
  }
}

const isCube = ({ boxes }: Shape) =>
  boxes.some(({ low, high }) => Math.max(...low) === 0 && Math.min(...high) === UNITS);

/** One shape in one cell. */
interface Piece {
  cell: Triple;
  entry: number;
  line: number;
}

class Mesher {
  readonly opaque = new QuadList();
  readonly translucent = new QuadList();
  private readonly cells: Cells;
  private readonly shapes: Shape[];
  private readonly cubes: boolean[];
  private readonly seeThrough: boolean[];
  private readonly solid: boolean[];

  constructor(
    private readonly model: Model,
    private readonly topRow: number,
  ) {
    const clearTiles = model.tiles.map((tile) => tile.some((value, i) => i % 2 === 1 && value < 255));
    this.cells = new Cells(model);
    this.shapes = shapesOf(model);
    this.cubes = this.shapes.map(isCube);
    this.seeThrough = this.shapes.map(({ boxes }) => boxes.some((box) => box.tiles.some((tile) => clearTiles[tile])));
    this.solid = this.cubes.map((cube, entry) => cube && !this.seeThrough[entry]);
  }

  addEntities(rows: number): void {
    this.model.entities.forEach(({ at, line }, i) => {
      if (at[1] < rows) this.addPiece({ cell: at, entry: this.model.palette.length + i, line });
    });
  }

  addRow(y: number): void {
    for (let z = 0; z < this.model.size[2]; z++) {
      for (let x = 0; x < this.model.size[0]; x++) {
        const entry = this.entryAt(x, y, z);
        if (entry) this.addPiece({ cell: [x, y, z], entry, line: this.cells.lines[this.cells.indexOf(x, y, z)] });
      }
    }
  }

  private entryAt(x: number, y: number, z: number): number {
    const index = y > this.topRow ? -1 : this.cells.indexOf(x, y, z);
    return index < 0 ? 0 : this.cells.blocks[index];
  }

  private addPiece(piece: Piece): void {
    const { cell, entry } = piece;
    for (const face of FACES) {
      const step = (axis: number) => cell[axis] + (axis === face.axis ? face.sign : 0);
      const neighbour = this.entryAt(step(0), step(1), step(2));
      const isCovered = this.solid[neighbour] || (neighbour === entry && this.cubes[entry]);
      this.shapes[entry].boxes.forEach((box, order) => {
        const isAtEdge = face.sign > 0 ? box.high[face.axis] === UNITS : box.low[face.axis] === 0;
        if (!isCovered || !isAtEdge) this.addQuad(piece, order, face);
      });
    }
  }

  private addQuad({ cell, entry, line }: Piece, order: number, face: Face): void {
    const { low, high, colour, tiles } = this.shapes[entry].boxes[order];
    const list = this.seeThrough[entry] ? this.translucent : this.opaque;
    const level = (face.sign > 0 ? high : low)[face.axis];
    // The corners go anticlockwise, seen from outside. Only on z do u, v and the axis make a right-handed set.
    for (const [alongU, alongV] of face.sign > 0 === (face.axis === 2) ? CORNERS : REVERSED) {
      const u = (alongU ? high : low)[face.u] / UNITS;
      const v = (alongV ? high : low)[face.v] / UNITS;
      const corner: Triple = [...cell];
      corner[face.axis] += level / UNITS;
      corner[face.u] += u;
      corner[face.v] += v;
      const light = (face.light * (1 - OCCLUSION * this.crowding(corner, face))) / 255;
      corner[face.axis] += face.sign * order * OVERLAP;
      corner[face.u] += alongU ? OVERLAP : -OVERLAP;
      corner[face.v] += alongV ? OVERLAP : -OVERLAP;
      list.positions.push(corner[0], corner[1], corner[2]);
      list.colours.push((colour >> 16) * light, ((colour >> 8) & 255) * light, (colour & 255) * light);
      list.surfaces.push(u, v, tiles[face.axis], line);
    }
    list.owners.push(cell[0], cell[1], cell[2], entry);
  }

  /** How many of the four cells that meet just before a face's corner are solid. */
  private crowding(corner: Triple, face: Face): number {
    const NUDGE = 0.01;
    const at: Triple = [0, 0, 0];
    let count = 0;
    at[face.axis] = Math.floor(corner[face.axis] + face.sign * NUDGE);
    for (const [alongU, alongV] of CORNERS) {
      at[face.u] = Math.floor(corner[face.u] + (alongU ? NUDGE : -NUDGE));
      at[face.v] = Math.floor(corner[face.v] + (alongV ? NUDGE : -NUDGE));
      if (this.solid[this.entryAt(at[0], at[1], at[2])]) count++;
    }
    return count;
  }
}

/** The rows above `topRow` count as air. */
export function meshOf(model: Model, topRow: number): Mesh {
  const mesher = new Mesher(model, topRow);
  const rows = Math.min(model.size[1], topRow + 1);
  let y = 0;
  while (y < rows && mesher.opaque.count + mesher.translucent.count < MOST_QUADS) mesher.addRow(y++);
  mesher.addEntities(y);
  return { opaque: mesher.opaque.pack(), translucent: mesher.translucent.pack(), isComplete: y === rows };
}
