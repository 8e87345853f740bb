// The project into which `make npm-test` has installed the package.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const PROJECT = resolve(process.env.PROJECT);
export const PACKAGE = join(PROJECT, "node_modules/codexc");
export const program = (name) => join(PROJECT, "node_modules/.bin", name);
export const { Compiler } = await import(pathToFileURL(join(PACKAGE, "dist/index.js")));

const SCRATCH = mkdtempSync(join(tmpdir(), "codexc-npm-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A new folder, with a Japanese name, that holds these files. */
export function folderWith(files) {
  const folder = mkdtempSync(join(SCRATCH, "作品 "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const CLOCK = "  world:\n    singleton: true\n    props: {minutes_per_tick: {value: 15}}\n    slots: {things: {}}\n";

/** A world whose event sets itself off, and one with a chain of values that each need the next. */
export function deepWorlds(length) {
  const needsNext = (i) =>
    `      p${i}: {value: 0, passives: [{conditions: [{prop: p${i + 1}, gt: 0}], modify: {self: {p${i}: 1}}}]}\n`;
  const chain = Array.from({ length: length - 1 }, (_, i) => needsNext(i)).join("");
  return {
    "world.yaml":
      `object_defs:\n${CLOCK}  bell:\n    props:\n` +
      "      rings: {value: 0, range: {min: 0, max: 1}, on_max: {add: {self: {rings: 1}}}}\n" +
      "    interactions:\n      go: {trigger: menu, add: {self: {rings: 1}}}\n" +
      `  chain:\n    props:\n${chain}      p${length - 1}: {value: 1}\n`,
    "bell.scenario": "spawn bell in world\nagent bell\ndo bell go\n",
    "chain.scenario": "spawn chain in world\nexpect chain.p0 == 1\n",
  };
}
