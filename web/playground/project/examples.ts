/** The examples, as site/examples.ts gathers them into `examples.json`. */

export interface Example {
  kind: "buildings" | "story" | "world";
  name: string;
  /** A file that is not text is a list of its bytes. */
  files: Record<string, string | number[]>;
}
