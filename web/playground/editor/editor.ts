import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";

import type { Lane } from "../jobs/lane.js";
import type { Place } from "../project/files.js";
import type { Project } from "../project/project.js";
import { showFailure } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { words } from "../words/index.js";
import { assistsFor } from "./assists.js";
import { basics } from "./basics.js";
import { LanguageClient, type Problems } from "./client.js";
import { languageFor } from "./languages.js";
import { offsetOf } from "./lsp.js";
import { findFixes, type FixFinder, marksOf } from "./marks.js";
import { ProblemList } from "./problems.js";

export interface EditorEvents {
  edited(): void;
  cursorMoved(place: Place): void;
  checked(problems: Problems): void;
  goTo(place: Place): void;
}

/** The open file in CodeMirror, with the project's problems under it. */
export class EditorPane {
  private readonly heading = h("h2");
  private readonly view = new EditorView();
  private readonly apology = h("p", { class: "empty" });
  private readonly problemList = new ProblemList((place) => this.events.goTo(place));
  private readonly code = h("div", { class: "body" }, this.view.dom);
  readonly element = h(
    "section",
    { class: "pane code", "aria-label": words.panes.code },
    h("div", { class: "toolbar" }, this.heading),
    this.code,
    this.apology,
    this.problemList.element,
  );
  private readonly client: LanguageClient;
  /** Each file keeps its cursor and its undo history while another is open. */
  private readonly states = new Map<string, EditorState>();
  private project?: Project;

  constructor(
    lane: Lane,
    private readonly events: EditorEvents,
  ) {
    this.client = new LanguageClient(lane, () => void this.showProblems(), showFailure);
  }

  /** For another project, or after a file has been added or removed. */
  open(project: Project): void {
    for (const [path, state] of this.states) {
      if (project !== this.project || project.files.get(path) !== state.doc.toString()) this.states.delete(path);
    }
    this.project = project;
    this.client.open(project.files);
    this.showFile();
  }

  /** Shows the project's open file. */
  showFile(): void {
    const path = this.project?.open ?? "";
    const content = this.project?.files.get(path);
    this.heading.textContent = path;
    this.apology.textContent = content === undefined ? words.noFiles : words.notText;
    this.apology.hidden = typeof content === "string";
    this.code.hidden = !this.apology.hidden;
    this.view.setState(
      typeof content === "string" ? (this.states.get(path) ?? this.newState(path, content)) : EditorState.create(),
    );
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main, { y: "center" }) });
    void this.showProblems();
  }

  moveCursor({ line, column = 1 }: Place, focus: boolean): void {
    const anchor = offsetOf(this.view.state.doc, { line: line - 1, character: column - 1 });
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    if (focus) this.view.focus();
  }

  private newState(path: string, doc: string): EditorState {
    const listener = EditorView.updateListener.of((update) => this.follow(path, update));
    const assists = assistsFor(this.client, path, (place) => this.events.goTo(place));
    return EditorState.create({
      doc,
      extensions: [
        basics,
        languageFor(path),
        assists,
        listener,
        EditorView.contentAttributes.of({ "aria-label": path }),
      ],
    });
  }

  private follow(path: string, { state, docChanged, selectionSet }: ViewUpdate): void {
    this.states.set(path, state);
    if (docChanged) {
      this.project?.write(path, state.doc.toString());
      this.events.edited();
      this.client.noteEdit(path);
    }
    if (docChanged || selectionSet)
      this.events.cursorMoved({ file: path, line: state.doc.lineAt(state.selection.main.head).number });
  }

  private async showProblems(): Promise<void> {
    const path = this.project?.open ?? "";
    const text = this.view.state.doc;
    const { problems } = this.client;
    const fixesOf: FixFinder = problems.get(path)?.length ? await findFixes(this.client, path, text) : () => [];
    if (text !== this.view.state.doc) return;
    this.view.dispatch(setDiagnostics(this.view.state, marksOf(problems.get(path) ?? [], text, fixesOf)));
    const heightBefore = this.code.clientHeight;
    this.problemList.show(problems, path, (diagnostic) =>
      fixesOf(diagnostic).map((fix) => h("button", { onclick: () => fix.apply(this.view) }, fix.name)),
    );
    // The list may have grown over the line that is being typed.
    if (this.view.hasFocus && this.code.clientHeight < heightBefore) this.view.dispatch({ scrollIntoView: true });
    this.events.checked(problems);
  }
}
