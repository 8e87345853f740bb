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

/** Exports the one story or world among these files. */
export function exportedFrom(files, ...options) {
  return exported([".", "--id", "test", ...options], folderWith(files));
}

/** Opens a file in a profile of its own, offline. The test fails if the page throws, or asks for anything but a file. */
export async function open(test, file, { prepare, serve, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", offline: true, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|data|blob):|^http:\/\/localhost\//.test(request.url()) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await page.addInitScript(prepare);
  // A module cannot be loaded from a file, so such a page's requests are answered from its folder, with no server.
  if (serve)
    await page.route("**", (route) => route.fulfill({ path: join(serve, new URL(route.request().url()).pathname) }));
  await page.goto(serve ? `http://localhost/${file}` : pathToFileURL(file).href);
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
  if (!isThere) assert.fail(`the story never showed ${text}, but:\n${await page.locator(".pages").textContent()}`);
}

export async function choose(page, label) {
  await readOn(page);
  await press(page, label);
}

/** Fails if a control that can be seen has no name, or if the page is wider than its window. */
export async function checkAccess(page) {
  const unnamed = (await page.locator("main").ariaSnapshot()).match(
    /^ *- (button|combobox|slider|checkbox|spinbutton|img|dialog)(?! ").*/gm,
  );
  assert.equal(unnamed, null);
  const overflows = await page
    .locator(".frame")
    .evaluate((frame) =>
      [...frame.querySelectorAll(".screen, .body, .board, .details, .sheet")].some(
        (it) => it.scrollWidth > it.clientWidth + 1,
      ),
    );
  assert.ok(!overflows, "something is too wide");
}

/** Waits until the screen reader has been given this. */
export function heard(page, text) {
  return page.locator("[aria-live] p", { hasText: text }).first().waitFor({ state: "attached" });
}

export function latestPage(page) {
  return page.locator(".page:last-child").innerText();
}
