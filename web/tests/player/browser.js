// One Chromium for a file of tests, and the things that a person does in it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { codexc, folderWith } from "../tools.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
after(() => browser.close());

/** Exports one page, and gives its path. */
export function exported(args, cwd) {
  const page = join(folderWith(), "game.html");
  codexc(["export", ...args, "-o", page], cwd);
  return page;
}

/** Opens a file in a profile of its own, offline. The test fails if the page throws, or asks for anything but a file. */
export async function open(test, file, { prepare, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", offline: true, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(pathToFileURL(file).href);
  await page.locator(".screen > *").waitFor();
  return page;
}

/** Presses the button that a screen reader would call this. */
export function press(scope, name) {
  return scope
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
}

/** The text of the file that pressing the button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

export async function upload(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** Clicks through a story until it asks something, ends, or gives way to the table. */
export function readOn(page) {
  return page.locator(".frame").evaluate(async (frame) => {
    while (frame.querySelector(".reader:not(.asking)")) {
      frame.querySelector(".next").click();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  });
}

/** Clicks through a story until it waits with this in its latest page. */
export async function readUntil(page, text) {
  const isThere = await page.locator(".frame").evaluate(async (frame, text) => {
    for (; !frame.querySelector(".asking"); await new Promise((resolve) => setTimeout(resolve, 5))) {
      if (frame.querySelector(".waiting .page:last-child")?.textContent.includes(text)) return true;
      frame.querySelector(".next")?.click();
    }
    return false;
  }, text);
  assert.ok(isThere, `the story never showed ${text}`);
}

export async function choose(page, label) {
  await readOn(page);
  await press(page, label);
}

export function latestPage(page) {
  return page.locator(".page:last-child").innerText();
}
