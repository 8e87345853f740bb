import type { Files } from "../../compiler/index.js";
import type { Commands } from "./commands.js";

/** What is compiled together, as `codexc units` describes it. */
export interface Unit {
  kind: "buildings" | "story" | "world";
  name: string;
  path: string;
  scene: boolean;
  files: string[];
}

/** The units that can be shown. A story that is played as a scene is shown by its world, which takes its files. */
export function listUnits(commands: Commands, files: Files): Unit[] {
  const units: Unit[] = JSON.parse(commands.run(files, "codexc", "units", ".", "--format", "json").stdout);
  const scenes = units.filter((unit) => unit.scene);
  units.find((unit) => unit.kind === "world")?.files.push(...scenes.flatMap((scene) => scene.files));
  return units.filter((unit) => !unit.scene);
}
