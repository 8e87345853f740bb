// The example work, played to each of its endings with a save and a reload on the way.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codexc, folderWith, ROOT } from "../tools.js";
import {
  checkAccess,
  choose,
  downloaded,
  exported,
  heard,
  latestPage,
  open,
  PHONE,
  press,
  readOn,
  readUntil,
  upload,
} from "./browser.js";

const WORK = "examples/stories/last-ferry";
const file = exported([WORK, "--debug"]);
const pictures = (page) =>
  page.locator(".stage img").evaluateAll((images) => images.map((it) => it.naturalWidth && it.alt));

async function ending(page) {
  await readOn(page);
  return page.locator(".ending .place").innerText();
}

test("ashore, in Japanese, by way of a slot; and its route is a test that passes", async (t) => {
  const page = await open(t, file, { locale: "ja" });
  await checkAccess(page);
  await press(page, "はじめから");
  await choose(page, "「今夜は、お代はいいです」");
  await choose(page, "弁当箱のことを訊く");
  await choose(page, "右へ");
  await readUntil(page, "鐘が1回");
  assert.match(await page.locator(".debug").innerText(), /bell\.ksc:\d+/);
  await press(page, "セーブ");
  await press(page, "セーブ: スロット1");
  await checkAccess(page);
  await press(page, "閉じる");
  await choose(page, "右へ"); // A wrong turn, which loading takes back.

  await page.reload();
  await press(page, "ロード");
  await press(page, "ロード: スロット1");
  await readUntil(page, "鐘が1回");
  assert.deepEqual((await pictures(page)).sort(), ["fog", "gen:calm", "mio:calm"]);
  for (const label of ["左へ", "そのまま", "「帰りの便は、ありません」"]) await choose(page, label);
  assert.equal(await ending(page), "4_island__ashore");

  const scenario = await downloaded(page, "ルートテストを保存");
  assert.match(scenario, /choose "右へ"\nchoose "左へ"\n[^]*expect ending 4_island__ashore\n$/);
  const copy = join(folderWith(), "last-ferry");
  cpSync(join(ROOT, WORK), copy, { recursive: true, filter: (path) => !path.endsWith(".scenario") });
  writeFileSync(join(copy, "tests/route.scenario"), scenario);
  assert.match(codexc(["test", copy]), /^ok/);
});

test("the round trip, in English, by keyboard alone and by way of the autosave", async (t) => {
  const page = await open(t, file);
  const take = async (...keys) => {
    while (!(await page.locator(".asking").count())) await page.keyboard.press("Space");
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole("heading", { name: "The Last Ferry" }).waitFor();
  await page.keyboard.press("Enter");
  await take("Enter", "1"); // Enter alone chooses nothing.
  await take("ArrowUp", "Enter");
  await heard(page, "2. Bring him some tea");
  await readUntil(page, "forty years");
  const shown = await latestPage(page);

  await page.reload();
  await page.getByRole("button", { name: "Continue" }).waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".waiting").waitFor();
  assert.equal(await latestPage(page), shown);
  await page.keyboard.press("b");
  assert.match(await page.getByRole("dialog").innerText(), /only one passenger[^]*Bring him some tea/);
  await page.keyboard.press("Escape");
  for (const key of ["2", "1", "3", "2"]) await take(key);
  assert.equal(await ending(page), "4_island__round_trip");
});

test("turned back, on a phone, by way of a file that codexc play also opens", async (t) => {
  const page = await open(t, file, PHONE);
  await page.getByRole("button", { name: "Start" }).tap();
  while (!(await page.locator(".asking").count())) await page.touchscreen.tap(200, 200);
  await checkAccess(page);
  await page.getByRole("button", { name: /Punch his ticket/ }).tap();
  await choose(page, "Bring him some tea");
  await readOn(page);
  await press(page, "Saves");
  const save = await downloaded(page, "Save as a file");
  const folder = folderWith({ "tester.json": save });
  const played = codexc([
    "play",
    WORK,
    "--load",
    join(folder, "tester.json"),
    "--choose",
    "2",
    "--save",
    join(folder, "author.json"),
  ]);
  assert.match(played, /何かがこすった/);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await press(page, "Load");
  await upload(page, "Load a file", readFileSync(join(folder, "author.json"), "utf8"));
  await page.locator(".asking").waitFor();
  await choose(page, "Straight on");
  await choose(page, "Straight on");
  assert.equal(await ending(page), "5_bridge__turned_back");
});
