import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools.js";
import {
  checkAccess,
  choose,
  exported,
  exportedFrom,
  heard,
  open,
  PHONE,
  press,
  readOn,
  readUntil,
} from "./browser.js";

const CAMP = readFileSync(join(ROOT, "web/tests/camp.yaml"), "utf8");
const camp = exportedFrom({ "camp.yaml": CAMP }, "--start", "camp");
const example = exported(["examples", "--lang", "none"]);

const card = (page, type, within = ".place-panel") => page.locator(`${within} .card[data-type="${type}"]`).first();
const latestEntry = (page) => page.locator(".journal .entry").first().textContent();

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives the hint that was shown just before the drop. */
async function drag(page, from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  const hint = await page.locator(".hint").textContent();
  await page.mouse.up();
  return hint;
}

async function unpacked(t, options) {
  const page = await open(t, camp, options);
  await press(page, "Walker");
  await press(page, /^Unpack/);
  return page;
}

async function wait(page, length) {
  await press(page, "Wait");
  await press(page.getByRole("dialog"), length);
}

test("the example game: three nights with scenes in all three languages, and a reload in one of them", async (t) => {
  const page = await open(t, example);
  await page.getByLabel("Start at").selectOption("The island");
  await page.getByLabel("Island number").fill("3");
  await page.getByLabel("Start at").selectOption("Lighthouse");
  await press(page, "Keeper");
  await press(page, "Light");
  await readUntil(page, "Night 1, and 24 measures");
  await choose(page, "Let it burn as it is");
  await page.locator(".table").waitFor();
  assert.match(await latestEntry(page), /Smokes/);

  /** Explores, eats and keeps the lamp burning, until another scene than the lamp's begins. */
  const live = () =>
    page.locator(".frame").evaluate(async (frame) => {
      const click = (selector) => (frame.querySelector(selector)?.click(), frame.querySelector(selector) !== null);
      const has = (selector) => frame.querySelector(selector) !== null;
      const use = (type, key) =>
        click(`.place-panel .card[data-type=${type}][aria-expanded=false]`) +
        click(`.details [data-key^="${key}"]:not([aria-disabled])`);
      for (; ; await new Promise((resolve) => setTimeout(resolve))) {
        const text = frame.querySelector(".page")?.textContent;
        if (has(".title") || (text && !text.startsWith("Maren"))) return;
        if (has(".reader")) click(has(".option") ? ".option:last-child" : ".next");
        else if (has("[data-type=mussels]")) use("mussels", "do eat");
        else if (has("[data-type=oil_flask]") && !has(".banner .gauge .bar > [style*='100%']"))
          use("oil_flask", "drag refill");
        else if (has('.banner [data-key="do light"]:not([aria-disabled])')) click('.banner [data-key="do light"]');
        else click('.banner [data-key="do explore"]');
      }
    });
  await live();
  await readUntil(page, "A boat breaks up");
  await page.reload();
  await press(page, "Continue");
  await readUntil(page, "A boat breaks up");
  assert.equal(await page.locator(".stage img").getAttribute("alt"), "lamp_room");
  await choose(page, "Bring her in to the fire");
  await readOn(page);
  await page.locator(".table").waitFor();
  await live();
  await choose(page, "Account for the nights");
  await choose(page, "Let Nagi speak");
  await readOn(page);
  await page.locator(".table").waitFor();
  assert.match(await latestEntry(page), /Relieved/);
  assert.match(await page.locator(".clock").innerText(), /^Day 4 00:/);
});

test("the example's island: paths, the map, a change of language, and starving", async (t) => {
  const page = await open(t, example);
  await page.getByLabel("Start at").selectOption("The island");
  await page.getByLabel("Island number").fill("7");
  await press(page, "Keeper");
  for (let count = 0; count < 4; count++) await press(page, /^Explore/);
  // The example's paths stack, and each must be a card all the same.
  assert.ok(new Set(await page.locator(".card[data-type=path] .name").allInnerTexts()).size > 1);
  await card(page, "path").click();
  await press(page, /^Travel/);
  assert.match(await latestEntry(page), /Arrived: /);
  await press(page, "Map");
  assert.match(await page.getByRole("dialog").innerText(), /you are here/);
  await checkAccess(page);
  await page.keyboard.press("Escape");
  for (let count = 0; count < 2; count++) await wait(page, "8 h");
  await heard(page, "Fullness: Starving");
  await press(page, "Menu");
  await page.getByLabel("Language").selectOption("日本語");
  await press(page, "待つ");
  await press(page, "8時間");
  assert.match(await page.getByRole("alert").innerText(), /力尽きた\s+飢えて倒れた。\s+2日目/);
});

test("dragging with a mouse does things, and explains what it cannot", async (t) => {
  const page = await unpacked(t);
  const hand = page.locator('.carried [data-cell="1"]');
  assert.equal(await drag(page, card(page, "anvil"), card(page, "bag")), "It is too big for the room that is left.");
  await heard(page, "too big");
  assert.equal(await drag(page, card(page, "fire"), hand), "It cannot be taken from where it is.");
  assert.equal(
    await drag(page, card(page, "anvil"), card(page, "fire")),
    "Nothing happens when these are put together.",
  );
  assert.equal(await drag(page, card(page, "anvil"), hand), "Take");
  assert.equal(
    await page
      .locator(".carried li")
      .nth(1)
      .innerText()
      .then((it) => it.includes("Anvil")),
    true,
  );
  assert.equal(await drag(page, card(page, "anvil", ".carried"), card(page, "stick")), "Put down");
  await page.keyboard.down("Shift");
  assert.equal(await drag(page, card(page, "stick"), card(page, "fire")), "Feed");
  await page.keyboard.up("Shift");
  assert.equal(await card(page, "stick").getAttribute("aria-label"), "Stick, ×2");
  assert.equal(await drag(page, card(page, "stick"), card(page, "fire")), "It cannot take any more.");
  assert.equal(await page.locator(".inspecting").count(), 0);
  const top = await card(page, "stick").getAttribute("data-object");
  await card(page, "stick").click();
  await press(page, "Next in the stack: 1 / 2");
  assert.notEqual(await card(page, "stick").getAttribute("data-object"), top);
});

test("on a phone a held card is dragged, and a tap opens it", async (t) => {
  const page = await unpacked(t, PHONE);
  await checkAccess(page);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [start, end] = [await centre(card(page, "stick")), await centre(card(page, "fire"))];
  await touch("touchStart", start);
  await page.locator(".ghost").waitFor({ state: "attached" });
  await touch("touchMove", { x: end.x, y: end.y + 20 });
  await touch("touchMove", end);
  await touch("touchEnd");
  await heard(page, "Feed");
  await card(page, "fire").tap();
  await page.getByRole("button", { name: "Poke" }).tap();
  assert.match(await page.locator(".latest").innerText(), /Fire: Sparks/);
  await checkAccess(page);
});

test("by keyboard alone: a refusal, crafting, a reload and an escape", async (t) => {
  const page = await open(t, camp);
  const focused = () =>
    page
      .locator(".frame")
      .evaluate((it) => it.getRootNode().activeElement)
      .then(() => page.locator(".frame :focus"));
  const use = async (name) => {
    const wanted = page.getByRole("button", { name }).and(await focused());
    for (let count = 0; !(await wanted.count()); count++) {
      assert.ok(count < 60, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  for (const name of ["Walker", "Unpack", /^Fire/, "Poke Too cold"]) await use(name);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".card:focus").getAttribute("data-type"), "fire");
  for (const name of ["Craft", "Begin"]) await use(name);
  assert.match(await page.locator(".details:focus").innerText(), /Oar \(unfinished\)[^]*Stick 2 \/ 2/);
  await use("Work on it");
  await page.reload();
  await page.locator(".title").waitFor();
  for (const name of ["Continue", /^Oar/, "Sail Raft"]) await use(name);
  assert.match(await page.getByRole("alert").innerText(), /You escaped/);
});

test("a world's text stays text, and a world that misbehaves says where", async (t) => {
  const attack = "</script><img src=x onerror=alert(1)>";
  const files = {
    "camp.yaml": CAMP.replace("duration: 30\n", "duration: 100000000\n").replace(/.*add: \{self: \{water.*\n/, ""),
    "locale/en.yaml": `object_texts: {walker: {display_name: "${attack}", description: "${attack}", icon: "${attack}"}}\n`,
  };
  const page = await open(t, exportedFrom(files, "--start", "camp"));
  await page.locator(".hero").click();
  assert.equal(await page.locator(".character-panel .nameplate .name").innerText(), attack);
  await press(page, /^Unpack/);
  assert.match(await page.getByRole("alert").innerText(), /cannot go on[^]*camp\.yaml:\d+/);
  assert.equal(await page.locator("img").count(), 0);
});

test("a world without characters or places is looked on at", async (t) => {
  const source = `object_defs:
  world:
    singleton: true
    props: {minutes_per_tick: {value: 15}, tide: {value: 0, range: {min: 0, max: 8}, passives: [{add: {self: {tide: 1}}}]}}
    interactions: {drain: {trigger: menu, set: {self: {tide: 0}}}}
`;
  const page = await open(t, exportedFrom({ "pool.yaml": source }));
  await press(page, "Start");
  await wait(page, "1 h");
  assert.match(await page.locator(".banner").innerText(), /Tide\s+4 \/ 8/);
  await press(page, "Drain");
  assert.match(await page.locator(".banner").innerText(), /Tide\s+0 \/ 8/);
});
