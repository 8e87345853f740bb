// The built playground on a server of its own, one Chromium, and the things that a person does on the page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1360, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

const server = spawn("python3", ["scripts/serve.py", process.env.PLAYGROUND], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
export const SITE = `${await once(server.stdout, "data")}`.trim();

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });

export async function closeSite() {
  await browser.close();
  server.kill();
}

/** Opens the site in a profile of its own. The test fails if the page throws, or asks for anything from elsewhere. */
export async function visit(test, { address = SITE, prepare, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", ...options });
  const page = await context.newPage();
  const faults = [];
  const isOwn = (url) => url.startsWith(SITE) || /^(data|blob):/.test(url);
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  await settled(page);
  return page;
}

/** Waits until the result pane shows the latest edit. */
export function settled(page) {
  return page.locator('.result[aria-busy="false"]').waitFor({ state: "attached" });
}

/** Presses the button that a screen reader would call this. */
export function press(scope, name) {
  return scope
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
}

async function opened(page, name) {
  await page.locator(".files").getByText(name, { exact: true }).waitFor({ state: "attached" });
  await settled(page);
}

/** `file` is one that the example has, if its own name is none. */
export async function chooseExample(page, name, file = name) {
  await page.locator(".top select").selectOption(`example:${name}`);
  await opened(page, file);
}

/** Opens files as a project, through the dialog. `file` is one that the project then has. */
export async function openFiles(page, files, file = Object.keys(files)[0]) {
  await page.locator(".top .actions button").first().click();
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
  await page.locator("dialog input[multiple]").setInputFiles(chosen);
  if (file) await opened(page, file);
}

export async function replaceText(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settled(page);
}

export function editorText(page) {
  return page.locator(".cm-content").innerText();
}

export function cursorLine(page) {
  return page.locator(".cm-activeLine").innerText();
}

/** The file that pressing the button downloads. */
export async function downloaded(page, name, scope = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(scope, name)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
