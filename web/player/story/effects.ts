// What is done to the stage as a whole: curtains, the camera, colour filters and credits.
import { h } from "../common/dom.js";
import { asArray, asNumber, asObject, asText } from "../common/json.js";
import { lookUp } from "../common/options.js";
import { across, down, HEIGHT, WIDTH, type Fields } from "./fields.js";
import { prefersStillness, tween } from "./motion.js";
import type { Pictures } from "./pictures.js";
import presented from "./presented.json";

/** Where the camera starts, and where `reset` puts it. */
const FIRST_SHOT = { x: 0, y: 0, zoom: 1, pivotX: WIDTH / 2, pivotY: HEIGHT / 2 };

/** Each method gives the milliseconds for which the story should wait. */
export class Effects {
  readonly element: HTMLElement;
  readonly #camera: HTMLElement;
  readonly #layers: Record<string, HTMLElement>;
  readonly #mask = h("div", { class: "curtain" });
  readonly #curtain = h("div", { class: "curtain" });
  readonly #flash = h("div", { class: "curtain" });
  readonly #credits = h("div", { class: "credits" });
  /** The CSS filters of each layer, by what set them. */
  readonly #filters = new Map<HTMLElement, Map<string, string>>();
  #shot = FIRST_SHOT;
  #cameraStops = 0;

  constructor({ backgrounds, characters, overlays, sprites }: Pictures) {
    const [bg, ch, overlay, sprite] = [backgrounds, characters, overlays, sprites].map((layer) => layer.element);
    this.#layers = { background: bg, bg, character: ch, ch, overlay, sprite, front: sprite };
    this.#camera = h("div", { class: "camera" }, bg, ch, overlay, sprite);
    this.element = h("div", { class: "stage" }, this.#camera, this.#mask, this.#curtain, this.#flash, this.#credits);
  }

  /** Fades to a colour, or in from it. */
  fade(colour: string, closes: boolean, fields: Fields): number {
    const duration = fields.duration(500);
    this.#curtain.style.backgroundColor = colour;
    if (!closes) tween(this.#curtain, { opacity: "1" }, 0);
    tween(this.#curtain, { opacity: closes ? "1" : "0" }, duration);
    return duration;
  }

  mask(closes: boolean, fields: Fields): number {
    if (closes) this.#mask.style.backgroundColor = fields.colour("color", "black");
    tween(this.#mask, { opacity: String(closes ? (fields.number("opacity") ?? 1) : 0) }, fields.duration());
    return fields.duration();
  }

  flash(fields: Fields): number {
    const duration = fields.duration(200);
    if (duration && !prefersStillness())
      this.#flash.animate({ opacity: [1, 0], backgroundColor: ["white", "white"] }, duration);
    return duration;
  }

  shake(element: HTMLElement, intensity: number, duration: number): number {
    const turns = [0, 1, -1, 0.7, -0.7, 0.3, 0].map(
      (it) => `translate(${it * intensity}px, ${(-it * intensity) / 2}px)`,
    );
    if (duration && !prefersStillness())
      element.animate(
        { transform: turns },
        { duration: Math.min(duration, 300), iterations: Math.max(1, duration / 300) },
      );
    return duration;
  }

  /** What the op leaves out stays as it was. The story does not wait for it. */
  moveCamera(fields: Fields): number {
    const old = fields.raw.reset ? FIRST_SHOT : this.#shot;
    const shot = (this.#shot = { ...old });
    for (const name of Object.keys(shot) as (keyof typeof shot)[]) shot[name] = fields.number(name) ?? old[name];
    const duration = fields.duration();
    const transformOrigin = `${across(shot.pivotX)} ${down(shot.pivotY)}`;
    const translate = `${across(-shot.x)} ${down(-shot.y)}`;
    tween(this.#camera, { transformOrigin, translate, scale: String(shot.zoom) }, prefersStillness() ? 0 : duration);
    if (fields.number("shake")) this.shake(this.element, fields.number("shake") ?? 0, fields.duration(300));
    this.#cameraStops = performance.now() + duration;
    return 0;
  }

  get cameraTimeLeft(): number {
    return Math.max(0, this.#cameraStops - performance.now());
  }

  setLayer(fields: Fields): number {
    const layer = lookUp(this.#layers, fields.text("name") ?? "");
    if (layer && fields.raw.visible !== undefined) layer.style.visibility = fields.raw.visible ? "" : "hidden";
    if (layer && fields.raw.opacity !== undefined) layer.style.opacity = String(fields.number("opacity"));
    return 0;
  }

  /** For one filter, or for the `layers` of a mix. */
  filter(fields: Fields): number {
    const filters = (fields.raw.layers ? asArray(fields.raw.layers) : [fields.raw])
      .map(asObject)
      .map(({ filter, intensity }) =>
        lookUp(presented.filters, asText(filter) ?? "")?.replaceAll("#", String(asNumber(intensity) ?? 1)),
      );
    return this.#setFilter(this.#target(fields), "filter", filters.join(" "));
  }

  clearFilters(): number {
    for (const layer of this.#filters.keys()) this.#setFilter(layer, "filter", "");
    return 0;
  }

  /** Each amount is 0 for no change. A warm temperature is a touch of sepia, and a cold one is that, turned to blue. */
  adjustColour(fields: Fields): number {
    const factor = (name: string): number => Math.max(0, 1 + (fields.number(name) ?? 0));
    const warmth = fields.number("temperature") ?? 0;
    const tint = `sepia(${Math.min(1, Math.abs(warmth) / 2)})`;
    const levels = `brightness(${factor("brightness")}) contrast(${factor("contrast")}) saturate(${factor("saturation")})`;
    return this.#setFilter(
      this.#target(fields),
      "colour",
      `${levels} ${warmth < 0 ? `invert(1) ${tint} invert(1)` : tint}`,
    );
  }

  #target(fields: Fields): HTMLElement {
    return lookUp(this.#layers, fields.text("target") ?? "") ?? this.#camera;
  }

  #setFilter(layer: HTMLElement, source: string, filter: string): number {
    const filters = (this.#filters.get(layer) ?? new Map<string, string>()).set(source, filter);
    this.#filters.set(layer, filters);
    layer.style.filter = [...filters.values()].join(" ").trim();
    return 0;
  }

  /** Call `endCredits` when the wait is over or has been cut short. `speed` is in pixels a second. */
  rollCredits(fields: Fields): number {
    if (fields.instant) return 0;
    const text = h("p", {}, fields.text("text"));
    this.#credits.replaceChildren(text);
    const distance = HEIGHT * (1 + text.offsetHeight / Math.max(1, this.#credits.offsetHeight));
    const duration = (1000 * distance) / Math.max(1, fields.number("speed") ?? 60);
    text.animate({ top: ["100%", "0%"], translate: ["0 0", "0 -100%"] }, { duration, fill: "forwards" });
    return duration;
  }

  endCredits(): void {
    this.#credits.replaceChildren();
  }
}
