import { iconButton, labelledButton } from "../ui/buttons.js";
import { fill, h, setOptions } from "../ui/dom.js";
import type { Place } from "../project/files.js";
import type { Services, Subject, View } from "../view.js";
import { words } from "../words/index.js";
import { offerDownloads } from "./downloads.js";
import type { Viewpoint } from "./jobs.js";
import { type Model, shapesOf } from "./model.js";
import { Stage } from "./stage.js";
import { Switchboard } from "./switchboard.js";

/** A press that moves further than this many pixels is a drag. */
const LONGEST_CLICK = 4;

/** A building in 3D, with its controls. */
export class BuildingView implements View {
  readonly element: HTMLElement;
  private readonly canvas = h("canvas", { tabindex: 0, role: "img" });
  private readonly caption = h("p", { class: "caption", "aria-live": "polite" });
  private readonly scenes = h("select", {
    "aria-label": words.structure,
    onchange: () => {
      this.switchboard.reset();
      this.look({ scene: this.scenes.value });
    },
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
  private readonly switchboard = new Switchboard(() => this.services.refresh());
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
      this.switchboard.element,
    );
    try {
      this.stage = new Stage(this.canvas);
    } catch {
      turners.hidden = true;
    }
    this.listenForClicks();
  }

  async update(subject: Subject): Promise<void> {
    const { switchboard } = this;
    const viewpoint = { ...this.viewpoint, switchings: switchboard.history, showsCircuit: switchboard.showsCircuit };
    const { model, mesh, isAfresh } = await this.services.quick.run(
      "buildModel",
      subject.files,
      subject.unit.path,
      viewpoint,
    );
    if (isAfresh) {
      this.viewpoint.scene = undefined;
      switchboard.reset();
    }
    switchboard.show(model.sensors);
    const highest = model.size[1] - 1;
    const topRow = Math.min(this.viewpoint.topRow ?? highest, highest);
    this.stage?.show(model, mesh, {
      topRow,
      hasTurf: !switchboard.showsCircuit && topRow >= model.ground,
      isNew: model.name !== this.shown?.model.name,
    });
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
    this.switchboard.reset();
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
    if (!cuts.has(topRow)) cuts.set(topRow, words.rowNumber(topRow - model.ground));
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
    // A picture's rows are counted from the ground.
    const topRow = this.viewpoint.topRow && Math.max(this.viewpoint.topRow - model.ground, 0);
    offerDownloads(this.services.errands, subject.files, subject.unit.path, { scene: model.name, topRow });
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
    const block = shapesOf(this.shown.model)[picked.entry].name.replace(/^minecraft:|\[.*/g, "");
    const link = h(
      "button",
      { class: "link", onclick: () => this.services.goTo(place, true) },
      words.line(picked.line),
    );
    fill(this.caption, h("code", {}, block), link);
    this.services.goTo(place, false);
    this.switchboard.flipAt(picked.cell);
  }
}
