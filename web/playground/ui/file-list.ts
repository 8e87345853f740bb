import type { Problems } from "../editor/client.js";
import { severityOf } from "../editor/lsp.js";
import { folderOf, isPath, isSource, nameOf } from "../project/files.js";
import type { Project } from "../project/project.js";
import { words } from "../words/index.js";
import { iconButton } from "./buttons.js";
import { askForText, askToConfirm } from "./dialogs.js";
import { fill, h } from "./dom.js";

export interface FileEvents {
  chosen(path: string): void;
  /** A file has been added, renamed or deleted. */
  rearranged(): void;
}

/** Folders that hold sources come first, since those are what a visitor looks for. */
function byFolder(paths: string[]): [string, string[]][] {
  const folders = new Map<string, string[]>();
  for (const path of paths.sort()) folders.set(folderOf(path), []);
  for (const path of paths) folders.get(folderOf(path))?.push(path);
  const rank = ([folder, files]: [string, string[]]) => (folder === "" ? 0 : files.some(isSource) ? 1 : 2);
  return [...folders].sort((a, b) => rank(a) - rank(b));
}

/** The project's files by folder, with the buttons that add, rename and delete one. */
export class FileList {
  private readonly list = h("div", { class: "body" });
  private readonly buttons = new Map<string, HTMLElement>();
  readonly element: HTMLElement;
  private project?: Project;

  constructor(private readonly events: FileEvents) {
    const actions = [
      iconButton("add", words.newFile, () => this.project && this.add(this.project)),
      iconButton("rename", words.renameFile, () => this.project?.open && this.rename(this.project)),
      iconButton("remove", words.deleteFile, () => this.project?.open && this.remove(this.project)),
    ];
    const toolbar = h("div", { class: "toolbar" }, h("h2", {}, words.panes.files), ...actions);
    this.element = h("nav", { class: "pane files", "aria-label": words.panes.files }, toolbar, this.list);
  }

  open(project: Project): void {
    this.project = project;
    this.buttons.clear();
    const sections = byFolder([...project.files.keys()]).map(([folder, paths]) =>
      h("section", {}, folder && h("h3", { title: folder }, folder), ...paths.map((path) => this.buttonFor(path))),
    );
    fill(this.list, ...sections);
    this.markOpenFile();
  }

  markOpenFile(): void {
    for (const [path, button] of this.buttons) button.ariaCurrent = String(path === this.project?.open);
  }

  markProblems(problems: Problems): void {
    for (const [path, button] of this.buttons) {
      const severities = (problems.get(path) ?? []).map(severityOf);
      button.className = severities.includes("error") ? "error" : (severities[0] ?? "");
    }
  }

  private buttonFor(path: string): HTMLElement {
    const button = h("button", { title: path, onclick: () => this.events.chosen(path) }, nameOf(path));
    this.buttons.set(path, button);
    return button;
  }

  private askForPath(project: Project, title: string, value: string, use: (path: string) => void): void {
    askForText(title, words.pathHint, value, (answer) => {
      const path = answer.trim();
      if (!isPath(path)) return words.badPath;
      if ([...project.files.keys()].some((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`)))
        return words.pathTaken;
      use(path);
      project.show(path);
      this.events.rearranged();
      return undefined;
    });
  }

  private add(project: Project): void {
    this.askForPath(project, words.newFile, folderOf(project.open), (path) => project.write(path, ""));
  }

  private rename(project: Project): void {
    const old = project.open;
    this.askForPath(project, words.renameFile, old, (path) => {
      project.write(path, project.files.get(old) ?? "");
      project.remove(old);
    });
  }

  private remove(project: Project): void {
    askToConfirm(words.deleteFile, words.deleteFileQuestion(project.open), () => {
      project.remove(project.open);
      this.events.rearranged();
    });
  }
}
