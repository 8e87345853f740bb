/** Gathers the examples from the tree's own folder of them. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import type { Example } from "../project/examples.js";
import { contentOf } from "../project/files.js";

const root = "examples";

/** A file under its own name, or the files of a folder under `prefix` and their paths in it. */
function filesAt(path: string, prefix: string): [string, Example["files"][string]][] {
  if (statSync(path).isDirectory())
    return namesIn(path).flatMap((name) => filesAt(join(path, name), prefix ? `${prefix}/${name}` : name));
  const content = contentOf(readFileSync(path));
  return [[prefix, typeof content === "string" ? content : [...content]]];
}

const namesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();

function eachIn(folder: string, kind: Example["kind"], wanted: RegExp): Example[] {
  return namesIn(join(root, folder))
    .filter((name) => wanted.test(name))
    .map((name) => {
      const files = filesAt(join(root, folder, name), name.includes(".") ? name : "");
      return { kind, name, files: Object.fromEntries(files) };
    });
}

/** The game builds on the world, and names its stories by their paths from the folder above both. */
function world(name: string, ...folders: string[]): Example {
  return {
    kind: "world",
    name,
    files: Object.fromEntries(
      folders.flatMap((folder) => filesAt(join(root, folder), folders.length > 1 ? folder : "")),
    ),
  };
}

export const gatherExamples = (): Example[] => [
  ...eachIn("buildings", "buildings", /\.crn$/),
  ...eachIn("stories", "story", /^[^.]+$|\.(ksc?|lattice)$/),
  world("world", "world"),
  world("game", "game", "world"),
];
