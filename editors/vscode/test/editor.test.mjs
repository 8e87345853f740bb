// Installs the .vsix in real VS Code (code-server), and uses it in Chromium. CODE_SERVER and CODEXC name the programs.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const PATIENCE = 120_000;
const program = resolve(process.env.CODE_SERVER);
const home = mkdtempSync(join(tmpdir(), "codexc-vscode-"));
const project = join(home, "物語");
// The PATH has no codexc on it until the second test puts one here.
const installed = join(home, "bin");
const env = { HOME: home, PATH: [installed, dirname(program), "/usr/bin", "/bin"].join(delimiter) };
const folders = ["--user-data-dir", join(home, "data"), "--extensions-dir", join(home, "extensions")];
let editor, browser, page;

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const found = /listening on (http:\S+)/.exec(line);
    if (found) return found[1];
  }
  throw new Error("code-server did not start");
}

/** The command lines of the language servers that the editor has started. */
function servers() {
  const lines = execFileSync("ps", ["-o", "args=", "-s", String(editor.pid)], { encoding: "utf8" }).split("\n");
  return lines.filter((line) => / lsp\b/.test(line));
}

async function open(name) {
  await page.getByRole("treeitem", { name }).click();
  await page.locator(".squiggly-error").first().waitFor({ state: "attached" });
}

before(async () => {
  for (const folder of [project, installed, join(home, "data/User")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(project, "hut.crn"), "theme t:\n  slot side -> @stone\nstruct hut size=3x3\n  wals height=2 mat_slot=side\n");
  writeFileSync(join(project, "朝.ks"), "*morning\nおはよう。\n@jump mornig\n");
  const settings = { "workbench.startupEditor": "none", "chat.disableAIFeatures": true, "extensions.autoUpdate": false };
  writeFileSync(join(home, "data/User/settings.json"), JSON.stringify(settings));
  execFileSync(program, [...folders, "--install-extension", resolve("codexc.vsix")], { env });
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  editor = spawn(program, [...folders, ...quiet, "--auth", "none", "--bind-addr", "127.0.0.1:0", project], {
    // The first keeps it from taking a login shell's PATH, and the second from asking a marketplace for anything.
    env: { ...env, VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}" },
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const address = await addressOf(editor);
  editor.stdout.resume();
  browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
  page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  await page.goto(address);
});

after(async () => {
  await browser?.close();
  if (editor) process.kill(-editor.pid, "SIGKILL");
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

test("with nothing else installed, it shows a mistake and mends it", async () => {
  await open("hut.crn");
  assert.match(servers().join("\n"), /dist\/server\/bin\/codexc\.js lsp/);

  await page.locator(".view-line").getByText("wals").click();
  await page.locator(".codicon-lightbulb-autofix, .codicon-light-bulb, [class*=codicon-gutter-lightbulb]").first().waitFor();
  // On a busy machine the menu does not always open at the first press.
  const fix = page.locator(".action-widget").getByText(/walls/);
  for (let tries = 0; tries < 5 && !(await fix.isVisible()); tries++) {
    await page.keyboard.press("Control+Period");
    await fix.waitFor({ timeout: PATIENCE / 10 }).catch(() => undefined);
  }
  await fix.waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".view-line", { hasText: /walls\sheight/ }).waitFor();
  await page.locator(".squiggly-error").first().waitFor({ state: "detached" });
});

test("it prefers a native codexc", async () => {
  symlinkSync(resolve(process.env.CODEXC), join(installed, "codexc"));
  await page.keyboard.press("Control+s");
  await page.reload();
  await open("朝.ks");
  assert.ok(servers().includes("codexc lsp"), servers().join("\n"));
});
