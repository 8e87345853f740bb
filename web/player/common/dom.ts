// Building elements. A string only ever becomes a text node or an attribute, so a story's text is never read as HTML.

export type Child = Node | string | false | undefined | readonly Child[];

/** A function is a listener for the event that its name gives after `on`. */
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function nodes(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child ? [child as Node | string] : []));
}

function equip<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return equip(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return equip(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(element: Element, ...children: Child[]): void {
  const fragment = document.createDocumentFragment();
  for (const node of nodes(children)) fragment.append(node);
  element.replaceChildren(fragment);
}

export function button(
  label: Child,
  onclick: (event: MouseEvent) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** A labelled drop-down list. Each option is a value and its name. */
export function select<T>(label: string, options: [T, string][], chosen: T, onChange: (value: T) => void): HTMLElement {
  const list: HTMLSelectElement = h(
    "select",
    { "aria-label": label, "data-key": `select ${options.map(([value]) => value)}` },
    options.map(([value, name]) => h("option", { selected: value === chosen }, name)),
  );
  list.onchange = () => onChange(options[list.selectedIndex][0]);
  return h("label", { class: "field" }, h("span", {}, label), list);
}

/** Lets the arrow keys move between the buttons of a group. */
export function arrowKeys(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  if (!step || (at < 0 && event.target !== event.currentTarget)) return;
  event.preventDefault();
  buttons.at((at < 0 ? Math.min(step, 0) : at + step) % buttons.length)?.focus();
}
