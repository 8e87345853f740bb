// What the tests of the runtime and of the players share: the programs that `make player-test` names, and scratch files.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const RUNTIME_WASM = resolve(process.env.RUNTIME_WASM);
const CODEXC = resolve(process.env.CODEXC);

const SCRATCH = mkdtempSync(join(tmpdir(), "codexc-web-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A new folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(SCRATCH, "t"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** `limits` are options of the shell's `ulimit`. */
export function tryCodexc(args, cwd = ROOT, limits = "") {
  const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" };
  const [program, ...before] = limits ? ["bash", "-c", `ulimit ${limits} && exec "$0" "$@"`, CODEXC] : [CODEXC];
  return spawnSync(program, [...before, ...args], { cwd, env, encoding: "utf8" });
}

/** Its standard output. It throws unless the command succeeds. */
export function codexc(args, cwd) {
  const { status, stdout, stderr } = tryCodexc(args, cwd);
  if (status !== 0) throw new Error(`codexc ${args.join(" ")} gave ${status}:\n${stdout}${stderr}`);
  return stdout;
}
