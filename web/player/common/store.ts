export type StorageTrouble = "storageFull" | "storageBlocked";

/** One game's part of the browser's storage. What that will not take is kept in memory, and what it holds is untouched. */
export class Store {
  /** Called after each write that went only to memory. */
  onTrouble?: (trouble: StorageTrouble) => void;

  readonly #prefix: string;
  readonly #unstored = new Map<string, string>();
  readonly #storage?: Storage;
  readonly #isWanted: boolean;

  constructor(id: string, open: (() => Storage) | null = () => localStorage) {
    this.#prefix = `codexc/${encodeURIComponent(id)}/`;
    this.#isWanted = open !== null;
    try {
      this.#storage = open?.() ?? undefined;
    } catch {
      // A browser that blocks storage throws as soon as it is named. The first write says so.
    }
  }

  get(key: string): string | undefined {
    return this.#unstored.get(key) ?? this.#storage?.getItem(this.#prefix + key) ?? undefined;
  }

  /** False if it is only in memory. */
  set(key: string, text: string): boolean {
    this.hold(key, text);
    try {
      if (!this.#isWanted) return true;
      if (!this.#storage) throw new Error("there is no storage");
      this.#storage.setItem(this.#prefix + key, text);
      this.#unstored.delete(key);
      return true;
    } catch (error) {
      this.onTrouble?.(
        error instanceof Error && error.name === "QuotaExceededError" ? "storageFull" : "storageBlocked",
      );
      return false;
    }
  }

  /** Keeps it in memory alone. */
  hold(key: string, text: string): void {
    this.#unstored.set(key, text);
  }

  isStored(key: string): boolean {
    return !this.#isWanted || !this.#unstored.has(key);
  }

  remove(key: string): void {
    this.#unstored.delete(key);
    this.#storage?.removeItem(this.#prefix + key);
  }

  keys(): string[] {
    const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(this.#prefix));
    return [...new Set([...stored.map((key) => key.slice(this.#prefix.length)), ...this.#unstored.keys()])].sort();
  }
}
