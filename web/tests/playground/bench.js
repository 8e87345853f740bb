// For each example, the time from a typed letter to the frame that shows the new result. The letter is a space at the
// end of the open file, which has everything compiled and shown again. Beside it is the processor time that an
// edit costs all the browser's processes together, checks and proofs included, which depends less on other work.
import { closeSite, settled, visit } from "./site.js";

const EDITS = 9;

const page = await visit({ after() {} });
await page.evaluate(() => {
  const pane = document.querySelector(".result");
  globalThis.nextWait = () =>
    new Promise((resolve) => {
      let start;
      addEventListener("beforeinput", (event) => (start = event.timeStamp), { once: true });
      const observer = new MutationObserver(() => {
        if (!start || pane.ariaBusy === "true") return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(pane, { attributeFilter: ["aria-busy"] });
    });
});

const session = await page.context().browser().newBrowserCDPSession();

async function processorMs() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

for (const id of await page.locator(".top option").evaluateAll((options) => options.map((option) => option.value))) {
  await page.locator(".top select").selectOption(id);
  await page.waitForTimeout(1000);
  await settled(page);
  await page.locator(".cm-content").press("ControlOrMeta+End");
  const waits = [];
  const before = await processorMs();
  while (waits.length < EDITS) {
    await page.evaluate(() => void (globalThis.wait = globalThis.nextWait()));
    await page.keyboard.insertText(" ");
    waits.push(await page.evaluate(() => globalThis.wait));
    await page.waitForTimeout(200);
  }
  waits.sort((a, b) => a - b);
  const [median, longest, cost] = [waits[EDITS >> 1], waits.at(-1), ((await processorMs()) - before) / EDITS].map(
    Math.round,
  );
  console.log(
    `playground, an edit to its result on ${id.replace("example:", "")}: median ${median} ms, longest ${longest} ms (target 200); ` +
      `${cost} ms of processor time`,
  );
}
await closeSite();
