// The module reads C's structs by their offsets. Here a C compiler for WebAssembly checks each of them against the header.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { folderWith, ROOT } from "../tools.js";

const bundle = buildSync({
  entryPoints: [join(ROOT, "web/runtime/binding/structs.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
const structs = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);
const header = readFileSync(join(ROOT, "runtime/codexrt.h"), "utf8");

test("every offset and size is the header's", () => {
  const checks = Object.entries(structs).flatMap(([name, { size, offsets }]) => [
    `sizeof(${name}) == ${size}`,
    ...Object.entries(offsets).map(([member, offset]) => {
      const snakeCase = member.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      return `offsetof(${name}, ${snakeCase}) == ${offset}`;
    }),
  ]);
  const source = `#include "runtime/codexrt.h"\n${checks.map((it) => `_Static_assert(${it}, "${it}");\n`).join("")}`;
  const folder = folderWith({ "layout.c": source });
  const flags = [
    "--target=wasm32-freestanding",
    "-ffreestanding",
    "-I",
    ROOT,
    "-c",
    join(folder, "layout.c"),
    "-o",
    join(folder, "layout.o"),
  ];
  const zig = spawnSync(process.env.ZIG, ["cc", ...flags], { encoding: "utf8" });
  const { status, stderr } = zig.error
    ? spawnSync("clang-19", ["--target=wasm32", ...flags.slice(1)], { encoding: "utf8" })
    : zig;
  assert.equal(status, 0, stderr);
});

test("every struct that C gives out is described", () => {
  const declared = [...header.matchAll(/^typedef struct (\w+) \{/gm)].map(([, name]) => name);
  assert.deepEqual(
    declared.filter((name) => !structs[name]),
    ["CodexOptions"],
  );
});

test("every enumeration has the header's values, in order", () => {
  const memory = { view: new DataView(new ArrayBuffer(256)), textAt: () => undefined };
  for (const [type, struct, member] of [
    ["CodexStatus", "CodexOutcome", "status"],
    ["CodexCause", "CodexOutcome", "cause"],
    ["CodexChangeKind", "CodexChange", "kind"],
    ["CodexTermKind", "CodexTerm", "kind"],
    ["CodexActionKind", "CodexAction", "kind"],
    ["CodexLossKind", "CodexLoss", "kind"],
    ["CodexEventKind", "CodexEvent", "kind"],
  ]) {
    const body = header.replace(/\/\*[^]*?\*\//g, "").match(new RegExp(`typedef enum ${type} \\{([^}]*)\\}`))[1];
    body.match(/\w+/g).forEach((name, value) => {
      memory.view.setUint32(structs[struct].offsets[member], value, true);
      assert.equal(structs[struct].read(memory, 0)[member], name.split("_").at(-1).toLowerCase());
    });
  }
});
