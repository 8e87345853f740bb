// The manual's programs compile and print what it says, and its signatures are the module's. UPDATE=1 fills in the output.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { codexc, ROOT } from "../tools.js";
import { dist, project, tsc } from "./package.js";

const PAGE = join(ROOT, "docs/embedding/typescript.md");
const types = join(dist, "../types");

function fences(option) {
  const pattern = new RegExp(`^\`\`\`\\w+ ${option}=(\\S+)\\n([^]*?)^\`\`\`$`, "gm");
  return new Map([...readFileSync(PAGE, "utf8").matchAll(pattern)].map(([, name, text]) => [name, text]));
}

tsc("--project", join(ROOT, "web/package"), "--outDir", types);

test("the programs", () => {
  const programs = fences("program");
  assert.ok(programs.size >= 3);
  for (const [name, text] of programs) writeFileSync(join(project, name), text);
  const nodeTypes = ["--typeRoots", join(ROOT, "web/node_modules/@types"), "--types", "node"];
  tsc("--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022", ...nodeTypes, ...programs.keys());
  codexc(["build", "examples", "-o", join(project, "game")]);
  for (const name of programs.keys()) {
    const output = execFileSync("node", [name.replace(/ts$/, "js")], { cwd: project, encoding: "utf8" });
    const fence = (text) => `output=${name}\n${text}\`\`\``;
    const written = fences("output").get(name);
    if (process.env.UPDATE) writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(fence(written), fence(output)));
    else assert.equal(output, written);
  }
});

test("the signatures", () => {
  const files = readdirSync(join(types, "runtime"), { recursive: true }).filter((name) => name.endsWith(".d.ts"));
  const declarations = files.map((name) => readFileSync(join(types, "runtime", name), "utf8")).join("");
  const bare = (text) => text.replace(/\/\*\*[^]*?\*\/|\/\/.*/g, "").replace(/\s+/g, " ");
  const unlisted = /#private;|private constructor\(\);|readonly kind = "\w+";|\[Symbol.iterator\]\(\): \S+;/g;
  assert.equal(fences("declares").size, 8);
  for (const [name, listed] of fences("declares")) {
    let members = bare(declarations.match(new RegExp(`^export declare class ${name}\\b.*\\{\\n([^]*?)^\\}`, "m"))[1]);
    for (const line of listed
      .split("\n")
      .map(bare)
      .map((it) => it.trim())
      .filter(Boolean)) {
      assert.ok(members.includes(` ${line}`), `${name} has no \`${line}\``);
      members = members.replace(` ${line}`, " ");
    }
    assert.equal(members.replace(unlisted, "").trim(), "", `the page leaves out a member of ${name}`);
  }
});

test("the module and its WebAssembly are at most 150 kB gzipped", (t) => {
  const sizes = ["runtime.js", "runtime.wasm"].map((name) => gzipSync(readFileSync(join(dist, name))).length);
  t.diagnostic(`${sizes.join(" + ")} bytes`);
  assert.ok(sizes[0] + sizes[1] <= 150_000);
});
