import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codexc, folderWith, ROOT } from "../tools.js";
import { built, runtime } from "./package.js";

const SOURCE = readFileSync(join(ROOT, "web/tests/camp.yaml"), "utf8");
const LOCALE = "object_texts: {stick: {display_name: 小枝}}\nui_texts: {greeting: '{who}さん、{other}'}\n";
const image = runtime.loadWorld(built({ "camp.yaml": SOURCE, "locale/ja.yaml": LOCALE })("world"));

function unpacked(from = image) {
  const world = from.start();
  const camp = world.find("camp");
  const walker = camp.spawn("walker");
  const agent = world.agent(walker);
  agent.do(camp, "unpack");
  const [stick, anvil, bag, fire] = ["stick", "anvil", "bag", "fire"].map((type) => world.find(type));
  return { world, camp, walker, agent, stick, anvil, bag, fire };
}

test("an image describes its types and has its text", () => {
  const [water] = image.type("walker").properties;
  assert.deepEqual(
    [water.range, water.stages.map((it) => [it.name, it.alert, it.below])],
    [
      { min: 0, max: 20 },
      [
        ["parched", "danger", 10],
        ["fine", "safe", Infinity],
      ],
    ],
  );
  assert.deepEqual(
    image.type("oar").recipes[0].steps[0].needs.map((it) => [it.match.type, it.count, it.consumed]),
    [["stick", 2, true]],
  );
  assert.deepEqual(image.typesMatching({ tag: "fixture" }), ["fire", "raft"]);
  assert.equal(image.matches("fire", { type: "fire", negated: true }), false);
  assert.equal(image.variant("oar", "recipe", "tied"), "oar__tied");
  assert.throws(() => image.type("oars"), { kind: "refused" });
  const japanese = image.locale("ja");
  assert.deepEqual([japanese.typeName("stick"), japanese.typeName("bag")], ["小枝", undefined]);
  assert.equal(japanese.text("ui_texts.greeting", { who: "$&{other}" }), "$&{other}さん、{other}");
});

test("each refusal has its cause, in a list and in an outcome", () => {
  const { camp, walker, agent, stick, anvil, bag, fire } = unpacked();
  const refused = (object, target, kind = "put") => {
    const outcome = agent[kind](object, target);
    assert.equal(agent.drops(object, target).find((it) => it.kind === kind).refusal.cause, outcome.cause);
    return outcome.cause;
  };
  assert.deepEqual([refused(anvil, bag), refused(fire, walker), refused(walker, bag)], ["capacity", "bound", "type"]);
  assert.deepEqual([agent.do(fire, "poke").reason, agent.actions(fire)[0].refusal.cause], ["too_cold", "condition"]);
  assert.equal(agent.dropCount(stick, fire), 2);
  assert.ok(agent.drag(stick, fire, Infinity).ok);
  assert.equal(refused(camp.contents("items")[0], fire, "drag"), "brimming");
  agent.put(anvil, walker);
  agent.put(bag, walker);
  assert.equal(refused(camp.contents("items")[0], walker), "full");
});

test("slots, positions and recipes", () => {
  const { world, walker, agent, stick } = unpacked();
  const stacks = () => walker.slot("hand").cells.map((cell) => cell.stack.map((it) => it.id));
  agent.put(stick, walker, "hand", { cell: 1 });
  assert.deepEqual(stacks(), [[], [stick.id]]);
  stick.reorder({ cell: 0 });
  assert.deepEqual(stacks(), [[stick.id], []]);
  const { made } = agent.craft("oar", "tied");
  assert.deepEqual([made.progress.supplied, agent.work(made).cause], [[0], "materials"]);
  agent.supply(made);
  agent.supply(agent.craft("oar", "tied").made);
  assert.equal(agent.supply(agent.craft("oar", "tied").made).cause, "materials");
  assert.deepEqual(agent.work(made), { ok: true, minutes: 30 });
  assert.deepEqual(
    [Boolean(world.find("oar")), stick.inWorld, stick.type.name, walker.progress],
    [true, false, "stick", undefined],
  );
});

test("values, symbols and what they are made of", () => {
  const { camp, walker } = unpacked();
  camp.set("mood", "merry");
  assert.equal(camp.read("mood").symbol, "merry");
  assert.deepEqual(walker.forecast("water"), { rate: -1, bound: 0, ticks: 18 });
  assert.deepEqual(
    walker.explain("water").map((it) => [it.kind, it.amount, it.source === walker]),
    [["rate", -1, true]],
  );
  assert.throws(() => walker.read("mood"), { kind: "refused" });
  assert.throws(() => walker.moveTo(unpacked().camp), /another world/);
});

test("listeners and observers hear what happens, and can end a wait", () => {
  const { world, camp, walker, agent } = unpacked();
  const heard = [];
  const stop = world.on("change", ({ kind, object, to, effects }) =>
    heard.push([kind, object.type.name, to === camp, effects]),
  );
  world.on("signal", ({ object, name }) => heard.push([name, object === camp]));
  agent.do(camp, "unpack");
  assert.deepEqual(
    [heard[0], heard.at(-1), heard.length],
    [["appeared", "stick", true, "unpack"], ["unpacked", true], 9],
  );
  stop();
  const peeked = [];
  world.on("tick", ({ minutes }) => peeked.push([minutes, walker.peek("water")]));
  walker.observe("water", (after) => after.alert === "danger" && world.interrupt());
  assert.equal(world.advance(600).minutes, 105);
  assert.deepEqual([peeked[0], peeked.length, heard.length], [[15, 15], 7, 9]);
});

test("a listener that throws, or that acts, leaves the command whole", () => {
  const { world, camp, agent } = unpacked();
  const stop = world.on("change", () => camp.spawn("stick"));
  assert.throws(() => agent.do(camp, "unpack"), /a listener can only look/);
  stop();
  assert.equal(camp.contents("items").length, 12);
  assert.ok(agent.do(camp, "unpack").ok);
});

test("a failure is thrown, and the world goes on", () => {
  const world = image.start({ tickLimit: 10 });
  assert.throws(() => world.advanceTicks(11), { name: "CodexError", kind: "failed" });
  assert.ok(world.advanceTicks(1).ok);
});

test("a snapshot keeps ids, and says what an edit has cost it", () => {
  const { world, walker } = unpacked();
  const snapshot = world.snapshot();
  assert.equal(image.restore(snapshot).object(walker.id).read("water").effective, 18);
  const edited = runtime.loadWorld(built({ "camp.yaml": SOURCE.replace(/.*anvil.*\n/g, "") })("world"));
  assert.deepEqual(edited.restore(snapshot).losses, [{ kind: "type", type: "anvil", name: undefined, count: 1 }]);
  assert.throws(() => image.restore(snapshot.subarray(1)), { kind: "unreadable" });
});

test("an island is the one that codexc maps, and a scene's story lasts until the next", () => {
  const out = folderWith();
  codexc(["build", "examples", "-o", out]);
  const load = (name) => runtime.loadImage(readFileSync(join(out, `${name}.cxb`)));
  const example = load("world");
  const stories = Object.fromEntries(example.sceneStories.map((name) => [name, load(name)]));
  const { sites, start } = example.map(7);
  const native = JSON.parse(codexc(["map", join(out, "world.cxb"), "--seed", "7"]));
  assert.deepEqual(
    sites.map(({ type, axes }) => [type, axes]),
    native.sites.map(({ type, axes }) => [type, axes]),
  );
  const world = example.newGame("keeper", { seed: 7, stories });
  const { player, site, state } = world.game;
  assert.deepEqual([player.parent === site(start), state], [true, "playing"]);
  assert.match(example.locale("ja").siteName(sites[start]), /^浜/);

  const lighthouse = world.find("lighthouse");
  world.agent(player).do(lighthouse, "light");
  const { story } = world.nextScene();
  assert.ok(world.nextScene().story === story && world.role("keeper") === player);
  world.cancelScenes();
  lighthouse.set("flame", "out");
  world.agent(player).do(lighthouse, "light");
  world.nextScene();
  assert.throws(() => story.next(), /the scene has been disposed of/);
});
