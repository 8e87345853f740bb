// Dragging cards with a mouse, a pen or a finger. A finger has to rest on a card first, or the table could not be scrolled.
import type { WorldObject } from "../../runtime/index.js";
import { h } from "../common/dom.js";
import { dropOffers, likeliest, type Offer, type Target } from "./offers.js";
import { offerList, type Context } from "./parts.js";

const LEAST_DISTANCE = 6;
const HOLD_TIME = 220;
const SCROLL_EDGE = 48;

function targetOf({ session }: Context, element: HTMLElement): Target | undefined {
  const { object: id, slot, cell } = element.dataset;
  const object = session.world.object(Number(id));
  return object && { object, slot, cell: cell === undefined ? undefined : Number(cell) };
}

/** One card in the air. */
class Drag {
  readonly #ghost: HTMLElement;
  readonly #hint = h("div", { class: "hint" });
  readonly #offers = new Map<HTMLElement, Offer[]>();
  #over?: HTMLElement;

  constructor(
    readonly context: Context,
    readonly table: HTMLElement,
    readonly source: HTMLElement,
    readonly object: WorldObject,
  ) {
    for (const element of table.querySelectorAll<HTMLElement>("[data-object]")) {
      const target = element === source ? undefined : targetOf(context, element);
      const offers = target ? dropOffers(context.session, object, target) : [];
      this.#offers.set(element, offers);
      element.classList.toggle(
        "welcomes",
        offers.some((it) => !it.refusal),
      );
    }
    this.#ghost = h("div", { class: "ghost", "aria-hidden": true }, this.#hint, source.cloneNode(true));
    source.classList.add("lifted");
    table.append(this.#ghost);
  }

  /** A card that has no use for it passes it on to the row beneath, if that would take it. */
  #targetAt(x: number, y: number): HTMLElement | undefined {
    const nearest = this.context.shell.elementAt(x, y)?.closest<HTMLElement>("[data-object]") ?? undefined;
    const row = nearest?.closest<HTMLElement>(".row");
    const hasNoUse = nearest && (this.#offers.get(nearest) ?? []).every((it) => it.refusal?.cause === "type");
    return hasNoUse && row?.classList.contains("welcomes") ? row : nearest;
  }

  /** What a drop there would do, or why it would not. It is empty where the card would only go back. */
  #describe(element: HTMLElement | undefined): { text: string; possible: Offer[] } {
    const { names } = this.context.session;
    const offers = (element && this.#offers.get(element)) ?? [];
    const possible = offers.filter((it) => !it.refusal);
    const spell = ({ label, minutes }: Offer): string =>
      minutes > 0 ? `${label} · ${names.words.duration(minutes)}` : label;
    const refusal = likeliest(offers)?.refusal;
    const isUseless = element && element !== this.source && element.dataset.slot === undefined;
    const text = possible.length
      ? possible.map(spell).join(" / ")
      : refusal
        ? names.refusal(refusal)
        : isUseless
          ? names.words.noUse
          : "";
    return { text, possible };
  }

  move(x: number, y: number): void {
    const frame = this.table.getBoundingClientRect();
    this.#ghost.style.translate = `${x - frame.left}px ${y - frame.top}px`;
    this.#over?.classList.remove("over");
    this.#over = this.#targetAt(x, y);
    this.#over?.classList.add("over");
    const { text, possible } = this.#describe(this.#over);
    this.#hint.textContent = text;
    this.#hint.classList.toggle("refused", !possible.length);
    const half = this.#hint.offsetWidth / 2 + 4;
    this.#hint.style.marginLeft = `${Math.min(Math.max(x, frame.left + half), frame.right - half) - x}px`;
    const board = this.table.querySelector(".board");
    const edges = board?.getBoundingClientRect();
    if (edges && y > edges.top && y < edges.bottom)
      board?.scrollBy(0, y < edges.top + SCROLL_EDGE ? -12 : y > edges.bottom - SCROLL_EDGE ? 12 : 0);
  }

  cancel(): void {
    this.#ghost.remove();
    for (const element of this.#offers.keys()) element.classList.remove("welcomes", "over", "lifted");
  }

  drop(wholeStack: boolean, explain: (why: string) => void): void {
    const { context } = this;
    const { text, possible } = this.#describe(this.#over);
    this.cancel();
    if (possible.length > 1) context.shell.dialog(context.session.names.words.whichOne, offerList(context, possible));
    else if (possible.length) context.perform(possible[0], wholeStack ? possible[0].most : 1);
    else if (text) explain(text);
  }
}

/** `explain` is given the reason why a drop was refused. */
export function enableDragging(context: Context, table: HTMLElement, explain: (why: string) => void): void {
  let drag: Drag | undefined;
  // Only a listener that is there before the touch begins can keep the browser from scrolling.
  table.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
  table.addEventListener("contextmenu", (event) => drag && event.preventDefault());
  table.addEventListener("pointerdown", (down) => {
    const source = (down.target as Element).closest<HTMLElement>(".card");
    const object = source && targetOf(context, source)?.object;
    if (!object || !down.isPrimary || down.button !== 0) return;
    const gesture = new AbortController();
    const lift = (): void => {
      drag = new Drag(context, table, source, object);
      drag.move(down.clientX, down.clientY);
    };
    const hold = down.pointerType === "touch" ? setTimeout(lift, HOLD_TIME) : undefined;
    const finish = (): void => {
      clearTimeout(hold);
      gesture.abort();
      drag?.cancel();
      drag = undefined;
    };
    let hasMoved = false;
    const listen = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => void,
    ): void => addEventListener(name, listener, { signal: gesture.signal, capture: true });
    listen("pointermove", (event) => {
      if (event.pointerId !== down.pointerId) return;
      hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > LEAST_DISTANCE;
      if (hasMoved && !drag) (hold ? finish : lift)();
      drag?.move(event.clientX, event.clientY);
    });
    listen("pointerup", (event) => {
      const dropped = hasMoved ? drag : undefined;
      finish();
      if (!dropped) return;
      // The click that follows a drag must not select the card.
      const signal = AbortSignal.timeout(0);
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      dropped.drop(event.shiftKey, explain);
    });
    listen("pointercancel", finish);
    listen("keydown", (event) => event.key === "Escape" && finish());
  });
}
