import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

/** The middle of the bright red in a picture, which is the colour of a lever that is on. */
function findRed(page, png) {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      const { data, width } = pen.getImageData(0, 0, picture.width, picture.height);
      const red = [];
      for (let at = 0; at < data.length; at += 4) if (data[at] > 2.5 * data[at + 1]) red.push(at / 4);
      const mean = (of) => red.reduce((sum, at) => sum + of(at), 0) / red.length;
      return { x: mean((at) => at % width), y: mean((at) => Math.floor(at / width)) };
    },
    [...png],
  );
}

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

test("a building is drawn again when a file that it imports is edited", async (t) => {
  const page = await visit(t);
  const [theme, tower] = TOWER.split(/(?=^struct)/m);
  const edit = async (name) => {
    await page.locator(".files").getByText(name, { exact: true }).click();
    await settled(page);
  };
  const roof = async () => {
    await clickMiddle(page);
    return page.locator(".caption code").innerText();
  };
  await openFiles(page, { "tower.crn": `@cairn 2026.11\n@import "plain.crn"\n${tower}`, "plain.crn": theme });
  await edit("tower.crn");
  assert.equal(await roof(), "bricks");
  await edit("plain.crn");
  await replaceText(page, theme.replace("@bricks", "@gold_block"));
  await edit("tower.crn");
  assert.equal(await roof(), "gold_block");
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

test("a building that only an older version can build is shown all the same", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "old.crn": `${TOWER}  raw_block mat=minecraft:chain at=1,1,1\n` });
  assert.match(await page.locator("canvas").getAttribute("aria-label"), /^tower/);
});

test("the gatehouse opens to its combination, and a lever is pulled by a click on it", async (t) => {
  const page = await visit(t);
  const isOn = (name, pressed) => page.getByRole("button", { name, exact: true, pressed }).waitFor();
  const pressAndLetGo = async (name) => {
    await press(page, name);
    await settled(page);
    await isOn(name, false);
  };
  const picture = async () => {
    await settled(page);
    return page.locator("canvas").screenshot();
  };
  await chooseExample(page, "gatehouse.crn");
  for (const lever of ["first", "third", "fourth"]) await press(page, lever);
  await isOn("fourth", true);
  const shut = await picture();
  await pressAndLetGo("bell");
  assert.notDeepEqual(await picture(), shut);
  await pressAndLetGo("shut");
  assert.deepEqual(await picture(), shut);
  await page.getByLabel("Show the circuit").check();
  assert.notDeepEqual(await picture(), shut);

  await page.getByLabel("Show the circuit").uncheck();

  // A sensor that was switched is gone after this edit, so all start again.
  await replaceText(page, readFileSync("examples/buildings/gatehouse.crn", "utf8").replaceAll("sig.first", "sig.one"));
  await isOn("fourth", false);
  await press(page, "third");
  await page.locator("canvas").click({ position: await findRed(page, await picture()) });
  await isOn("third", false);
  assert.match(await cursorLine(page), /lever.*sig\.third/);
});

test("on a phone, a tapped block names its line, which leads to the editor", async (t) => {
  const page = await visit(t, PHONE);
  await page.locator("canvas").tap();
  const line = (await page.locator(".caption button").innerText()).replace("Line ", "");
  await page.locator(".caption button").tap();
  assert.equal(await page.locator(".cm-activeLineGutter:visible").innerText(), line);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
