import type { Store } from "../common/store.js";

/** FNV-1a. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** The text that the reader has seen in any playthrough. It goes by the words, so a line that is reworded is new again. */
export class ReadLines {
  readonly #hashes: Set<string>;
  #isStored = true;

  constructor(readonly store: Store) {
    this.#hashes = new Set(store.get("read")?.split(" "));
  }

  /** Whether it had been read before. */
  mark(speaker: string | undefined, text: string): boolean {
    const key = hash(`${speaker ?? ""}\n${text}`);
    const wasRead = this.#hashes.has(key);
    this.#hashes.add(key);
    this.#isStored &&= wasRead;
    return wasRead;
  }

  flush(): void {
    if (!this.#isStored) this.store.set("read", [...this.#hashes].join(" "));
    this.#isStored = true;
  }
}
