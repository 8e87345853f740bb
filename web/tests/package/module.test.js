// The module `codexc`, in Node.js and in a browser's worker, whose stack is the smallest that it meets.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Compiler, deepWorlds, PACKAGE } from "./installed.js";

const HUT = "theme plain:\n  slot side -> @oak_planks\nstruct hut size=3x3\n  walls mat_slot=side height=2\n";
const compiler = await Compiler.load();

test("a command reads and writes files in memory, and leaves the caller's alone", () => {
  const files = { "家/hut.crn": HUT, "old.json": new TextEncoder().encode("old"), "a.ks": "Hello.\n" };
  const built = compiler.run(["cairn", "compile", "家/hut.crn", "--edition", "java", "--out", "out/deep"], files);
  assert.equal(built.status, 0, built.stderr);
  assert.deepEqual(built.written.get("out/deep/hut.nbt"), compiler.compile(files).artefacts.get("家/hut/hut.nbt"));
  assert.deepEqual([...compiler.run(["ks2op", "a.ks", "-o", "old.json"], files).written.keys()], ["old.json"]);
  assert.equal(new TextDecoder().decode(files["old.json"]), "old");
});

test("a command gets its input and environment", () => {
  const played = compiler.run(["codexc", "play", "world.yaml"], deepWorlds(2), { stdin: "spawn bell in world\nfly\n" });
  assert.match(played.stdout + played.stderr, /`fly`/);
  const checked = compiler.run(["codexc", "check", "."], { "a.ks": "@jump nowhere\n" }, { env: { LANG: "ja_JP.UTF-8" } });
  assert.equal(checked.status, 1);
  assert.match(checked.stderr, /ラベル/);
  assert.throws(() => compiler.run(["check", "."]), /codexc, cairn, ks2op/);
});

test("a build's index can be queried", () => {
  const { written } = compiler.run(["codexc", "build", ".", "-o", "out"], { "hut.crn": HUT });
  const answer = compiler.run(["codexc", "query", "out", "SELECT 6 * 7 AS answer"], Object.fromEntries(written));
  assert.match(answer.stdout, /42/, answer.stderr);
});

test("the language server sees open text, and files that change", () => {
  const server = compiler.languageServer({ "scenario/1.ks": "@jump 2.ks\n", "scenario/2.ks": "Bye.\n" });
  const send = (method, params, id) => server.send({ jsonrpc: "2.0", id, method, params });
  const codes = (messages) => messages.flatMap((message) => message.params?.diagnostics ?? []).map((it) => it.code);
  const uri = (name) => `${server.rootUri}/scenario/${name}`;
  assert.ok(send("initialize", { rootUri: server.rootUri, capabilities: {} }, 1)[0].result.capabilities.hoverProvider);
  send("initialized", {});
  const textDocument = { uri: uri("1.ks"), languageId: "ks", version: 1, text: "@jump 2.ks\n" };
  assert.deepEqual(codes(send("textDocument/didOpen", { textDocument })), []);
  server.setFile("scenario/2.ks", null);
  const changed = send("workspace/didChangeWatchedFiles", { changes: [{ uri: uri("2.ks"), type: 3 }] });
  assert.match(codes(changed).join(), /^E_/);
});

test("the runtime is at most 150 kB gzipped", () => {
  const sizes = ["runtime.js", "runtime.wasm"].map((name) => gzipSync(readFileSync(join(PACKAGE, "dist", name))).length);
  assert.ok(sizes[0] + sizes[1] <= 150_000, `${sizes}`);
});

/** Runs each command line in a worker of a page, whose every request is answered from the package. */
async function runInWorker(jobs) {
  const worker = `import { Compiler } from "./index.js";
    onmessage = async ({ data }) => {
      const compiler = await Compiler.load();
      postMessage(data.map(([command, files]) => {
        try { return compiler.run(command, files); } catch (error) { return { stderr: String(error) }; }
      }).map(({ status, stdout, stderr }) => ({ status, stdout, stderr })));
    };`;
  const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
  try {
    const context = await browser.newContext();
    await context.route("**/*", (route) => {
      const name = new URL(route.request().url()).pathname;
      if (name === "/") return route.fulfill({ contentType: "text/html", body: "" });
      if (name === "/job.js") return route.fulfill({ contentType: "text/javascript", body: worker });
      return route.fulfill({ path: join(PACKAGE, "dist", name) });
    });
    const page = await context.newPage();
    await page.goto("http://localhost/");
    const post = (data) =>
      new Promise((resolve, reject) => {
        const thread = new Worker("job.js", { type: "module" });
        thread.onmessage = (event) => resolve(event.data);
        thread.onerror = () => reject(new Error("the worker failed"));
        thread.postMessage(data);
      });
    return await page.evaluate(post, jobs);
  } finally {
    await browser.close();
  }
}

test("a browser's worker reaches every limit of depth, and answers as Node.js does", async () => {
  const nested = (open, inner, close, depth) => open.repeat(depth) + inner + close.repeat(depth);
  const check = (files) => [["codexc", "check", "."], files];
  const play = (text) => [["codexc", "play", "a.ksc", "--save", "save.json"], { "a.ksc": text }];
  const jobs = [
    [["codexc", "test", "."], deepWorlds(2001)],
    [["codexc", "test", "."], deepWorlds(2000)],
    ...[250, 100_000].flatMap((depth) => [
      play(`x = 1\ny = ${nested("(x + ", "1", ")", depth)}\n`),
      play(`x = 1\n${nested("if (x) {\n", "x = 2\n", "}\n", depth)}`),
      play(`x = 1\ny = x${" + x".repeat(depth)}\n`),
      check({ "a.ks": `x = 1\n${nested("if (x) {\n", "Hello.\n", "}\n", depth)}` }),
      check({ "a.yaml": `object_defs: ${nested("[", "", "]", depth - 60)}\n` }),
    ]),
    ...[1990, 100_000].map((depth) => play(`x = []\nfor (i = 0; i < ${depth}; i += 1) {\nx = [x]\n}\n#\n{len("" + x)}\n#\n`)),
  ];
  const answers = await runInWorker(jobs);
  assert.equal(`${answers[0].stdout}${answers[0].stderr}`.match(/E_RUNTIME/g).length, 2);
  assert.equal(`${answers[1].stdout}${answers[1].stderr}`.match(/E_RUNTIME/g).length, 1);
  for (const [index, [command, files]] of jobs.entries()) {
    const { status, stdout, stderr } = compiler.run(command, files);
    assert.deepEqual(answers[index], { status, stdout, stderr }, `job ${index}`);
  }
});
