/** A project in a URL's fragment, which a browser sends to no server: `#name=NAME&open=PATH&zip=BASE64URL`. */
import { fromBase64 } from "../../player/common/files.js";
import { unzip, zip } from "./archive.js";
import type { Tree } from "./files.js";
import type { Summary } from "./project.js";

/** Browsers take far longer ones, but mail and chat programs do not. */
export const LONGEST_LINK = 32_000;

/** Past this nothing could be packed small enough, so no time is spent in trying. */
const MOST_BYTES = 1 << 20;

/** Undefined if the project is too large for one. */
export function linkTo(page: string, summary: Summary, files: Tree): string | undefined {
  if ([...files.values()].reduce((sum, content) => sum + content.length, 0) > MOST_BYTES) return undefined;
  const base64 = btoa(Array.from(zip(files), (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${page}#${new URLSearchParams({ name: summary.name, open: summary.open, zip: packed })}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** FNV-1a. It only has to tell apart the links that one person opens. */
function hash(text: string): string {
  let value = 0xcbf29ce484222325n;
  for (const letter of text) value = BigInt.asUintN(64, (value ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return value.toString(16);
}

/** Undefined if the fragment holds no project. Throws if it holds a damaged one. */
export function readLink(fragment: string): { summary: Summary; files: Tree } | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const packed = fields.get("zip");
  if (packed === null) return undefined;
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  return {
    summary: { id: `link:${hash(packed)}`, name: fields.get("name") ?? "", open: fields.get("open") ?? "" },
    files: unzip(bytes),
  };
}
