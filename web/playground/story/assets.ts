/** A work's pictures and sounds, as URLs for the player. Only the project's own files get one. */
import { type Content, folderOf, mediaTypeOf, type Tree } from "../project/files.js";

/** The nearest file of that name, in the folder or one above it, and its JSON. The checks report a list that is wrong. */
function findList(tree: Tree, folder: string, name: string): { folder: string; value: unknown } {
  const text = tree.get(folder + name);
  if (text === undefined && folder) return findList(tree, folderOf(folder.slice(0, -1)), name);
  try {
    return { folder, value: JSON.parse(text as string) };
  } catch {
    return { folder, value: undefined };
  }
}

/** Follows the `.` and `..` of a path, and composes its letters as the project's own paths are. */
function resolve(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of (folder + path).normalize().split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

export function defaultExpressions(tree: Tree, folder: string): Record<string, string> {
  const { value } = findList(tree, folder, "characters.json");
  return Object.fromEntries(
    (Array.isArray(value) ? value : [])
      .filter((it) => it?.defaultExpressionId)
      .map((it) => [it.slug, it.defaultExpressionId]),
  );
}

/** A file keeps its URL until it changes, so that an edit to the story loads no picture again. */
export class AssetUrls {
  private readonly urls = new Map<string, { content: Content; url: string }>();

  of(tree: Tree, folder: string): Record<string, string> {
    const list = findList(tree, folder, "assets.json");
    const paths = new Map([...tree.keys()].map((path) => [path.normalize(), path]));
    const urls = Object.entries(list.value ?? {}).map(([key, written]) => {
      const path = paths.get(resolve(list.folder, `${written}`));
      return [key, path && this.urlOf(path, tree.get(path) ?? "")];
    });
    return Object.fromEntries(urls.filter(([, url]) => url));
  }

  clear(): void {
    for (const { url } of this.urls.values()) URL.revokeObjectURL(url);
    this.urls.clear();
  }

  private urlOf(path: string, content: Content): string {
    const known = this.urls.get(path);
    if (known?.content === content) return known.url;
    if (known) URL.revokeObjectURL(known.url);
    const url = URL.createObjectURL(new Blob([content as BlobPart], { type: mediaTypeOf(path) }));
    this.urls.set(path, { content, url });
    return url;
  }
}
