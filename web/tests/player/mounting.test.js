// Pages of other people's making: one that mounts a player, and the example of `codexc/runtime`.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { project } from "../runtime/package.js";
import { codexc, ROOT } from "../tools.js";
import { open, press } from "./browser.js";

cpSync(join(ROOT, "examples/web"), project, { recursive: true });
codexc(["image", "examples/stories/dark_lamp.lattice", "-o", join(project, "story.cxb")]);

test("the example page plays, and keeps its place across a reload", async (t) => {
  const page = await open(t, "index.html", { serve: project });
  await page.getByRole("button").first().click();
  const offered = await page.getByRole("button").allInnerTexts();
  await page.reload();
  await page.getByRole("button").first().waitFor();
  assert.deepEqual(await page.getByRole("button").allInnerTexts(), offered);
  while (await page.getByRole("button").count()) await page.getByRole("button").first().click();
  assert.equal(await page.getByRole("heading").innerText(), "The End");
});

test("a mounted player replays a route, leaves the focus alone, and goes without a trace", async (t) => {
  const contents = `export * from "./player/index.js"; export * from "./runtime/index.js";`;
  const stdin = { contents, resolveDir: join(ROOT, "web") };
  const outfile = join(project, "node_modules/codexc/dist/player.js");
  buildSync({ stdin, outfile, bundle: true, format: "esm", loader: { ".shadow.css": "text" } });
  writeFileSync(
    join(project, "host.html"),
    '<link rel="icon" href="data:,"><input autofocus><main style="height: 500px"></main>',
  );
  const page = await open(t, "host.html", { serve: project });
  await page.evaluate(async () => {
    const { mountStory, Runtime } = await import("/node_modules/codexc/dist/player.js");
    const image = new Uint8Array(await (await fetch("story.cxb")).arrayBuffer());
    const options = { runtime: await Runtime.load(), image, storage: null, onRoute: (route) => (window.route = route) };
    window.mount = (route) => (window.player = mountStory(document.querySelector("main"), { ...options, route }));
    window.mount({ choices: [0] });
  });
  await page.locator(".asking").waitFor();
  assert.equal(await page.locator("input:focus").count(), 1);
  await page.locator(".option").last().click();
  await press(page, "Next");
  const answers = await page.locator(".answer").allInnerTexts();
  // Without its count of waits, a route is followed up to the next question.
  await page.evaluate(() => (window.player.dispose(), void window.mount({ ...window.route, waits: undefined })));
  await page.locator(".asking").waitFor();
  assert.deepEqual([answers.length, await page.locator(".answer").allInnerTexts()], [2, answers]);
  await page.evaluate(() => window.player.dispose());
  assert.deepEqual(await page.evaluate(() => [document.querySelector("main").innerHTML, localStorage.length]), ["", 0]);
});
