// A user's program. It is compiled with `tsc --strict` against the installed package, and then run.
import assert from "node:assert/strict";
import { type Compilation, Compiler, type Diagnostic } from "codexc";
import { Runtime } from "codexc/runtime";

const compiler = await Compiler.load();

const broken: Compilation = compiler.compile({ "朝.ks": "*morning\nおはよう。\n@jump mornig\n" });
const [mistake]: Diagnostic[] = broken.diagnostics;
assert.deepEqual([broken.ok, mistake.code, mistake.file, mistake.line], [false, "E_UNKNOWN_LABEL", "朝.ks", 3]);
assert.equal(mistake.fixes?.[0].text, "morning");
assert.match(broken.text, /朝\.ks:3:/);
assert.equal(broken.artefacts.size, 0);

const built = compiler.compile({ "朝.ks": "おはよう。\n" });
const image = built.artefacts.get("朝.cxb");
assert.ok(image, [...built.artefacts.keys()].join());
const story = (await Runtime.load()).loadStory(image).start();
assert.equal(JSON.stringify(story.next()).includes("おはよう。"), true);

// @ts-expect-error An edition is one of two words.
assert.equal(compiler.compile({}, { edition: "pocket" }).diagnostics[0].code, "E_BAD_REQUEST");
