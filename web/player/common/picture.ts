import { h } from "./dom.js";

/** A picture that is not listed, or that the browser cannot read, is a box with its name in it. */
export function picture(url: string | undefined, name: string): HTMLElement {
  const placeholder = (): HTMLElement =>
    h("div", { class: "placeholder", role: "img", "aria-label": name }, h("span", {}, name));
  if (!url) return placeholder();
  const image: HTMLElement = h("img", {
    src: url,
    alt: name,
    draggable: "false",
    onerror: () => image.replaceWith(placeholder()),
  });
  return image;
}
