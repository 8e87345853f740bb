/** The ways in which files come from the user's disk: a dialog, and a drop anywhere on the page. */
import type { Lane } from "../jobs/lane.js";
import { BadName, MOST_FILES, MOST_MEGABYTES, TooLarge } from "../project/archive.js";
import { bytesOf, isSource, isStructure, stemOf } from "../project/files.js";
import { readDropped, readPicked, type Upload } from "../project/upload.js";
import { words } from "../words/index.js";
import { showDialog, showFailure, showNotice } from "./dialogs.js";
import { h } from "./dom.js";

export class Opener {
  constructor(
    private readonly lane: Lane,
    private readonly onOpen: (upload: Upload) => void,
  ) {}

  showDialog(): void {
    const picker = (label: string, attribute: "webkitdirectory" | "multiple") => {
      const input = h("input", { type: "file", hidden: true, [attribute]: true });
      input.onchange = () => {
        if (input.files) this.take(readPicked(input.files));
        dialog.close();
      };
      return [input, h("button", { onclick: () => input.click() }, label)];
    };
    const footer = h(
      "footer",
      {},
      ...picker(words.chooseFolder, "webkitdirectory"),
      ...picker(words.chooseFiles, "multiple"),
    );
    const dialog = showDialog(words.open, h("p", {}, words.openHint), footer);
  }

  /** The target covers the page as soon as files are dragged in, so the editor never takes them as text. */
  listenForDrops(): void {
    const target = h("div", { class: "drop-target", hidden: true }, h("p", {}, words.dropHere));
    document.body.append(target);
    addEventListener("dragenter", (event) => (target.hidden = !event.dataTransfer?.types.includes("Files")));
    target.ondragleave = () => (target.hidden = true);
    target.ondragover = (event) => event.preventDefault();
    target.ondrop = (event) => {
      event.preventDefault();
      target.hidden = true;
      if (event.dataTransfer) this.take(readDropped(event.dataTransfer));
    };
  }

  private take(reading: Promise<Upload>): void {
    const explain = (error: Error) => {
      if (error instanceof TooLarge) throw new Error(words.tooLarge(MOST_FILES, MOST_MEGABYTES));
      throw new Error(error instanceof BadName ? words.badNameInZip : words.unreadable(error.message));
    };
    reading
      .catch(explain)
      .then((upload) => this.withSources(upload))
      .then(this.onOpen, showFailure);
  }

  /** Structures that come without any source are turned into sources. Beside sources, they are only old outputs. */
  private async withSources({ name, files }: Upload): Promise<Upload> {
    if ([...files.keys()].some(isSource)) return { name, files };
    const sources = new Map<string, string>();
    for (const [path, content] of files) {
      if (!isStructure(path)) continue;
      const { source, warnings } = await this.lane.run("importStructure", path, bytesOf(content));
      sources.set(sources.has(`${stemOf(path)}.crn`) ? `${path}.crn` : `${stemOf(path)}.crn`, source);
      if (warnings) showNotice(warnings);
    }
    if (!sources.size) throw new Error(words.noSources);
    return { name, files: sources };
  }
}
