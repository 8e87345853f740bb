import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chooseExample, closeSite, cursorLine, openFiles, press, replaceText, visit } from "./site.js";

after(closeSite);

const shows = (page, text) => page.locator(".screen").getByText(text).first().waitFor();

const LOCKS = `story main (entry: shore);
entity item lamp;
predicate burns (subject: item);
state lit (title: "Lit"): event { predicate: burns, subject: lamp };
pool chores (title: "Chores", exit_requires: [lit]);
scene night {
  block shore { enter chores -> dawn; }
  block dawn { end; }
}
module light (title: "Light the lamp", pool: chores, entry: match) {
  scene lantern {
    block match { choice { option strike: { Strike } -> burn; option drop: { Drop it } -> wet; } }
    block burn { complete (add: [lit]); }
    block wet { text: { The last match is wet. }; complete; }
  }
}
`;

test("each witness of the example work plays to its ending, and the graph leads to the source", async (t) => {
  const page = await visit(t);
  await chooseExample(page, "last-ferry", "1_pier.ks");
  await page.getByText("Every route can come to an ending.").waitFor();
  for (const ending of ["4_island__ashore", "4_island__round_trip", "5_bridge__turned_back"]) {
    await press(page, `Play the route to ${ending}`);
    await page.locator(".ending").getByText(ending).waitFor();
  }
  await page
    .locator(".screen img")
    .first()
    .evaluate((picture) => picture.decode());
  await press(page, "Routes");
  await page.locator(".vertex", { hasText: "ashore" }).click();
  assert.equal(await page.locator(".code h2").innerText(), "scenario/4_island.ks");
  assert.equal(await cursorLine(page), "*ashore");
});

test("an edit leaves the story at the same line, and markup stays text everywhere", async (t) => {
  const markup = "<img src=x onerror=alert(1)></script>";
  const tale = (line) =>
    `One.@p\nchoice {\n  "${markup}" {\n    Two.@p\n    ${line}@p\n  }\n  "Stay" {\n  }\n}\n*last\nFour.@p\n`;
  const page = await visit(t);
  await openFiles(page, { "<b>.ks": tale("Three.") });
  await press(page, "Next");
  await press(page, markup);
  await page.locator(".waiting").getByText("Two.").waitFor();
  await press(page, "Next");
  await shows(page, "Three.");
  await replaceText(page, tale("Trois."));
  await page.locator(".waiting").getByText("Trois.").waitFor();
  assert.equal(await page.locator(".screen").getByText("Four.").count(), 0);
  await press(page, "Routes");
  await page.locator(".edge text", { hasText: "<img src=x" }).waitFor();
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

test("the route on which a Lattice story locks plays at a click", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "locks.lattice": LOCKS });
  await page.getByText("A reader can get stuck.").waitFor();
  await press(page, "Play that route");
  await shows(page, "The story cannot go on");
  await shows(page, "The last match is wet.");
});

test("neither an endless loop nor a hard proof holds up the next edit", async (t) => {
  const page = await visit(t);
  await openFiles(page, { "loop.ksc": "n = 0\nwhile (n >= 0) { n += 1 }\n" });
  await shows(page, /endless loop/);

  // Whether the branch is ever taken depends on the exact values of all the counters.
  const steps = [3, 5, 7, 11, 13, 17].map(
    (step, i) => `choice {\n "up" { n${i} += ${step} }\n "down" { n${i} -= 2 }\n}`,
  );
  const hard = `${steps.map((_, i) => `n${i} = 0`).join("\n")}\n*top\n${steps.join("\n")}\nif (n0 * n1 * n2 * n3 * n4 * n5 != 0.5) { jump("top") }\n#\nFree.\n#\n`;
  await replaceText(page, hard);
  await page.getByRole("button", { name: "up", exact: true }).waitFor();
  await page.locator('.verdict[aria-busy="true"]').waitFor();

  await replaceText(page, readFileSync("examples/stories/night-watch.ksc", "utf8"));
  await page.getByText("Every route can come to an ending.").waitFor();
});
