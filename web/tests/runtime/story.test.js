import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codexc, folderWith, ROOT } from "../tools.js";
import { built, runtime } from "./package.js";

const image = built({
  "talk.ksc": `n = random(1, 1000000)
bag = null
bg("pier", "fade")
#Ida
One {n}.
#
#
Two.
#
choice {
    "左" { p.seen = true }
    "右" { battle("crabs", "won", "lost") }
}
jump("over")
*won
*lost
while (true) { n += 1 }
*over
`,
  "page.ks": "a@lb@rc@p\nd@p\n",
});
const talk = runtime.loadStory(image("talk"));
const kinds = (events) => [...events].map((it) => it.text ?? it.op ?? it.kind);

test("events come up to a choice that is not answered, and every way of clearing the window is a `clear`", () => {
  const story = talk.start(5);
  assert.deepEqual(kinds(story), [
    "BG_SET",
    "clear",
    `One ${story.get("n")}.`,
    "click",
    "clear",
    "Two.",
    "click",
    "choice",
  ]);
  assert.deepEqual(story.next().place, { file: "talk.ksc", line: 10, column: 1 });
  assert.deepEqual(kinds(story.stage()), ["BG_SET", "Two."]);
  const page = runtime.loadStory(image("page")).start();
  assert.deepEqual(kinds(page), ["a", "click", "b", "newline", "c", "click", "clear", "d", "click", "clear", "end"]);
});

test("a seed of 64 bits gives what it does natively", () => {
  const seed = 2n ** 64n - 1n;
  const story = talk.start(seed);
  kinds(story);
  const folder = folderWith({ "talk.cxb": image("talk") });
  assert.match(codexc(["play", "talk.cxb", "--seed", String(seed)], folder), new RegExp(`One ${story.get("n")}\\.`));
});

test("an answer that does not fit is refused, and changes nothing", () => {
  const story = talk.start();
  assert.throws(() => story.choose(0), { name: "CodexError", kind: "refused" });
  kinds(story);
  for (const option of [2, -1, 0.5, NaN, 2 ** 32]) assert.throws(() => story.choose(option), { kind: "refused" });
  assert.throws(() => story.battle(true), { kind: "refused" });
  assert.throws(() => (story.language = "fr"), /no language `fr`/);
  story.choose(0);
  assert.deepEqual(kinds(story), ["end"]);
  assert.deepEqual(story.persistent, { seen: true });
});

test("an endless loop gives control back, and says where it is", () => {
  const story = talk.start();
  kinds(story);
  story.choose(1);
  assert.equal(story.next().troop, "crabs");
  story.battle(true);
  assert.equal(story.next(1000), undefined);
  assert.equal(story.place.line, 17);
  assert.throws(() => story.snapshot(), { kind: "refused" });
});

test("values keep their sharing, their cycles, their depth and odd keys", () => {
  const story = talk.start();
  const shared = ["🏮", 1.5, false, null];
  const bag = { a: shared, b: shared, ...JSON.parse('{"__proto__": 1}') };
  bag.self = bag;
  story.set("bag", bag);
  const copy = story.get("bag");
  assert.deepEqual(copy, bag);
  assert.ok(copy.a === copy.b && copy.self === copy);

  let deep = [];
  for (let depth = 0; depth < 30_000; depth++) deep = [deep];
  story.set("bag", deep);
  let depth = 0;
  for (let it = story.get("bag"); it.length; it = it[0]) depth++;
  assert.equal(depth, 30_000);
  assert.throws(() => story.set("nothing", 1), /no variable `nothing`/);
  assert.throws(() => story.set("bag", "a\0b"), /U\+0000/);
});

test("a snapshot restores, and damaged bytes are refused", () => {
  const story = talk.start(9);
  kinds(story);
  const snapshot = story.snapshot();
  const again = talk.restore(snapshot);
  assert.deepEqual([kinds(again), again.variables, again.losses], [["choice"], story.variables, []]);
  assert.throws(() => talk.restore(snapshot.subarray(0, 20)), { kind: "unreadable" });
  assert.throws(() => runtime.loadImage(image("talk").subarray(0, 50)), { kind: "unreadable" });
  assert.throws(() => runtime.loadWorld(image("talk")), /it holds a story/);
});

test("a save of a native release opens", () => {
  const stored = join(ROOT, "tests/stored/3");
  const { resume } = JSON.parse(readFileSync(join(stored, "story.save"), "utf8"));
  const story = runtime.loadStory(built({ "story.ksc": readFileSync(join(stored, "story.ksc")) })("story"));
  assert.equal(kinds(story.restore(Buffer.from(resume.snapshot, "hex"))).at(-1), "choice");
});

test("an image outlives its disposal while a story runs it, and nothing can be used after its own", () => {
  const own = runtime.loadStory(image("talk"));
  const story = own.start();
  own.dispose();
  runtime.loadStory(image("page"));
  assert.equal(kinds(story).at(-1), "choice");
  assert.throws(() => own.start(), /the image has been disposed of/);
  story.dispose();
  story.dispose();
  assert.throws(() => story.next(), /the story has been disposed of/);
});
