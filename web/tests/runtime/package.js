// `codexc/runtime` as the package has it, in a project of its own, with the examples built beside it.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { codexc, folderWith, ROOT, RUNTIME_WASM } from "../tools.js";

export const project = folderWith({
  "package.json": '{"type": "module"}',
  "node_modules/codexc/package.json": readFileSync(join(ROOT, "web/package/package.json.in")),
});
export const dist = join(project, "node_modules/codexc/dist");

const entryPoints = { runtime: join(ROOT, "web/runtime/index.ts") };
buildSync({ entryPoints, outdir: dist, bundle: true, format: "esm", target: "es2022" });
copyFileSync(RUNTIME_WASM, join(dist, "runtime.wasm"));

export const { Runtime, CodexError } = await import(pathToFileURL(join(dist, "runtime.js")));
export const runtime = await Runtime.load();

/** Builds these sources, and gives a function from a name to the bytes of its image. */
export function built(files) {
  const folder = folderWith(files);
  codexc(["build", ".", "-o", ".out"], folder);
  return (name) => readFileSync(join(folder, ".out", `${name}.cxb`));
}

export function tsc(...args) {
  const program = join(ROOT, "web/node_modules/.bin/tsc");
  execFileSync(program, args, { cwd: project, stdio: "inherit" });
}
