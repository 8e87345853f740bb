// Storage that is full or blocked, and saves that no longer fit: each is said plainly, and loses nothing.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, ROOT } from "../tools.js";
import { downloaded, exported, exportedFrom, latestPage, open, press, readOn, readUntil, upload } from "./browser.js";

const STORY = 'gold = 1\n#\nOne.\n#\n#\nTwo.\n#\nchoice {\n"Stay" { }\n"Go" { }\n}\n';
const file = exportedFrom({ "a.ksc": STORY });
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`codexc/test/${key}`), key);

test("blocked storage", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const page = await open(t, file, { prepare });
  await press(page, "Start");
  await readUntil(page, "Two.");
  assert.match(await page.getByRole("alert").innerText(), /does not let this page store/);
  const save = await downloaded(page, "Save as a file");
  await page.reload();
  await press(page, "Load");
  await upload(page, "Load a file", save);
  await page.locator(".waiting").waitFor();
  assert.equal(await latestPage(page), "Two.");
});

test("full storage keeps the old save, and the new one for as long as the page", async (t) => {
  const page = await open(t, exportedFrom({ "a.ksc": STORY.replace("One.", "One. ".repeat(100)) }));
  await press(page, "Start");
  await readUntil(page, "One.");
  await press(page, "Saves");
  await press(page, "Save: Slot 1");
  await press(page, "Close");
  const old = await stored(page, "save/1");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size;) {
      try {
        localStorage.setItem(`f${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await readOn(page);
  assert.match(await page.getByRole("alert").innerText(), /storage is full/);
  await press(page.getByRole("alert"), "Close");
  await press(page, "Saves");
  await press(page, "Save: Slot 1");
  await press(page, "Replace");
  await press(page.getByRole("alert"), "Close");
  assert.match(
    await page.getByRole("listitem").filter({ hasText: "Slot 1" }).innerText(),
    /only until this page is closed/,
  );
  assert.equal(await stored(page, "save/1"), old);
  await press(page, "Load: Slot 1");
  await page.getByRole("button", { name: "Stay" }).waitFor();
});

test("an autosave that no longer fits is explained, and is kept when a new game starts", async (t) => {
  const updated = exportedFrom({ "a.ksc": STORY });
  const page = await open(t, updated);
  await press(page, "Start");
  await readOn(page);
  const old = await stored(page, "save/auto");
  copyFileSync(exportedFrom({ "a.ksc": "#\nOne.\n#\n#\nTwo.\n#\n" }), updated);
  await page.reload();
  await press(page, "Continue");
  assert.match(
    await page.getByRole("dialog").innerText(),
    /does not fit this version[^]*has not been changed[^]*its place is gone/,
  );
  await press(page, "Close");
  await press(page, "Start");
  await readUntil(page, "Two.");
  await press(page, "Saves");
  assert.equal(await downloaded(page, "Download: Autosave of an earlier version"), old);

  for (const [text, problem] of [
    ["\0{", /not a save/],
    ['{"save_schema_version": 2}', /later version/],
  ]) {
    await upload(page, "Load a file", text);
    const dialog = page.getByRole("dialog", { name: "This save cannot be loaded" });
    assert.match(await dialog.innerText(), problem);
    await press(dialog, "Close");
  }
  assert.equal(await latestPage(page), "Two.");
});

test("a file that is too large to be a save is refused unread", async (t) => {
  const film = join(folderWith({ "film.json": "" }), "film.json");
  truncateSync(film, 256 * 2 ** 20 + 1);
  const page = await open(t, file);
  await press(page, "Load");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Load a file")]);
  await chooser.setFiles(film);
  assert.match(await page.getByRole("dialog", { name: "This save cannot be loaded" }).innerText(), /limit is 256 MiB/);
});

test("a save that has lost a variable says so; a byte order mark does no harm", async (t) => {
  const page = await open(t, file);
  await press(page, "Start");
  await readOn(page);
  const save = await stored(page, "save/auto");
  const edited = await open(t, exportedFrom({ "a.ksc": STORY.replace("gold = 1\n", "") }));
  await press(edited, "Load");
  await upload(edited, "Load a file", `\ufeff${save}`);
  assert.match(await edited.getByRole("alert").innerText(), /no longer has room for: a\.gold/);
});

test("the stored saves of both players open", async (t) => {
  const folder = join(ROOT, "tests/stored/player-1");
  for (const [source, save, shown] of [
    ["story.ks", "story.save.json", "Second page."],
    ["world.yaml", "world.save.json", "Day 1 06:30"],
  ]) {
    const page = await open(t, exported([join(folder, source)]));
    await press(page, "Load");
    await upload(page, "Load a file", readFileSync(join(folder, save), "utf8"));
    await page.locator(".page:last-child, .clock").filter({ hasText: shown }).waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});
