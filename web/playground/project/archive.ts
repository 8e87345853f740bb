/** A tree as a zip file, which is how one is downloaded, uploaded and put in a link. */
import { unzipSync, zipSync } from "fflate";

import { bytesOf, contentOf, type Tree } from "./files.js";

export const MOST_FILES = 5000;
export const MOST_MEGABYTES = 256;

export class TooLarge extends Error {}

/** Counts files before they are read, and throws `TooLarge` at the first that goes past the limits. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  spend(size: number): void {
    if (++this.files > MOST_FILES || (this.bytes += size) > MOST_MEGABYTES << 20) throw new TooLarge();
  }
}

/** Hidden files and those of other tools, which the compiler would not read either. */
export function isClutter(path: string): boolean {
  return path.split("/").some((part) => /^(\.(?!codexignore$)|~\$|node_modules$|__MACOSX$)/.test(part));
}

/** The same files give the same bytes. */
export function zip(tree: Tree): Uint8Array {
  return zipSync(Object.fromEntries([...tree].map(([path, content]) => [path, bytesOf(content)])), {
    mtime: new Date(2000, 0),
  });
}

export function unzip(bytes: Uint8Array): Tree {
  const allowance = new Allowance();
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith("/") || isClutter(name)) return false;
      allowance.spend(originalSize);
      return true;
    },
  });
  // Some of Windows's own tools write `\` between folders.
  return new Map(Object.entries(files).map(([path, file]) => [path.replaceAll("\\", "/"), contentOf(file)]));
}
