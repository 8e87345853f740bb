import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { closeSite, downloaded, editorText, openFiles, press, replaceText, settled, visit } from "./site.js";

after(closeSite);

/** As the system does it, with real files. */
async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve(path)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

test("an edit to an example outlasts a reload, until the example is restored", async (t) => {
  const page = await visit(t);
  await replaceText(page, "# 下書き\n");
  await reload(page);
  assert.match(await editorText(page), /^# 下書き\n/);
  await press(page, "Restore the example");
  await press(page.locator("dialog"), "Restore the example");
  await page.locator("canvas").waitFor();
  await reload(page);
  assert.match(await editorText(page), /struct house/);
});

test("a dropped folder opens, keeps its new and renamed files, and comes back from its zip file", async (t) => {
  const page = await visit(t);
  await drop(page, "examples/stories/last-ferry");
  await page.getByText("Every route can come to an ending.").waitFor();
  for (const [action, path] of [
    ["New file", "notes/a.ks"],
    ["Rename the file", "notes/メモ.ks"],
  ]) {
    await press(page, action);
    await page.locator("dialog input").fill("../outside.ks");
    await page.keyboard.press("Enter");
    await page.getByText("That is not a path inside the project.").waitFor();
    await page.locator("dialog input").fill(path);
    await page.keyboard.press("Enter");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  await replaceText(page, "覚え書き。@p\n");
  await reload(page);
  const { name, bytes } = await downloaded(page, "Save as zip");
  const paths = Object.keys(unzipSync(bytes));
  assert.equal(name, "last-ferry.zip");
  assert.deepEqual(
    paths.filter((path) => path.startsWith("notes/")),
    ["notes/メモ.ks"],
  );
  assert.ok(paths.includes("art/pier.svg"));

  await press(page, "Delete the project");
  await press(page.locator("dialog"), "Delete the project");
  await page.locator("canvas").waitFor();
  await openFiles(page, { [name]: bytes }, "メモ.ks");
});

test("a link carries a project to another browser, and one that is cut short says so", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "手紙.ks": "届きましたか。@p\n" });
  await press(page, "Share");
  const address = await page.locator("dialog input").inputValue();
  await press(page, "Close");
  await openFiles(page, { "noise.ks": `; ${randomBytes(40_000).toString("hex")}\n` });
  await press(page, "Share");
  await page.getByText(/does not fit in a link/).waitFor();

  const other = await visit(t, { address });
  await other.locator(".screen").getByText("届きましたか。").first().waitFor();
  await other.goto(address.slice(0, -30));
  await other.getByText(/This link is damaged/).waitFor();
});

test("what is no project is refused, and a file that is not UTF-8 is explained", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "photo.txt": "no source" }, "");
  await page.getByText(/There is no source in that/).waitFor();
  await openFiles(page, { "broken.nbt": "no structure" }, "");
  await page
    .locator(".notice")
    .getByText(/E_STRUCTURE_UNREADABLE/)
    .waitFor();
  await openFiles(page, { "sjis.ks": [0x82, 0xa0, 0x0a] });
  await page.getByText(/cannot be edited here/).waitFor();
  assert.match(await page.locator(".failure").innerText(), /UTF-8/);
});

/** A zip file of one story, whose name is these bytes, with no flag to say how they are encoded. */
function zipNamed(name) {
  const standIn = "x".repeat(name.length);
  const bytes = Buffer.from(zipSync({ [`${standIn}.ks`]: Buffer.from("A.@p\n") }));
  return Buffer.from(bytes.toString("latin1").replaceAll(standIn, name.toString("latin1")), "latin1");
}

test("a zip file from a Mac keeps its Japanese names, and one in Shift_JIS is explained", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "mac.zip": zipNamed(Buffer.from("序章")) }, "序章.ks");
  await openFiles(page, { "windows.zip": zipNamed(Buffer.from([0x8f, 0x98, 0x8f, 0xcd])) }, "");
  await page.getByText(/not UTF-8, or is not a plain path/).waitFor();
});

test("with storage blocked the page says so, and keeps the edits while it is open", async (t) => {
  const prepare = () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  };
  const page = await visit(t, { prepare });
  await replaceText(page, "# kept\n");
  await page.getByText(/storage is full or blocked/).waitFor();
  await openFiles(page, { "a.ks": "A.@p\n" });
  await page.locator(".top select").selectOption("example:house.crn");
  await page.locator(".cm-content").getByText("# kept").waitFor();
});
