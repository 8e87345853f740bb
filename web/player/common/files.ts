// Handing a file to the user, taking one from them, and bytes as text.
import { h } from "./dom.js";

export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(then: (file: File) => void): void {
  const input = h("input", { type: "file", accept: ".json,application/json" });
  input.onchange = () => input.files?.[0] && then(input.files[0]);
  input.click();
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `undefined` unless it is text of hexadecimal digits. */
export function fromHex(text: unknown): Uint8Array | undefined {
  if (typeof text !== "string" || text.length % 2 || /[^0-9a-f]/.test(text)) return undefined;
  return Uint8Array.from({ length: text.length / 2 }, (_, at) => parseInt(text.slice(2 * at, 2 * at + 2), 16));
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
