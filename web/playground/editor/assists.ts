/** Completion, hover and going to a definition, as the language server answers them. */
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";

import type { Place } from "../project/files.js";
import { h, withCode } from "../ui/dom.js";
import type { LanguageClient } from "./client.js";
import { offsetOf, pathOf, positionAt, spanOf } from "./lsp.js";

/** Of Markdown, this knows only paragraphs, backticks and code fences. */
function fromMarkdown(markdown: string): HTMLElement {
  const blocks = markdown.split(/^```.*$/m).flatMap((part, i): HTMLElement[] => {
    if (i % 2) return [h("pre", {}, part.trim())];
    return part
      .split(/\n{2,}/)
      .filter((text) => text.trim())
      .map((text) => h("p", {}, ...withCode(text.trim())));
  });
  return h("div", { class: "hover" }, ...blocks);
}

export function assistsFor(client: LanguageClient, path: string, goTo: (place: Place) => void): Extension {
  async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    // Japanese prose is typed through an input method, which a list of names would only get in the way of.
    if (!explicit && !/[\w@=[(.:"$]/.test(state.sliceDoc(pos - 1, pos))) return null;
    const items = await client.ask("textDocument/completion", path, { position: positionAt(state.doc, pos) });
    if (!items?.length) return null;
    const options = items.map(({ label, detail, textEdit }) => ({
      label,
      detail: detail?.replaceAll("`", ""),
      apply: textEdit.newText,
    }));
    return { from: offsetOf(state.doc, items[0].textEdit.range.start), options };
  }

  async function hover({ state }: EditorView, at: number): Promise<Tooltip | null> {
    const found = await client.ask("textDocument/hover", path, { position: positionAt(state.doc, at) });
    if (!found) return null;
    const { from, to } = spanOf(state.doc, found.range);
    return {
      pos: Math.min(from, at),
      end: Math.max(to, at),
      above: true,
      create: () => ({ dom: fromMarkdown(found.contents.value) }),
    };
  }

  function goToDefinition({ state }: EditorView): boolean {
    void client
      .ask("textDocument/definition", path, { position: positionAt(state.doc, state.selection.main.head) })
      .then((found) => {
        const [first] = [found ?? []].flat();
        if (first)
          goTo({ file: pathOf(first.uri), line: first.range.start.line + 1, column: first.range.start.character + 1 });
      });
    return true;
  }

  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(hover, { hideOnChange: true }),
    keymap.of([{ key: "F12", run: goToDefinition }]),
  ];
}
