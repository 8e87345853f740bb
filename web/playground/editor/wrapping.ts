/** Long lines wrap, and their later rows hang under the first, so that the indentation of a source can still be read. */
import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2;
const DEEPEST = 16;

const hanging = EditorView.decorations.of(({ state, viewport }) => {
  const decorations: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const line = state.doc.lineAt(at);
    const indent = Math.min(line.text.search(/[^ ]|$/), DEEPEST) + HANG;
    decorations.push(Decoration.line({ attributes: { style: `--hang: ${indent}ch` } }).range(line.from));
  }
  return Decoration.set(decorations);
});

export const wrapping: Extension = [EditorView.lineWrapping, hanging];
