/** What `cairn render --format model` writes. docs/minecraft.md describes it. */

export type Triple = [x: number, y: number, z: number];

export interface Block {
  block: string;
  colour: number;
  /** The low corner and then the high one, in UNITS. */
  boxes: number[][];
  tiles: Triple;
}

export interface Model {
  name: string;
  scenes: string[];
  size: Triple;
  ground: number;
  storeys: number[];
  palette: Block[];
  tiles: number[][];
  runs: number[];
}

/** The units along a block's edge, which are also the points along a tile's. */
export const UNITS = 16;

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
