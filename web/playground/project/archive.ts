/** A tree as a zip file, which is how one is downloaded, uploaded and put in a link. */
import { unzipSync, zipSync } from "fflate";

import { bytesOf, contentOf, isPath, type Tree } from "./files.js";

export const MOST_FILES = 5000;
export const MOST_MEGABYTES = 256;

export class TooLarge extends Error {}

/** A name in a zip file leaves the folder, or is not UTF-8. */
export class BadName extends Error {}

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

/** A Mac writes UTF-8 without saying so, which fflate gives as a letter for each byte. Some of Windows's tools write `\`. */
function pathOf(name: string): string {
  const decoded = /[^\0-\xff]/.test(name) ? name : contentOf(Uint8Array.from(name, (letter) => letter.charCodeAt(0)));
  const path = (typeof decoded === "string" ? decoded : name).replaceAll("\\", "/").replace(/^\.\//, "");
  if (!isPath(path)) throw new BadName();
  return path;
}

export function unzip(bytes: Uint8Array): Tree {
  const allowance = new Allowance();
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith("/") || isClutter(name.replace(/^\.\//, ""))) return false;
      allowance.spend(originalSize);
      return true;
    },
  });
  return new Map(Object.entries(files).map(([name, file]) => [pathOf(name), contentOf(file)]));
}
