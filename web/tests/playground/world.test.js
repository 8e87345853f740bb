import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chooseExample, closeSite, press, replaceText, visit } from "./site.js";

after(closeSite);

test("the example game plays as cards, shows an edit at once, and has a map for each seed", async (t) => {
  const page = await visit(t);
  await chooseExample(page, "game", "lighthouse.yaml");
  await press(page.locator(".screen"), /Keeper/);
  await page.locator(".place-panel").getByText("Lighthouse").first().waitFor();

  const source = readFileSync("examples/game/lighthouse.yaml", "utf8");
  await replaceText(
    page,
    source.replace("    interactions:\n", "    interactions:\n      polish_the_lens: {trigger: menu, duration: 15}\n"),
  );
  await page
    .locator(".screen")
    .getByText(/polish the lens/i)
    .first()
    .waitFor();

  await press(page.locator(".world > .toolbar"), "Map");
  const first = await page.getByAltText("The island of seed 1").getAttribute("src");
  await page.locator(".seed input").fill("7");
  await page.keyboard.press("Enter");
  const seventh = page.getByAltText("The island of seed 7");
  await seventh.evaluate((picture) => picture.decode());
  assert.notEqual(await seventh.getAttribute("src"), first);
});
