/** Small choices that outlast a reload. Where storage is blocked they are only forgotten, which needs no message. */

type Key = "language" | "project";

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(`codexc-playground:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`codexc-playground:${key}`, value);
  } catch {
    // See above.
  }
}
