import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeSite, cursorLine, editorText, openFiles, press, SITE, visit } from "./site.js";

after(closeSite);

const HUT = `@cairn 2026.11
theme plain:
  slot wall -> @bricks
struct hut size=5x5
  wals mat_slot=wall height=3
`;

test("a mistake is underlined and listed, its fix applies, and names complete and explain themselves", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "小屋 #1.crn": HUT });
  assert.match(await page.locator(".cm-lintRange-error").innerText(), /^wals/);
  assert.match(await page.locator(".failure").innerText(), /E_UNKNOWN_KEYWORD/);
  await press(page.locator(".problems"), /walls/);
  await page.getByText("No problems").waitFor();
  await page.locator("canvas").waitFor();
  assert.match(await editorText(page), /walls mat_slot/);

  await page.locator(".cm-content").getByText("walls").hover();
  assert.match(await page.locator(".hover").innerText(), /walls/);

  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type("  windo");
  await page.getByRole("option", { name: /^window/ }).click();
  assert.equal(await cursorLine(page), "  window");
});

test("a problem in another file leads there, past letters of two code units", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "a.ks": "朝。@p\n", "b.ksc": 'x = "𠮷野家" + missing_name\r\n' });
  await press(page, "b.ksc:1");
  assert.equal(await page.locator(".cm-lintRange").innerText(), "missing_name");
});

test("the page and the compiler speak Japanese", async (t) => {
  const page = await visit(t, { locale: "ja-JP" });
  await openFiles(page, { "hut.crn": HUT });
  await page.getByText("エラー 1 件").waitFor();
  assert.match(await page.locator(".problems li p").first().innerText(), /[ぁ-ん]/);
  assert.match(await page.locator(".failure pre").innerText(), /[ぁ-ん]/);
  await press(page, "English");
  await page
    .getByText(/^1 error/)
    .first()
    .waitFor();
  await page.goto(SITE);
  await page
    .getByText(/^1 error/)
    .first()
    .waitFor();
});
