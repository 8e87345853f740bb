import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import {
  chooseExample,
  closeSite,
  cursorLine,
  downloaded,
  editorText,
  openFiles,
  PHONE,
  press,
  replaceText,
  settled,
  visit,
} from "./site.js";

after(closeSite);

const TOWER = `@cairn 2026.11
theme plain:
  slot wall -> @bricks
  slot top -> @oak_planks
  slot ground -> @stone
struct tower size=13x13
  floor mat_slot=ground
  walls mat_slot=wall height=3
  level y=3
    floor mat_slot=top
    walls mat_slot=wall height=2
  roof kind=flat mat_slot=wall
`;

const LAMP = `@cairn 2026.11
theme plain:
  slot wall -> @stone
struct shed size=5x5
  floor mat_slot=wall
  walls mat_slot=wall height=2
  lever at=inside.back offset=2 y=2 -> sig.light
  lamp at=inside.left offset=2 y=1 lit_by=sig.light
  circuit region=cellar void=2
`;

/** Where that lever is on the canvas. */
const LEVER = { x: 300, y: 240 };

async function clickMiddle(page) {
  await page.locator("canvas").click();
  return (await cursorLine(page)).trim();
}

test("a building opens, turns, is cut away by storey, and a click on a block goes to its line", async (t) => {
  const page = await visit(t);
  assert.match(await page.locator("canvas").getAttribute("aria-label"), /^house, \d+ by \d+ by \d+ blocks$/);
  const before = await page.locator("canvas").screenshot();
  await press(page, "Turn left");
  assert.notDeepEqual(await page.locator("canvas").screenshot(), before);

  await openFiles(page, { "tower.crn": TOWER });
  assert.equal(await clickMiddle(page), "roof kind=flat mat_slot=wall");
  for (const [label, line] of [
    ["Storey 2", "floor mat_slot=top"],
    ["Storey 1", "floor mat_slot=ground"],
  ]) {
    await page.getByLabel("Storey").selectOption({ label });
    await settled(page);
    assert.equal(await clickMiddle(page), line);
  }
  assert.equal(await page.locator(".caption code").innerText(), "stone");

  await replaceText(page, TOWER.replace("@stone", "@gold_block"));
  await clickMiddle(page);
  assert.equal(await page.locator(".caption code").innerText(), "gold_block");

  await replaceText(page, TOWER.replace("walls", "wals"));
  assert.match(await page.locator(".banner").textContent(), /last result.*E_UNKNOWN_KEYWORD/s);
  assert.ok(await page.locator("canvas").isVisible());
});

test("every format downloads, and a structure opens again as a source", async (t) => {
  const page = await visit(t);
  await chooseExample(page, "hamlet.crn");
  await press(page, "Download");
  await page.getByLabel("Java Edition: Version").selectOption("1.21.4");
  const files = {};
  for (const format of ["zip", "nbt", "schem", "litematic", "mcpack", "mcstructure", "png", "csv"]) {
    const { name, bytes } = await downloaded(page, new RegExp(`\\.${format}$`), page.locator("dialog"));
    assert.equal(name, `hamlet.${format}`);
    files[format] = bytes;
  }
  assert.ok("pack.mcmeta" in unzipSync(files.zip));
  assert.ok("manifest.json" in unzipSync(files.mcpack));
  const nbt = gunzipSync(files.nbt);
  assert.equal(nbt.readInt32BE(nbt.indexOf("DataVersion") + "DataVersion".length), 4189);
  assert.ok(gunzipSync(files.schem).includes("BlockData"));
  assert.ok(gunzipSync(files.litematic).includes("Regions"));
  assert.ok(files.mcstructure.includes("block_indices"));
  assert.equal(`${files.png.subarray(1, 4)}`, "PNG");
  assert.match(`${files.csv}`, /block,count/);
  await press(page, "Close");

  for (const format of ["schem", "mcstructure"]) {
    await openFiles(page, { [`村の${format}.${format}`]: files[format] }, `村の${format}.crn`);
    assert.match(await editorText(page), /raw_/);
    assert.ok(await page.locator("canvas").isVisible());
  }
});

test("the gatehouse opens to its combination, and a lever is pulled by a click on it", async (t) => {
  const page = await visit(t);
  const isOn = (name, pressed) => page.getByRole("button", { name, exact: true, pressed }).waitFor();
  const picture = async () => {
    await settled(page);
    return page.locator("canvas").screenshot();
  };
  await chooseExample(page, "gatehouse.crn");
  for (const lever of ["first", "third", "fourth"]) await press(page, lever);
  await isOn("fourth", true);
  const shut = await picture();
  await press(page, "bell");
  await isOn("bell", true);
  await isOn("bell", false);
  assert.notDeepEqual(await picture(), shut);
  await press(page, "shut");
  await isOn("shut", true);
  await isOn("shut", false);
  assert.deepEqual(await picture(), shut);
  await page.getByLabel("Show the circuit").check();
  assert.notDeepEqual(await picture(), shut);

  // The sensors that were switched are gone after this edit.
  await replaceText(page, LAMP);
  await isOn("light", false);
  await page.locator("canvas").click({ position: LEVER });
  await isOn("light", true);
  assert.match(await cursorLine(page), /lever/);
});

test("on a phone, a tapped block names its line, which leads to the editor", async (t) => {
  const page = await visit(t, PHONE);
  await page.locator("canvas").tap();
  const line = (await page.locator(".caption button").innerText()).replace("Line ", "");
  await page.locator(".caption button").tap();
  assert.equal(await page.locator(".cm-activeLineGutter:visible").innerText(), line);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
