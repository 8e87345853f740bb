import { BuildingView } from "./building/view.js";
import { unlessCancelled } from "./jobs/lane.js";
import type { Unit } from "./jobs/units.js";
import { forCompiler, type Place } from "./project/files.js";
import type { Project } from "./project/project.js";
import { StoryView } from "./story/view.js";
import { fill, h } from "./ui/dom.js";
import type { Services, View } from "./view.js";
import { words } from "./words/index.js";
import { WorldView } from "./world/view.js";

const VIEWS = { buildings: BuildingView, story: StoryView, world: WorldView };

const keyOf = (unit: Unit) => `${unit.kind}:${unit.path}`;

/** The live result: the view of whichever unit the open file is in. */
export class ResultPane {
  private readonly banner = h("div", { class: "banner", role: "status", hidden: true });
  private readonly body = h("div", { class: "body" });
  readonly element = h(
    "section",
    { class: "pane result", "aria-label": words.panes.result },
    this.body,
    this.banner,
    h("p", { class: "spinner" }, words.working),
  );
  private readonly services: Services;
  /** Each is made when it is first needed, and kept: a page may have only a few WebGL contexts. */
  private readonly views: Partial<Record<Unit["kind"], View>> = {};
  private project?: Project;
  private current?: { key: string; view: View };

  constructor(services: Omit<Services, "refresh">) {
    this.services = { ...services, refresh: () => this.refresh() };
  }

  open(project: Project): void {
    this.project = project;
    this.clear();
    this.refresh();
  }

  /** After an edit. Work on an earlier one is given up. */
  refresh(): void {
    this.services.slow.cancel();
    this.start(true);
  }

  /** After another file has been opened. A story that is being read is left alone if that file is one of its own. */
  followFile(): void {
    this.start(this.element.ariaBusy === "true");
  }

  followCursor(place: Place): void {
    this.current?.view.follow?.(place);
  }

  private start(hasChanged: boolean): void {
    if (!this.project) return;
    const finish = () => (this.element.ariaBusy = "false");
    this.services.quick.cancel();
    this.element.ariaBusy = "true";
    this.update(this.project, hasChanged).then(
      finish,
      unlessCancelled((error) => {
        this.showFailure(error.message);
        finish();
      }),
    );
  }

  private async update(project: Project, hasChanged: boolean): Promise<void> {
    const tree = new Map(project.files);
    const files = forCompiler(tree);
    const units = await this.services.quick.run("listUnits", files);
    // A file of no unit, such as a table of translations or an import, leaves the view as it is.
    const unit =
      units.find((it) => it.files.includes(project.open)) ??
      units.find((it) => keyOf(it) === this.current?.key) ??
      units[0];
    if (!unit) {
      this.clear();
      return fill(this.body, h("p", { class: "empty" }, words.nothingToShow));
    }
    if (this.current?.key !== keyOf(unit)) {
      this.clear();
      this.current = { key: keyOf(unit), view: (this.views[unit.kind] ??= new VIEWS[unit.kind](this.services)) };
    } else if (!hasChanged) {
      return;
    }
    const { view } = this.current;
    await view.update({ name: project.name, unit, others: units.filter((other) => other !== unit), files, tree });
    if (!view.element.isConnected) fill(this.body, view.element);
    this.banner.hidden = true;
  }

  private clear(): void {
    this.services.slow.cancel();
    this.current?.view.reset();
    this.current = undefined;
    this.banner.hidden = true;
    fill(this.body);
  }

  /** Most keystrokes leave a source wrong for a moment, so a result that was there stays, under a banner. */
  private showFailure(message: string): void {
    this.banner.hidden = !this.current?.view.element.isConnected;
    if (this.banner.hidden)
      fill(this.body, h("div", { class: "failure" }, h("p", {}, words.failed), h("pre", {}, message)));
    else fill(this.banner, h("details", {}, h("summary", {}, words.stale), h("pre", {}, message)));
  }
}
