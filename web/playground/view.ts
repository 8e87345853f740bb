/** What the result pane asks of the view of a building, a story or a world, and what it gives them. */
import type { Files } from "../compiler/index.js";
import type { Runtime } from "../runtime/index.js";
import type { Lane } from "./jobs/lane.js";
import type { Unit } from "./jobs/units.js";
import type { Place, Tree } from "./project/files.js";

/** A unit, with the project as it stood at one edit. */
export interface Subject {
  /** The project's. */
  name: string;
  unit: Unit;
  /** The other units of the project. */
  others: Unit[];
  files: Files;
  /** The same files, with their pictures and sounds. */
  tree: Tree;
}

export interface Services {
  /** For what an edit should show at once. The pane cancels it at each edit. */
  quick: Lane;
  /** For proofs and layouts, which may take long. The pane cancels it likewise. */
  slow: Lane;
  /** For what the user asks for by name, such as a download. Nothing cancels it. */
  errands: Lane;
  runtime: Runtime;
  /** Puts the editor's cursor there. With `reveal`, a screen too narrow for both panes changes to the editor's. */
  goTo(place: Place, reveal: boolean): void;
  /** Has `update` called again, after the view's own settings have changed. */
  refresh(): void;
}

export interface View {
  readonly element: HTMLElement;
  /** Rejects as `Lane.run` does, and then goes on showing what it had. */
  update(subject: Subject): Promise<void>;
  /** The editor's cursor has moved. */
  follow?(place: Place): void;
  /** Another unit, or none, is to be shown. */
  reset(): void;
}
