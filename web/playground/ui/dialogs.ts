/** Dialogs, and notices that stay until they are closed. */
import { words } from "../words/index.js";
import { iconButton } from "./buttons.js";
import { h, withCode } from "./dom.js";

/** It removes itself when it is closed. */
export function showDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const heading = h(
    "header",
    {},
    h("h2", {}, title),
    iconButton("close", words.close, () => dialog.close()),
  );
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    heading,
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function askToConfirm(title: string, question: string, onYes: () => void): void {
  const yes = () => {
    dialog.close();
    onYes();
  };
  const dialog = showDialog(
    title,
    h("p", {}, question),
    h("footer", {}, h("button", { class: "danger", onclick: yes }, title)),
  );
}

/** `accept` acts on the answer, or else says what is wrong with it, and then the dialog stays. */
export function askForText(
  title: string,
  hint: string,
  value: string,
  accept: (answer: string) => string | undefined,
): void {
  const input = h("input", { type: "text", value, autofocus: true, spellcheck: "false", autocapitalize: "off" });
  const problem = h("p", { class: "error", role: "alert" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    problem.textContent = accept(input.value) ?? "";
    if (!problem.textContent) dialog.close();
  };
  const footer = h("footer", {}, h("button", { class: "primary" }, title));
  const dialog = showDialog(title, h("form", { onsubmit }, h("label", {}, hint, input), problem, footer));
  input.setSelectionRange(value.length, value.length);
}

/** There is one at a time. */
export function showNotice(text: string): void {
  document.querySelector(".notice")?.remove();
  const notice: HTMLElement = h(
    "div",
    { class: "notice", role: "alert" },
    h("p", {}, ...withCode(text)),
    iconButton("close", words.close, () => notice.remove()),
  );
  document.body.append(notice);
}

export function showFailure(error: unknown): void {
  showNotice(error instanceof Error ? error.message : String(error));
}
