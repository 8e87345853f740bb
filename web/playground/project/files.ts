/** Paths within a project, and what its files hold. Text is a string; anything that is not UTF-8 stays bytes. */
import type { Files } from "../../compiler/index.js";

export type Content = Files[string];

/** A Map, since a file may be called `__proto__`. */
export type Tree = Map<string, Content>;

/** A line of one of the project's files. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column?: number;
}

const mediaTypes = new Map(
  Object.entries({
    svg: "image/svg+xml",
    png: "image/png",
    jpg: "image/jpeg",
    jpeg: "image/jpeg",
    gif: "image/gif",
    webp: "image/webp",
    avif: "image/avif",
    bmp: "image/bmp",
    ogg: "audio/ogg",
    oga: "audio/ogg",
    opus: "audio/ogg",
    mp3: "audio/mpeg",
    m4a: "audio/mp4",
    wav: "audio/wav",
    flac: "audio/flac",
  }),
);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** With its `/`, or empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const endingOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? "";
export const stemOf = (path: string): string => nameOf(path).replace(/\.[^.]+$/, "");
export const mediaTypeOf = (path: string): string | undefined => mediaTypes.get(endingOf(path));
export const isSource = (path: string): boolean => /\.(crn|ksc?|lattice|ya?ml)$/i.test(path);
export const isStructure = (path: string): boolean => /\.(nbt|schem|litematic|mcstructure)$/i.test(path);

/** Whether it stays inside the project, and could be a file on any disk. */
export function isPath(path: string): boolean {
  return path.split("/").every((part) => !/^\.{0,2}$|^__proto__$|[\\\p{Cc}]/u.test(part));
}

export function contentOf(bytes: Uint8Array): Content {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return bytes;
  }
}

export const bytesOf = (content: Content): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

/** The compiler only asks whether a picture or a sound exists, so those are not copied to it at every edit. */
export function forCompiler(tree: Tree): Files {
  return Object.fromEntries([...tree].map(([path, content]) => [path, mediaTypeOf(path) ? "" : content]));
}

/** The file to open first: a source, from the shallowest folder that has one. */
export function firstSource(tree: Tree): string {
  const paths = [...tree.keys()].sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1));
  return paths.find(isSource) ?? paths[0] ?? "";
}
