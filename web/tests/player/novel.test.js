import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkAccess,
  choose,
  exported,
  exportedFrom,
  heard,
  latestPage,
  open,
  PHONE,
  press,
  readOn,
  readUntil,
} from "./browser.js";
import { silence, square } from "./media.js";

/** Keeps every Audio that the page makes, in `window.clips`. */
function listen() {
  const Real = Audio;
  window.clips = [];
  window.Audio = function (url) {
    return window.clips[window.clips.push(new Real(url)) - 1];
  };
}

test("the language changes in the middle of a line, and at a choice", async (t) => {
  const page = await open(t, exported(["examples/stories/last-ferry", "--lang", "none"]));
  await press(page, "はじめから");
  await readUntil(page, "橋が架かる");
  await press(page, "設定");
  await checkAccess(page);
  await page.getByLabel("言語").selectOption("English");
  await page.locator(".waiting").waitFor();
  assert.equal(await latestPage(page), "Tomorrow morning the bridge to the island opens.");
  await readOn(page);
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("日本語");
  await press(page, "黙って切符を切る");
  await readUntil(page, "鋏の音");
  assert.equal(await page.locator(".page:last-child p").getAttribute("lang"), "ja");
});

test("Skip stops at unread text and at choices, Auto goes on, and p. variables last", async (t) => {
  const file = exportedFrom({
    "a.ksc": `p.visits += 1
#
First.
#
choice {
    "Left" { showDialogue("", "Old path.") }
    "Right" { showDialogue("", "New path.") }
}
#
Visit {p.visits}.
#
`,
  });
  const page = await open(t, file);
  await press(page, "Start");
  await choose(page, "Left");
  await press(page, "Auto");
  await page.getByRole("heading", { name: "The End" }).waitFor();
  assert.equal(await latestPage(page), "Visit 1.");

  await page.reload();
  await press(page, "Start");
  await press(page, "Skip");
  await press(page, "Left");
  await press(page, "Skip");
  await page.locator(".waiting .page:last-child", { hasText: "Visit 2." }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Skip" }).getAttribute("aria-pressed"), "false");
});

test("a story without pictures is a page, with its pools", async (t) => {
  const page = await open(t, exported(["examples/stories/dark_lamp.lattice"]), PHONE);
  await press(page, "Start");
  await readOn(page);
  await page.locator(".option").first().click();
  await readOn(page);
  assert.equal(await page.locator(".staged").count(), 0);
  assert.ok(await page.getByText("The lamp went dark").first().isVisible());
  await page.getByRole("group", { name: "Search the rock" }).waitFor();
  await checkAccess(page);
});

test("the stage shows and sounds what the ops say, and is the same after a reload", async (t) => {
  const assets = {
    room: "a/room.svg",
    "ida:calm": "a/calm.svg",
    "ida:sad": "a/悲しい.svg",
    broken: "a/broken.png",
    tide: "a/tide.wav",
    hello: "a/hello.wav",
  };
  const file = exportedFrom({
    "assets.json": JSON.stringify(assets),
    "characters.json":
      '[{"slug": "ida", "defaultExpressionId": "calm", "expressions": [{"slug": "sad"}, {"slug": "calm"}]}]',
    "a/room.svg": square("navy"),
    "a/calm.svg": square("green"),
    ["a/悲しい.svg".normalize("NFD")]: square("red"),
    "a/broken.png": "no picture",
    "a/tide.wav": silence(5),
    "a/hello.wav": silence(1),
    "scenario/1.ks": `@bg room fade 100
@bgm tide vol 50
@ch ida default left
@voice hello
Ida：Hello.@p
@wait_voice_end
@ch_expr ida sad
@ch_move ida right 100
@ch bo calm center
@overlay broken
@sprite moon room x=640 y=72
@text sign Dawn x=10 y=10 color=url(//x)
@sprite_move sign x=128
@filter sepia 0.5
@camera zoom=2
@mask color=red opacity=0.25
@text_style nameColor 0x00ff00
@shake 3 50
@flash 50
Ida：Later.@p
@bgm_stop
@ch_clear
@sprite_clear
@fade_black 50
@scroll_text Thanks speed=5000
Over.@p
`,
  });
  const page = await open(t, file, { prepare: listen });
  const clips = () => page.evaluate(() => window.clips.map((it) => [it.loop, it.paused, Math.round(it.volume * 100)]));
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((it, name) => it.style[name], name);
  const portrait = async () => atob((await page.locator(".character img").getAttribute("src")).split(",")[1]);
  await press(page, "Start");
  await readUntil(page, "Hello.");
  await heard(page, "Ida: Hello.");
  assert.deepEqual((await clips())[0], [true, false, 35]);
  assert.equal((await clips()).length, 2);
  assert.match(await portrait(), /green/);
  await readUntil(page, "Later.");
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload().then(() => press(page, "Continue"));
    await page.locator(".overlays .placeholder").waitFor();
    assert.deepEqual(await page.locator(".placeholder").allInnerTexts(), ["bo:calm", "broken"]);
    assert.match(await portrait(), /red/);
    const styles = [
      [".character:has(img)", "left"],
      [".sprite", "left"],
      [".caption", "left"],
      [".caption", "color"],
      [".camera", "filter"],
      [".camera", "scale"],
      [".curtain", "opacity"],
    ];
    assert.deepEqual(await Promise.all(styles.map((it) => style(...it))), [
      "75%",
      "50%",
      "10%",
      "white",
      "sepia(0.5)",
      "2",
      "0.25",
    ]);
    assert.equal(
      await page.locator(".page:last-child .speaker").evaluate((it) => getComputedStyle(it).color),
      "rgb(0, 255, 0)",
    );
    assert.deepEqual((await clips())[0], [true, false, 35]);
  }
  await readUntil(page, "Over.");
  assert.deepEqual([await page.locator(".character, .sprite, .credits p").count(), (await clips())[0][1]], [0, true]);
});

test("hostile text stays text", async (t) => {
  const attack = "</script><img src=x onerror=alert(1)><!--<script>&amp;</title>";
  const file = exportedFrom(
    {
      "assets.json": JSON.stringify({ [attack]: "x.svg", __proto__: "x.svg" }),
      "x.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>',
      "a.ksc": `bg("constructor")\nch("${attack}", "toString")\n#${attack}\n${attack}\n#\nchoice { "${attack}" { } }\n`,
    },
    ...["--title", attack, "--debug"],
  );
  const page = await open(t, file);
  page.on("dialog", () => assert.fail("a script ran"));
  assert.deepEqual([await page.title(), await page.locator("h1").innerText()], [attack, attack]);
  await press(page, "Start");
  await readOn(page);
  assert.equal(await latestPage(page), `${attack}\n${attack}`);
  assert.equal(await page.locator(".placeholder").innerText(), "constructor");
  await press(page, "Saves");
  assert.equal(await page.locator(".summary").innerText(), attack);
  await press(page, "Close");
  await press(page, attack);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("an endless loop is named and leaves the page alive, and so does an error", async (t) => {
  const file = exportedFrom({
    "a.ksc":
      'n = 0\nchoice {\n"Spin" { while (n == 0) { n = 0 } }\n"Flicker" { while (n == 0) { bg("a") } }\n"Fail" { n = 1 / n }\n"Fight" { battle("crabs") }\n}\n',
  });
  const page = await open(t, file);
  for (const [option, line] of [
    ["Spin", 3],
    ["Flicker", 4],
  ]) {
    await press(page, "Start");
    await choose(page, option);
    await page.getByRole("alert").getByText(`a.ksc:${line}`).waitFor();
    await press(page, "Settings");
    await press(page, "Title screen");
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  await press(page, "Start");
  await choose(page, "Fail");
  assert.match(await page.getByRole("alert").innerText(), /cannot go on[^]*RuntimeError[^]*a\.ksc:5/);
  await press(page, "Read again");
  await choose(page, "Fight");
  await press(page.getByRole("group", { name: "Battle: crabs" }), "Lose");
  await page.getByRole("heading", { name: "The End" }).waitFor();
});
