import { iconButton, labelledButton } from "../ui/buttons.js";
import { fill, h, setOptions } from "../ui/dom.js";
import type { Place } from "../project/files.js";
import type { Services, Subject, View } from "../view.js";
import { words } from "../words/index.js";
import { offerDownloads } from "./downloads.js";
import type { Viewpoint } from "./jobs.js";
import type { Model } from "./model.js";
import { Stage } from "./stage.js";

/** A press that moves further than this many pixels is a drag. */
const LONGEST_CLICK = 4;

/** A building in 3D, with its controls. */
export class BuildingView implements View {
  readonly element: HTMLElement;
  private readonly canvas = h("canvas", { tabindex: 0, role: "img" });
  private readonly caption = h("p", { class: "caption", "aria-live": "polite" });
  private readonly scenes = h("select", {
    "aria-label": words.structure,
    onchange: () => this.look({ scene: this.scenes.value }),
  });
  private readonly storeys = h("select", {
    "aria-label": words.storey,
    onchange: () => this.cutAt(Number(this.storeys.value)),
  });
  private readonly rows = h("input", {
    type: "range",
    min: 0,
    "aria-label": words.topRow,
    oninput: () => this.cutAt(this.rows.valueAsNumber),
  });
  private readonly stage?: Stage;
  private viewpoint: Viewpoint = {};
  private shown?: { subject: Subject; model: Model };

  constructor(private readonly services: Services) {
    const turner = (side: "left" | "right", label: string, angle: number) =>
      iconButton(side, label, () => this.stage?.turn(angle));
    const turners = h(
      "div",
      { class: "floating" },
      turner("left", words.turnLeft, Math.PI / 4),
      turner("right", words.turnRight, -Math.PI / 4),
    );
    const toolbar = h(
      "div",
      { class: "toolbar" },
      this.scenes,
      this.storeys,
      this.rows,
      labelledButton("download", words.download, () => this.offerDownloads()),
    );
    this.element = h(
      "div",
      { class: "view building" },
      toolbar,
      h("div", { class: "stage" }, this.canvas, turners, this.caption),
    );
    try {
      this.stage = new Stage(this.canvas);
    } catch {
      turners.hidden = true;
    }
    this.listenForClicks();
  }

  async update(subject: Subject): Promise<void> {
    const { model, mesh } = await this.services.quick.run(
      "buildModel",
      subject.files,
      subject.unit.path,
      this.viewpoint,
    );
    const highest = model.size[1] - 1;
    const topRow = Math.min(this.viewpoint.topRow ?? highest, highest);
    this.stage?.show(model, mesh, topRow, model.name !== this.shown?.model.name);
    this.shown = { subject, model };
    this.showControls(model, topRow);
    this.canvas.ariaLabel = words.buildingLabel(model.name, model.size);
    this.caption.textContent = !this.stage ? words.noWebGl : mesh.isComplete ? words.buildingHint : words.tooManyFaces;
  }

  follow(place: Place): void {
    this.stage?.markLine(place.file === this.shown?.subject.unit.path ? place.line : undefined);
  }

  reset(): void {
    this.viewpoint = {};
    this.shown = undefined;
    this.stage?.markLine();
  }

  private showControls(model: Model, topRow: number): void {
    const highest = model.size[1] - 1;
    setOptions(
      this.scenes,
      model.scenes.map((name) => [name, name]),
      model.name,
    );
    this.scenes.hidden = model.scenes.length < 2;
    const cuts = new Map(model.storeys.map((row, i) => [Math.min(row, highest), words.storeyNumber(i + 1)])).set(
      highest,
      words.whole,
    );
    if (!cuts.has(topRow)) cuts.set(topRow, words.rowNumber(topRow));
    setOptions(
      this.storeys,
      [...cuts].sort(([a], [b]) => b - a).map(([row, label]) => [`${row}`, label]),
      `${topRow}`,
    );
    Object.assign(this.rows, { max: highest, value: topRow });
  }

  private look(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    this.services.refresh();
  }

  /** A cut at the very top is none, so that a building which then grows is still whole. */
  private cutAt(row: number): void {
    this.look({ ...this.viewpoint, topRow: row < Number(this.rows.max) ? row : undefined });
  }

  private offerDownloads(): void {
    if (!this.shown) return;
    const { subject, model } = this.shown;
    offerDownloads(this.services.errands, subject.files, subject.unit.path, { ...this.viewpoint, scene: model.name });
  }

  private listenForClicks(): void {
    let pressed = { x: 0, y: 0 };
    this.canvas.addEventListener("pointerdown", (event) => (pressed = event));
    this.canvas.addEventListener("click", (event) => {
      if (Math.hypot(event.x - pressed.x, event.y - pressed.y) <= LONGEST_CLICK) this.click(event);
    });
  }

  private click(event: MouseEvent): void {
    const picked = this.stage?.pick(event);
    if (!picked || !this.shown) {
      this.stage?.markLine();
      if (this.stage) this.caption.textContent = words.buildingHint;
      return;
    }
    const place = { file: this.shown.subject.unit.path, line: picked.line };
    const block = this.shown.model.palette[picked.entry].block.replace(/^minecraft:|\[.*/g, "");
    const link = h(
      "button",
      { class: "link", onclick: () => this.services.goTo(place, true) },
      words.line(picked.line),
    );
    fill(this.caption, h("code", {}, block), link);
    this.services.goTo(place, false);
  }
}
