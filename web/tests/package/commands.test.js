// The installed commands, in what the JavaScript around the compiler decides: files, streams, signals and locks.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { deepWorlds, folderWith, PACKAGE, program, PROJECT } from "./installed.js";

const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" };
const run = (command, args, options) => spawnSync(command, args, { env, encoding: "utf8", ...options });
const codexc = (args, options) => run(program("codexc"), args, options);
const native = (args, options) => run(resolve(process.env.CODEXC), args, options);
const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr });

test("the package has no install script, no dependency and no native code", () => {
  const manifest = JSON.parse(readFileSync(join(PACKAGE, "package.json")));
  assert.deepEqual([manifest.scripts, manifest.dependencies], [undefined, undefined]);
  const code = ["bin", "dist"].flatMap((folder) => readdirSync(join(PACKAGE, folder)));
  assert.deepEqual(code.filter((name) => !/\.(js|wasm)$/.test(name)), []);
  assert.match(readFileSync(join(PACKAGE, "NOTICES.txt"), "utf8"), /Armin Biere/);
});

test("npx finds all three commands", () => {
  for (const name of ["codexc", "cairn", "ks2op"])
    assert.match(execFileSync("npx", ["--offline", name, "--version"], { cwd: PROJECT, encoding: "utf8" }), /^\w+ \d/);
});

test("a TypeScript client and the manual's examples compile against the package's types, and run", () => {
  copyFileSync(new URL("client.ts", import.meta.url), join(PROJECT, "client.mts"));
  const page = readFileSync("docs/embedding/javascript.md", "utf8");
  const examples = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, text], index) => {
    writeFileSync(join(PROJECT, `example${index}.mts`), text);
    return `example${index}.mts`;
  });
  assert.ok(examples.length);
  const tools = resolve("web/node_modules");
  const options = ["--strict", "--module", "nodenext", "--target", "es2022", "--typeRoots", join(tools, "@types")];
  const compiled = run(join(tools, ".bin/tsc"), [...options, "--types", "node", "client.mts", ...examples], { cwd: PROJECT });
  assert.deepEqual(outcome(compiled), { status: 0, stdout: "", stderr: "" });
  assert.deepEqual(outcome(run("node", ["client.mjs"], { cwd: PROJECT })), { status: 0, stdout: "", stderr: "" });
  const printed = examples.map((name) => execFileSync("node", [name.replace(".mts", ".mjs")], { cwd: PROJECT })).join("");
  assert.match(printed, /morning\.ks:2: E_UNKNOWN_LABEL.*0 \[.*hut\.mcstructure.*publishDiagnostics/s);
});

test("mistakes, odd names and failures of the disk read as they do natively", () => {
  const cwd = folderWith({ "話/朝.ks": "@bmg room\n@jump nowhere\n", "ok.ks": "Hello.\n" });
  writeFileSync(Buffer.from(`${Buffer.from(cwd).toString("latin1")}/\x83\x65.ks`, "latin1"), "Hello.\n");
  symlinkSync("gone.ks", join(cwd, "link.ks"));
  for (const args of [["check", "."], ["check", "missing"], ["check", "話", "--messages", "ja"], ["build", "ok.ks", "-o", "ok.ks/out"]])
    assert.deepEqual(outcome(codexc(args, { cwd })), outcome(native(args, { cwd })));
});

test("deep events and values end as they do natively", () => {
  const cwd = folderWith(deepWorlds(2001));
  const ours = codexc(["test", "."], { cwd });
  assert.equal(`${ours.stdout}${ours.stderr}`.match(/E_RUNTIME/g).length, 2);
  assert.deepEqual(outcome(ours), outcome(native(["test", "."], { cwd })));
});

test("a world's saves pass between this build and the native one", () => {
  const cwd = folderWith(deepWorlds(2));
  const play = (tool, input) => tool(["play", "world.yaml", "--saves", "saves.db"], { cwd, input });
  assert.equal(play(codexc, "spawn chain in world\nsave one\n").status, 0);
  assert.equal(play(native, "load one\nexpect chain.p0 == 1\nspawn bell in world\nsave two\n").status, 0);
  assert.equal(play(codexc, "load two\nexpect bell.rings == 0\n").status, 0);
});

test("a file that is replaced keeps its permissions", () => {
  const cwd = folderWith({ "a.ks": "Hello.\n", "a.json": "" });
  chmodSync(join(cwd, "a.json"), 0o600);
  assert.equal(run(program("ks2op"), ["a.ks", "-o", "a.json"], { cwd }).status, 0);
  assert.match(readFileSync(join(cwd, "a.json"), "utf8"), /Hello/);
  assert.equal(statSync(join(cwd, "a.json")).mode & 0o777, 0o600);
});

test("builds into one folder take turns", async () => {
  const cwd = folderWith(Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`in/${i}.ks`, `Line ${i}.\n`])));
  const build = () => promisify(execFile)(program("codexc"), ["build", "in", "-o", "out"], { cwd, env });
  const counts = (await Promise.all([build(), build(), build()])).map((done) => /(\d+) built/.exec(done.stdout + done.stderr)[1]);
  assert.deepEqual(counts.sort(), ["0", "0", "100"]);
});

test("input is left alone by a command that reads none, and a closed pipe only ends the output", () => {
  const cwd = folderWith({ "long.ksc": "for (i = 0; i < 100000; i += 1) {\n#\nLine {i}.\n#\n}\n" });
  const script = 'set -o pipefail; echo kept | { "$0" check long.ksc; cat; }; "$0" play long.ksc < /dev/null | head -n 1';
  const done = run("bash", ["-c", script, program("codexc")], { cwd });
  assert.deepEqual(outcome(done), outcome(run("bash", ["-c", script, resolve(process.env.CODEXC)], { cwd })));
  assert.match(done.stdout, /^kept\n/);
});

test("Ctrl-C stops a script that loops for ever, and names the line", async () => {
  // There is enough text to be flushed, which shows that the story is running.
  const cwd = folderWith({ "main.ks": `${"The night goes on.@p\n".repeat(20000)}*night\n@jump night\n` });
  const child = spawn(program("codexc"), ["play", "main.ks"], { cwd, env });
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  await once(child.stdout, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.match(said, /stopped by Ctrl-C at main\.ks:/);
});
