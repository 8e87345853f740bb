/** The worker's side of a building. */
import type { Files } from "../../compiler/index.js";
import { type Commands, operand, orElse, OUT, parseJson } from "../jobs/commands.js";
import { zip } from "../project/archive.js";
import { endingOf, nameOf, stemOf } from "../project/files.js";
import { type Mesh, meshOf } from "./mesh.js";
import type { Model } from "./model.js";

export type Edition = "java" | "bedrock";
export type Format = "zip" | "nbt" | "schem" | "litematic" | "mcpack" | "mcstructure" | "png" | "csv";

/** Which part of a file to show, and how. */
export interface Viewpoint {
  /** A struct or a site. Without one, or if the file no longer has it, the compiler chooses. */
  scene?: string;
  topRow?: number;
  /** The values for `--set`. */
  switchings?: string[];
  showsCircuit?: boolean;
}

export interface Order extends Viewpoint {
  format: Format;
  edition: Edition;
  target: string;
}

const only = (scene?: string) => (scene ? ["--only", scene] : []);

function optionsOf({ scene, switchings = [], showsCircuit }: Viewpoint): string[] {
  return [...only(scene), ...switchings.flatMap((it) => ["--set", it]), ...(showsCircuit ? ["--circuit"] : [])];
}

interface Rendering {
  model: Model;
  /** The viewpoint was given up, since the struct or a sensor that it names is no longer there. */
  isAfresh: boolean;
}

/** Built for the newest Java if it can be. Some blocks are Bedrock's alone, and some are in no later version. */
function modelOf(commands: Commands, files: Files, path: string, options: string[]): Model {
  const modelFor = (...target: string[]) =>
    parseJson<Model>(
      commands.output(files, "cairn", "render", operand(path), "--format", "model", ...options, ...target),
    );
  return orElse(modelFor, () => {
    const able = listTargets(commands, files, path).find(({ buildable }) => buildable.length);
    return able && modelFor("--edition", able.edition, "--target", able.buildable[able.buildable.length - 1]);
  });
}

function render(commands: Commands, files: Files, path: string, options: string[]): Rendering {
  return orElse<Rendering>(
    () => ({ model: modelOf(commands, files, path, options), isAfresh: false }),
    () => (options.length ? { model: modelOf(commands, files, path, []), isAfresh: true } : undefined),
  );
}

/** Kept so that another cut compiles nothing. */
let latest: { key: string; rendering: Rendering } | undefined;

export function buildModel(
  commands: Commands,
  files: Files,
  path: string,
  viewpoint: Viewpoint,
): Rendering & { mesh: Mesh } {
  const options = optionsOf(viewpoint);
  const importable = Object.entries(files).filter(([name]) => endingOf(name) === "crn");
  const key = JSON.stringify([path, importable, options]);
  if (latest?.key !== key) latest = { key, rendering: render(commands, files, path, options) };
  const { model, isAfresh } = latest.rendering;
  return { model: { ...model, runs: [] }, isAfresh, mesh: meshOf(model, viewpoint.topRow ?? Infinity) };
}

/** The versions that can build the file, oldest first. */
export function listTargets(
  commands: Commands,
  files: Files,
  path: string,
): { edition: Edition; buildable: string[] }[] {
  return JSON.parse(commands.run(files, "cairn", "info", operand(path), "--format", "json").stdout).buildable_targets;
}

/** Structure files come as one for each struct and site, in a zip file if there are several. */
export function buildDownload(
  commands: Commands,
  files: Files,
  path: string,
  order: Order,
): { name: string; bytes: Uint8Array } {
  const { format, scene, topRow } = order;
  const common = [operand(path), "--edition", order.edition, "--target", order.target];
  const name = `${scene ?? stemOf(path)}.${format}`;
  if (format === "csv") {
    return {
      name,
      bytes: new TextEncoder().encode(
        commands.run(files, "cairn", "materials", ...common, ...only(scene), "--format", "csv").stdout,
      ),
    };
  }
  if (format === "png") {
    const cut = topRow === undefined ? [] : ["--cut", `${topRow}`];
    return { name, bytes: commands.output(files, "cairn", "render", ...common, ...only(scene), ...cut) };
  }
  if (format === "zip" || format === "mcpack") {
    const [bytes] = commands
      .run(files, "cairn", "pack", ...common, ...only(scene), "-o", `${OUT}/${name}`)
      .written.values();
    return { name, bytes };
  }
  const { written } = commands.run(
    files,
    "cairn",
    "compile",
    ...common,
    "--structure-format",
    format,
    "--merge",
    "--out",
    OUT,
  );
  const structures = [...written]
    .filter(([file]) => file.endsWith(`.${format}`))
    .map(([file, bytes]) => [nameOf(file), bytes] as const);
  return structures.length === 1
    ? { name: structures[0][0], bytes: structures[0][1] }
    : { name: `${stemOf(path)}-${format}.zip`, bytes: zip(new Map(structures)) };
}

/** A source that builds the blocks of a structure file, and the warnings about what it leaves out. */
export function importStructure(
  commands: Commands,
  path: string,
  bytes: Uint8Array,
): { source: string; warnings: string } {
  const { written, stderr } = commands.run({ [path]: bytes }, "cairn", "import", operand(path), "--skip-unknown");
  const [source] = written.values();
  return { source: new TextDecoder().decode(source), warnings: stderr.trim() };
}
