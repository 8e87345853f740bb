// Diagnostics as `codexc check --format json` prints them.

/** Lines and columns count from 1, columns count Unicode scalar values, and the end is exclusive. */
export interface Range {
  file: string;
  line: number;
  col: number;
  end_line: number;
  end_col: number;
}

export interface Note {
  message: string;
  file?: string;
  line?: number;
  col?: number;
}

/** Puts `text` in place of the range. */
export interface Edit extends Omit<Range, "file"> {
  file?: string;
  text: string;
}

export interface Fix extends Edit {
  title: string;
  /** Further edits that go with it. */
  more?: Edit[];
  /** Whether `codexc fix` applies it. */
  certain?: boolean;
}

export interface Diagnostic extends Range {
  /** Such as "E_UNKNOWN_LABEL". */
  code: string;
  severity: "error" | "warning";
  /** The message. Its wording may change between releases. */
  primary: string;
  notes?: Note[];
  fixes?: Fix[];
  /** Facts for tools, for the codes that have any. */
  data?: Record<string, unknown>;
}
