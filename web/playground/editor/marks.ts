/** A file's diagnostics as CodeMirror's underlines, each with its fixes. */
import type { Diagnostic as Mark } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import { h, withCode } from "../ui/dom.js";
import type { LanguageClient } from "./client.js";
import { type Diagnostic, positionAt, severityOf, spanOf } from "./lsp.js";

export interface Fix {
  name: string;
  apply(view: EditorView): void;
}

export type FixFinder = (diagnostic: Diagnostic) => Fix[];

const keyOf = ({ range, message }: Diagnostic) => JSON.stringify([range, message]);

/** Asks for all the fixes of a file at once. Each does nothing unless the text is still the one that it was made for. */
export async function findFixes(client: LanguageClient, path: string, text: Text): Promise<FixFinder> {
  const range = { start: positionAt(text, 0), end: positionAt(text, text.length) };
  const fixes = new Map<string, Fix[]>();
  for (const action of (await client.ask("textDocument/codeAction", path, { range, context: { diagnostics: [] } })) ??
    []) {
    const [edits] = Object.values(action.edit.changes);
    const apply = (view: EditorView) => {
      if (view.state.doc === text)
        view.dispatch({ changes: edits.map((edit) => ({ ...spanOf(text, edit.range), insert: edit.newText })) });
    };
    const key = keyOf(action.diagnostics[0]);
    fixes.set(key, [...(fixes.get(key) ?? []), { name: action.title.replaceAll("`", ""), apply }]);
  }
  return (diagnostic) => fixes.get(keyOf(diagnostic)) ?? [];
}

export function marksOf(diagnostics: Diagnostic[], text: Text, fixesOf: FixFinder): Mark[] {
  return diagnostics.map((diagnostic) => ({
    ...spanOf(text, diagnostic.range),
    severity: severityOf(diagnostic),
    source: diagnostic.code,
    message: diagnostic.message,
    renderMessage: () => h("span", {}, ...withCode(diagnostic.message)),
    actions: fixesOf(diagnostic),
  }));
}
