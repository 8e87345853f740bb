// Shows story.cxb up to each choice, and keeps the reader's place when the page is reloaded.
import { Runtime } from "codexc/runtime";

const runtime = await Runtime.load();
const image = runtime.loadStory(await (await fetch("story.cxb")).arrayBuffer());
const saved = sessionStorage.getItem("place");
const story = saved ? image.restore(Uint8Array.from(JSON.parse(saved))) : image.start(Date.now());
const main = document.querySelector("main");

function add(tag, text = "") {
  return main.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

function readOn() {
  for (const button of main.querySelectorAll("button")) button.remove();
  let paragraph = add("p");
  for (const event of story) {
    if (event.kind === "text") paragraph.append(event.text);
    if (event.kind === "newline") paragraph.append("\n");
    if (event.kind === "clear") paragraph = add("p");
    if (event.kind === "battle") story.battle(true);
    if (event.kind === "error") add("p", `${event.error}: ${event.message}`);
    if (event.kind === "end") {
      sessionStorage.removeItem("place");
      add("h2", "The End");
    }
    if (event.kind === "choice") {
      sessionStorage.setItem("place", JSON.stringify([...story.snapshot()]));
      event.options.forEach(({ label }, index) => {
        add("button", label).onclick = () => {
          story.choose(index);
          readOn();
        };
      });
    }
  }
}

readOn();
