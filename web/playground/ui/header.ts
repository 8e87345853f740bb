import { zip } from "../project/archive.js";
import { idOfExample, isExample, type Library } from "../project/library.js";
import { remember } from "../project/preferences.js";
import type { Project } from "../project/project.js";
import { language, words } from "../words/index.js";
import { iconButton, labelledButton } from "./buttons.js";
import { askToConfirm } from "./dialogs.js";
import { download, fill, h } from "./dom.js";
import { offerLink } from "./sharing.js";

export interface HeaderEvents {
  /** It may be the id of a project that has just been discarded. */
  chosen(id: string): void;
  wantsToOpen(): void;
}

const otherLanguage = language === "ja" ? "en" : "ja";

function changeLanguage(): void {
  remember("language", otherLanguage);
  location.search = `lang=${otherLanguage}`;
}

/** The bar across the top: which project is open, and what can be done with it as a whole. */
export class Header {
  private readonly projects = h("select", {
    "aria-label": words.project,
    onchange: () => this.events.chosen(this.projects.value),
  });
  private readonly discarder = h("span");
  readonly element: HTMLElement;
  private project?: Project;

  constructor(
    private readonly library: Library,
    private readonly events: HeaderEvents,
  ) {
    const actions = [
      labelledButton("open", words.open, () => events.wantsToOpen()),
      labelledButton(
        "archive",
        words.downloadProject,
        () => this.project && download(`${this.project.name}.zip`, zip(this.project.files)),
      ),
      labelledButton("share", words.share, () => this.project && offerLink(this.project)),
      h("button", { class: "quiet", lang: otherLanguage, onclick: changeLanguage }, words.otherLanguage),
    ];
    this.element = h(
      "header",
      { class: "top" },
      h("h1", {}, words.title),
      this.projects,
      this.discarder,
      h("div", { class: "actions" }, ...actions),
    );
  }

  show(project: Project): void {
    const { drafts, examples, own } = this.library;
    const group = (label: string, options: HTMLElement[]) => options.length > 0 && h("optgroup", { label }, ...options);
    const exampleGroups = Object.entries(words.kinds).map(([kind, label]) =>
      group(
        label,
        examples
          .filter((example) => example.kind === kind)
          .map((example) => {
            const value = idOfExample(example);
            return h("option", { value }, drafts.has(value) ? words.edited(example.name) : example.name);
          }),
      ),
    );
    this.project = project;
    fill(
      this.projects,
      group(
        words.yourProjects,
        own.map(({ id, name }) => h("option", { value: id }, name)),
      ),
      ...exampleGroups,
    );
    this.projects.value = project.id;
    fill(this.discarder, drafts.has(project.id) && this.discardButton(project));
  }

  private discardButton({ id, name }: Project): HTMLElement {
    const discard = () => {
      this.library.drafts.discard(id);
      this.events.chosen(id);
    };
    if (isExample(id))
      return iconButton("undo", words.restore, () => askToConfirm(words.restore, words.restoreQuestion(name), discard));
    return iconButton("remove", words.deleteProject, () =>
      askToConfirm(words.deleteProject, words.deleteProjectQuestion(name), discard),
    );
  }
}
