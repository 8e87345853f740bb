/** The page's program: loads what lies beside it, and starts. */
import { Runtime } from "../runtime/index.js";
import { App } from "./app.js";
import { Drafts } from "./project/drafts.js";
import type { Example } from "./project/examples.js";
import { Library } from "./project/library.js";
import { showNotice } from "./ui/dialogs.js";
import { fill, h } from "./ui/dom.js";
import { language, words } from "./words/index.js";

async function fetchBeside(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/** Not by streaming, which a host that has the wrong media type for `.wasm` would break. */
const loadModule = async (name: string) => WebAssembly.compile(await (await fetchBeside(name)).arrayBuffer());

async function start(): Promise<void> {
  const [wasm, runtime, examples, drafts] = await Promise.all([
    loadModule("codexc.wasm"),
    loadModule("runtime.wasm").then((module) => Runtime.load(module)),
    fetchBeside("examples.json").then((response): Promise<Example[]> => response.json()),
    Drafts.open(() => showNotice(words.notSaved)),
  ]);
  const app = new App(new Library(examples, drafts), { wasm, language }, runtime);
  fill(document.body, ...app.elements);
  app.start();
}

document.documentElement.lang = language;
document.title = words.title;
fill(document.body, h("p", { class: "empty" }, words.loading));
start().catch((error: Error) =>
  fill(document.body, h("p", { class: "empty", role: "alert" }, words.cannotStart(error.message))),
);
