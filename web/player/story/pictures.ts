// The backgrounds, characters, overlays and sprites on the stage.
import { h } from "../common/dom.js";
import { lookUp, type Media } from "../common/options.js";
import { picture } from "../common/picture.js";
import { across, down, HEIGHT, WIDTH, type Fields } from "./fields.js";
import { fadeIn, fadeOut, prefersStillness, tween } from "./motion.js";

const POSITIONS: Record<string, string> = { left: "25%", center: "50%", right: "75%" };
const MOST_IN_A_LAYER = 64;

/** Things that are shown by name. A new one replaces the one of its name. */
class Layer {
  readonly element: HTMLElement;
  readonly shown = new Map<string, HTMLElement>();

  constructor(name: string) {
    this.element = h("div", { class: `layer ${name}` });
  }

  show(name: string, element: HTMLElement, duration: number): number {
    this.hide(name, duration);
    if (this.shown.size === MOST_IN_A_LAYER) this.hide([...this.shown.keys()][0], 0);
    this.shown.set(name, element);
    this.element.append(element);
    fadeIn(element, duration);
    return duration;
  }

  /** Without a name, it hides them all. */
  hide(name: string | undefined, duration: number): number {
    for (const it of name === undefined ? [...this.shown.keys()] : [name]) {
      fadeOut(this.shown.get(it), duration);
      this.shown.delete(it);
    }
    return duration;
  }
}

/** Each method gives the milliseconds for which the story should wait. */
export class Pictures {
  readonly backgrounds = new Layer("backgrounds");
  readonly characters = new Layer("characters");
  readonly overlays = new Layer("overlays");
  readonly sprites = new Layer("sprites");

  constructor(readonly media: Media) {}

  #filling(fields: Fields): HTMLElement {
    const id = fields.text("id") ?? "";
    const element = h("div", { class: "filling" }, picture(lookUp(this.media.assets, id), id));
    element.style.translate = `${across(fields.number("x") ?? 0)} ${down(fields.number("y") ?? 0)}`;
    element.style.scale = String(fields.number("s") ?? 1);
    return element;
  }

  /** The old one stays whole beneath the new one, since two that were half faded would let the black through. */
  setBackground(fields: Fields): number {
    const duration = fields.duration();
    const layer = this.backgrounds;
    const old = layer.shown.get("");
    const element = this.#filling(fields);
    const from = lookUp({ slide_left: "100%", slide_right: "-100%" }, fields.text("effect") ?? "");
    const slides = from && duration && !prefersStillness();
    layer.shown.clear();
    layer.show("", element, slides ? 0 : duration);
    if (slides) element.animate([{ translate: from, offset: 0 }], { duration, easing: "ease-in-out" });
    if (old && duration) old.animate([], duration).onfinish = () => old.remove();
    else old?.remove();
    return duration;
  }

  setOverlay(fields: Fields): number {
    return this.overlays.show(fields.text("id") ?? "", this.#filling(fields), fields.duration());
  }

  #portrait(name: string, expression = "default"): HTMLElement {
    const { assets, defaultExpressions } = this.media;
    const usual = lookUp(defaultExpressions, name);
    const keys = [`${name}:${expression}`, expression === "default" && `${name}:${usual}`, name];
    // Without `characters.json`, any expression may be the default one.
    if (expression === "default")
      keys.push(Object.keys(assets ?? {}).find((key) => key.startsWith(`${name}:`)) ?? false);
    const url = keys.map((key) => key && lookUp(assets, key)).find(Boolean) || undefined;
    return picture(url, expression === "default" ? name : `${name}:${expression}`);
  }

  setCharacter(fields: Fields): number {
    const name = fields.text("name") ?? "";
    const source = fields.text("src");
    const image =
      source === undefined
        ? this.#portrait(name, fields.text("pose"))
        : picture(lookUp(this.media.assets, source), source);
    const element = h("div", { class: "character" }, image);
    const x = fields.number("x");
    element.style.left = x === undefined ? this.#position(fields) : across(x);
    element.style.bottom = down(HEIGHT - (fields.number("y") ?? HEIGHT));
    element.style.scale = String(fields.number("s") ?? 1);
    return this.characters.show(name, element, fields.duration());
  }

  setExpression(fields: Fields): number {
    const name = fields.text("name") ?? "";
    const element = this.characters.shown.get(name)?.cloneNode() as HTMLElement | undefined;
    element?.append(this.#portrait(name, fields.text("expression")));
    return element ? this.characters.show(name, element, fields.duration()) : 0;
  }

  moveCharacter(fields: Fields): number {
    const element = this.characters.shown.get(fields.text("name") ?? "");
    if (element) tween(element, { left: this.#position(fields), bottom: "0%" }, fields.duration());
    return element ? fields.duration() : 0;
  }

  #position(fields: Fields): string {
    return lookUp(POSITIONS, fields.text("pos") ?? "") ?? POSITIONS.center;
  }

  setSprite(fields: Fields): number {
    const key = fields.text("storage") ?? "";
    const image = picture(lookUp(this.media.assets, key), key);
    if (image instanceof HTMLImageElement) image.onload = () => (image.style.width = this.#length(image.naturalWidth));
    return this.#showSprite(h("div", { class: "sprite" }, image), fields);
  }

  setText(fields: Fields): number {
    const element = h("div", { class: "sprite caption" }, fields.text("text"));
    element.style.fontSize = this.#length(fields.number("size") ?? 24);
    element.style.color = fields.colour("color", "white");
    element.style.fontWeight = fields.raw.bold ? "700" : "400";
    return this.#showSprite(element, fields);
  }

  #length(pixels: number): string {
    return `${(pixels / WIDTH) * 100}cqw`;
  }

  #showSprite(element: HTMLElement, fields: Fields): number {
    element.dataset.layer = fields.text("layer") ?? "front";
    this.#placeSprite(element, fields, 0);
    return this.sprites.show(fields.text("id") ?? "", element, fields.duration());
  }

  moveSprite(fields: Fields): number {
    const element = this.sprites.shown.get(fields.text("id") ?? "");
    if (element) this.#placeSprite(element, fields, fields.duration());
    return element ? fields.duration() : 0;
  }

  #placeSprite(element: HTMLElement, fields: Fields, duration: number): void {
    const style = (name: string, spell: (value: number) => string, key: string): Record<string, string> => {
      const value = fields.number(name);
      return value === undefined ? {} : { [key]: spell(value) };
    };
    const place = { ...style("x", across, "left"), ...style("y", down, "top") };
    tween(element, { ...place, ...style("opacity", String, "opacity"), ...style("scale", String, "scale") }, duration);
  }

  clearSprites(fields: Fields): number {
    const layer = fields.text("layer");
    for (const [id, element] of this.sprites.shown)
      if (layer === undefined || element.dataset.layer === layer) this.sprites.hide(id, fields.duration());
    return fields.duration();
  }
}
