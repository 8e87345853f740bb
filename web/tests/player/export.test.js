// The command: its three forms, what it warns of, and what it refuses.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codexc, folderWith, ROOT, tryCodexc } from "../tools.js";
import { exported, open, press, readUntil } from "./browser.js";
import { square } from "./media.js";

const WORK = "examples/stories/last-ferry";
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .filter((it) => statSync(join(folder, it)).isFile())
    .map((it) => [it, readFileSync(join(folder, it), "latin1")]);

test("a folder plays from its files, and an archive holds the same", async (t) => {
  const out = folderWith();
  codexc(["export", WORK, "-o", join(out, "遊ぶ/site")]);
  codexc(["export", WORK, "-o", join(out, "game.ZIP")]);
  execFileSync("python3", ["-m", "zipfile", "-e", "game.ZIP", "unpacked"], { cwd: out });
  const files = filesIn(join(out, "遊ぶ/site"));
  assert.deepEqual(filesIn(join(out, "unpacked")), files);
  assert.match(files.map(([name]) => name).join(" "), /^(assets\/[0-9a-f]{16}\.svg ){6}index\.html$/);
  const page = await open(t, join(out, "遊ぶ/site/index.html"));
  await press(page, "Start");
  await readUntil(page, "One return");
  await page.locator(".character img").evaluate((image) => image.decode());
});

test("a page without assets is under 1 MB, is the same each time, and has its notices", () => {
  const [first, second] = [1, 2].map(() => readFileSync(exported(["examples/stories/dark_lamp.lattice"])));
  assert.ok(first.length < 1_000_000 && first.equals(second));
  assert.match(first.toString(), /Yann Collet[^]*wasi-libc/);
});

test("it names what the player does not present, and what a page cannot hold", () => {
  const folder = folderWith({
    "assets.json": JSON.stringify({
      gone: "gone.png",
      far: "https://example.invalid/a.png",
      key: "secret.txt",
      here: "a.svg",
    }),
    "secret.txt": "hunter2",
    "a.svg": square("red"),
    "scenario/1.ks": "@bg here\n@particle snow\n@filter_mix sepia 1 rain 1\n@particle rain\n@call b.ksc\nText.@p\n",
    "scenario/b.ksc": 'timeline("intro")\n',
  });
  const { status, stderr } = tryCodexc(["export", ".", "-o", "game.html"], folder);
  assert.equal(status, 0);
  assert.match(stderr, /W_MISSING_ASSET.*gone\.png/);
  assert.deepEqual(stderr.match(/^warning: .*/gm), [
    "warning: the player does not present `PARTICLE_EMIT`, and passes over it (scenario/1.ks:2 and 1 more)",
    "warning: the player does not present the filter `rain`, and passes over it (scenario/1.ks:3)",
    "warning: the player does not present `TIMELINE_PLAY`, and passes over it (scenario/b.ksc:1)",
    "warning: `far` is left out: an exported page fetches nothing, so `https://example.invalid/a.png` has to be a file",
    "warning: `key` is left out: `secret.txt` is no picture or sound that a browser plays",
  ]);
  const game = JSON.parse(
    readFileSync(join(folder, "game.html"), "utf8").match(/application\/json">(.*)<\/script>/)[1],
  );
  assert.deepEqual([Object.keys(game.assets), game.files.length], [["here"], 1]);
});

test("it refuses what it cannot export, and writes nothing", () => {
  const folder = folderWith({
    "two/a.ks": "A@p\n",
    "two/b.ks": "B@p\n",
    "bad.ks": "@jump nowhere\n",
    "role.ksc": "cast $lamp: lamp\n$lamp.oil = 1\n",
    "rootless.yaml": "object_defs: {rock: {}}\n",
    "empty/notes.txt": "",
  });
  const examples = join(ROOT, "examples");
  for (const [args, wantedStatus, message] of [
    [["two"], 2, /more than one story to export \(`a` and `b`\)/],
    [["empty"], 2, /no story or world/],
    [["bad.ks"], 1, /E_UNKNOWN_LABEL/],
    [["role.ksc"], 1, /E_NO_WORLD/],
    [["rootless.yaml"], 1, /cannot be started/],
    [[join(ROOT, WORK), "--lang", "fr"], 2, /can be `en`, `none`/],
    [[examples, "--start", "lighthose"], 2, /did you mean `lighthouse`/],
    [["two/a.ks", "-o", "two/b.ks"], 2, /is a source/],
    [["two/a.ks", "-o", "empty/notes.txt"], 2, /is a file; name a folder/],
  ]) {
    const { status, stderr } = tryCodexc(["export", "-o", "out.html", ...args], folder);
    assert.match(stderr, message);
    assert.deepEqual([status, existsSync(join(folder, "out.html"))], [wantedStatus, false]);
  }
});

test("assets past the limit of each form are refused, within 1 GiB and a minute of processor time", () => {
  const folder = folderWith({
    "a.ks": "@bg pier\n@bgm tide\nA@p\n",
    "assets.json": '{"pier": "pier.png", "tide": "tide.mp3"}',
    "pier.png": "x",
    "tide.mp3": "",
  });
  // The sound alone is within the first two limits, which count all the assets together.
  for (const [output, size, message] of [
    ["out.html", 100 << 20, /tide\.mp3.*over 100 MiB.*export to a folder/],
    ["out.zip", 500 << 20, /tide\.mp3.*over 500 MiB.*export to a folder/],
    ["out", (500 << 20) + 1, /tide\.mp3` is over 500 MiB, the most for one asset/],
  ]) {
    truncateSync(join(folder, "tide.mp3"), size);
    const { status, stderr } = tryCodexc(["export", "a.ks", "-o", output], folder, "-v 1048576 -t 60");
    assert.match(stderr, message);
    assert.deepEqual([status, existsSync(join(folder, output))], [1, false]);
  }
});

test("the manual lists the ops and filters that are presented", () => {
  const { ops, filters } = JSON.parse(readFileSync(join(ROOT, "web/player/story/presented.json"), "utf8"));
  const manual = readFileSync(join(ROOT, "docs/tools/export.md"), "utf8");
  assert.deepEqual(
    Object.keys({ ...ops, ...filters }).filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});
