/** Buttons with an icon. Each icon is one stroked path on a square of 20. */
import { h, svg } from "./dom.js";

const paths = {
  open: "M2.5 15.5v-11h5l2 2h8v9z",
  share: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  archive: "M3 4h14v3.5H3zM4 7.5V16h12V7.5M8 10.5h4",
  undo: "M7 4L3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H7",
  add: "M10 4v12M4 10h12",
  subtract: "M4 10h12",
  rename: "M4 16l1-4 8-8 3 3-8 8zM11.5 5.5l3 3",
  remove: "M4 6h12M8 6V4h4v2M5.5 6l1 10h7l1-10",
  left: "M4 4v4h4M4.4 8A6 6 0 1 1 4.5 12.5",
  right: "M16 4v4h-4M15.6 8A6 6 0 1 0 15.5 12.5",
  restart: "M5 4v12M15 4.5v11L7.5 10z",
  play: "M6 4v12l10-6z",
  close: "M5 5l10 10M15 5L5 15",
};

type Icon = keyof typeof paths;

const picture = (icon: Icon) =>
  svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: paths[icon] }));

/** The label is only a tooltip and a name for screen readers. */
export function iconButton(icon: Icon, label: string, onclick: () => void): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "quiet square", title: label, "aria-label": label, onclick },
    picture(icon),
  );
}

export function labelledButton(icon: Icon, label: string, onclick: () => void): HTMLButtonElement {
  return h("button", { type: "button", "aria-label": label, onclick }, picture(icon), h("span", {}, label));
}
