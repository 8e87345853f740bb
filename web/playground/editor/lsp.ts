/** The parts of the Language Server Protocol that the editor uses. Columns are UTF-16 units, as CodeMirror's are. */
import type { Text } from "@codemirror/state";

/** Both count from 0. */
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface TextEdit {
  range: Range;
  newText: string;
}

export interface Diagnostic {
  range: Range;
  severity: number;
  code: string;
  message: string;
}

/** The requests, with what each answers. */
export interface Answers {
  "textDocument/codeAction": {
    title: string;
    diagnostics: Diagnostic[];
    edit: { changes: Record<string, TextEdit[]> };
  }[];
  "textDocument/completion": { label: string; detail?: string; textEdit: TextEdit }[];
  "textDocument/definition": { uri: string; range: Range }[] | { uri: string; range: Range };
  "textDocument/hover": { contents: { value: string }; range: Range };
}

export interface Message {
  id?: number | string;
  method?: string;
  params?: unknown;
  result?: unknown;
}

export const ROOT = "file:///project";

export const uriOf = (path: string): string => `${ROOT}/${path.split("/").map(encodeURIComponent).join("/")}`;
export const pathOf = (uri: string): string => decodeURIComponent(uri.slice(ROOT.length + 1));
export const severityOf = (diagnostic: Diagnostic): "error" | "warning" =>
  diagnostic.severity === 1 ? "error" : "warning";

export function positionAt(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function offsetOf(text: Text, position: Position): number {
  if (position.line >= text.lines) return text.length;
  const line = text.line(Math.max(position.line, 0) + 1);
  return Math.min(line.from + position.character, line.to);
}

export function spanOf(text: Text, range: Range): { from: number; to: number } {
  return { from: offsetOf(text, range.start), to: offsetOf(text, range.end) };
}
