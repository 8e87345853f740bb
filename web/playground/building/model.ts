/** What `cairn render --format model` writes. docs/cairn/minecraft.md describes it. */

export type Triple = [x: number, y: number, z: number];

/** Its corners are in UNITS. */
export interface Box {
  low: Triple;
  high: Triple;
  colour: number;
  tiles: Triple;
}

/** A block, or one cell's part of an entity. */
export interface Shape {
  name: string;
  boxes: Box[];
}

export interface Sensor {
  name: string;
  kind: string;
  at: Triple;
  on: boolean;
}

export interface Model {
  name: string;
  scenes: string[];
  size: Triple;
  ground: number;
  storeys: number[];
  sensors: Sensor[];
  palette: Shape[];
  entities: (Shape & { at: Triple; line: number })[];
  tiles: number[][];
  runs: number[];
}

/** The units along a block's edge, which are also the points along a tile's. */
export const UNITS = 16;

/** All that a model draws, in one list by which each has a number. A block's is its position in the palette. */
export const shapesOf = (model: Model): Shape[] => [...model.palette, ...model.entities];

/** The cells of a model, unpacked. */
export class Cells {
  readonly blocks: Uint16Array;
  readonly lines: Uint32Array;

  constructor(private readonly model: Model) {
    const [x, y, z] = model.size;
    this.blocks = new Uint16Array(x * y * z);
    this.lines = new Uint32Array(x * y * z);
    for (let run = 0, start = 0; run < model.runs.length; start += model.runs[run], run += 3) {
      this.blocks.fill(model.runs[run + 1], start, start + model.runs[run]);
      this.lines.fill(model.runs[run + 2], start, start + model.runs[run]);
    }
  }

  /** -1 outside the box. */
  indexOf(x: number, y: number, z: number): number {
    const [width, height, depth] = this.model.size;
    return x < 0 || y < 0 || z < 0 || x >= width || y >= height || z >= depth ? -1 : (y * depth + z) * width + x;
  }
}
