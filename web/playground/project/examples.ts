/** The examples, as site/examples.ts gathers them into `examples.json`. */
import type { Unit } from "../jobs/units.js";

export interface Example {
  kind: Unit["kind"];
  name: string;
  /** A file that is not text is a list of its bytes. */
  files: Record<string, string | number[]>;
}
