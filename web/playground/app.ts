import type { Runtime } from "../runtime/index.js";
import { EditorPane } from "./editor/editor.js";
import { Lane } from "./jobs/lane.js";
import type { Setup } from "./jobs/protocol.js";
import type { Place } from "./project/files.js";
import type { Library } from "./project/library.js";
import { readLink } from "./project/link.js";
import type { Project } from "./project/project.js";
import { ResultPane } from "./result.js";
import { showFailure, showNotice } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { FileList } from "./ui/file-list.js";
import { Header } from "./ui/header.js";
import { Opener } from "./ui/opening.js";
import { Tabs } from "./ui/tabs.js";
import { words } from "./words/index.js";

/** Joins the parts of the page, none of which knows another. */
export class App {
  readonly elements: HTMLElement[];
  private readonly header: Header;
  private readonly files: FileList;
  private readonly editor: EditorPane;
  private readonly result: ResultPane;
  private readonly opener: Opener;
  private readonly panes = h("main");
  /** A narrow screen has room for one pane at a time. */
  private readonly tabs = new Tabs(words.panes, (pane) => (this.panes.dataset.pane = pane));
  private project?: Project;

  constructor(
    private readonly library: Library,
    setup: Setup,
    runtime: Runtime,
  ) {
    const errands = new Lane(setup);
    this.opener = new Opener(errands, ({ name, files }) =>
      this.choose(library.add({ id: `own:${Date.now()}`, name, open: "" }, files)),
    );
    this.header = new Header(library, { chosen: (id) => this.choose(id), wantsToOpen: () => this.opener.showDialog() });
    this.result = new ResultPane({
      quick: new Lane(setup),
      slow: new Lane(setup),
      errands,
      runtime,
      goTo: (place, reveal) => this.goTo(place, reveal),
    });
    this.files = new FileList({
      chosen: (path) => {
        this.showFile(path);
        this.tabs.select("code");
      },
      rearranged: () => this.project && this.open(this.project),
    });
    this.editor = new EditorPane(new Lane(setup), {
      edited: () => {
        this.result.refresh();
        if (this.project) this.header.show(this.project);
      },
      cursorMoved: (place) => this.result.followCursor(place),
      checked: (problems) => this.files.markProblems(problems),
      goTo: (place) => this.goTo(place, true),
    });
    this.panes.append(this.files.element, this.editor.element, this.result.element);
    this.elements = [this.header.element, this.panes, h("footer", { class: "bottom" }, this.tabs.element)];
    this.tabs.select("result");
  }

  start(): void {
    this.opener.listenForDrops();
    addEventListener("hashchange", () => this.choose(this.takeLink()));
    addEventListener("beforeunload", (event) => this.library.drafts.hasUnsaved && event.preventDefault());
    this.choose(this.takeLink());
  }

  /** A shared project becomes a draft, and leaves the address, which would otherwise seem to hold the later edits. */
  private takeLink(): string | undefined {
    try {
      const shared = readLink(location.hash);
      return shared && this.library.add(shared.summary, shared.files);
    } catch {
      showNotice(words.damagedLink);
      return undefined;
    } finally {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  private choose(id?: string): void {
    this.library.open(id).then((project) => this.open(project), showFailure);
  }

  private open(project: Project): void {
    this.project = project;
    this.header.show(project);
    this.files.open(project);
    this.result.open(project);
    this.editor.open(project);
  }

  private showFile(path: string): void {
    if (this.project?.open === path) return;
    this.project?.show(path);
    this.files.markOpenFile();
    this.editor.showFile();
    this.result.followFile();
  }

  private goTo(place: Place, reveal: boolean): void {
    if (!this.project?.files.has(place.file)) return;
    this.showFile(place.file);
    if (reveal) this.tabs.select("code");
    this.editor.moveCursor(place, reveal);
  }
}
