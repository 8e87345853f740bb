import { words } from "../words/index.js";
import { iconButton } from "./buttons.js";
import { fill, h, withCode } from "./dom.js";

const ZOOM_STEP = 1.25;

/** A picture that scrolls and zooms, or a sentence in its place. */
export class Sheet {
  private readonly scroller = h("div", { class: "sheet", tabindex: 0 });
  private readonly zoomers = h(
    "div",
    { class: "floating" },
    iconButton("subtract", words.zoomOut, () => this.scale(1 / ZOOM_STEP)),
    iconButton("add", words.zoomIn, () => this.scale(ZOOM_STEP)),
  );
  readonly element = h("div", { class: "stage" }, this.scroller, this.zoomers);
  private fullWidth = 0;
  private zoom?: number;

  /** The first picture is fitted to the sheet's width, as far as `leastZoom` allows. Later ones keep the user's zoom. */
  show(picture: Element, fullWidth: number, leastZoom = 0, middle = fullWidth / 2): void {
    const { scroller } = this;
    const isFirst = this.zoom === undefined;
    this.fullWidth = fullWidth;
    this.zoom ??= Math.max(leastZoom, Math.min(1, scroller.clientWidth / fullWidth));
    this.zoomers.hidden = false;
    picture.setAttribute("width", `${Math.floor(fullWidth * this.zoom)}`);
    fill(scroller, picture);
    if (isFirst) scroller.scrollTo(middle * this.zoom - scroller.clientWidth / 2, 0);
  }

  say(text: string): void {
    this.zoom = undefined;
    this.zoomers.hidden = true;
    fill(this.scroller, h("p", { class: "empty" }, withCode(text)));
  }

  /** About the middle of what is in sight. */
  private scale(factor: number): void {
    const { scroller } = this;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    const zoom = (this.zoom ?? 1) * factor;
    if (zoom > 4 || this.fullWidth * zoom < 100) return;
    this.zoom = zoom;
    scroller.firstElementChild?.setAttribute("width", `${Math.floor(this.fullWidth * zoom)}`);
    scroller.scrollTo(
      (scrollLeft + clientWidth / 2) * factor - clientWidth / 2,
      (scrollTop + clientHeight / 2) * factor - clientHeight / 2,
    );
  }
}
