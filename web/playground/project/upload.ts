/** Reading what the user has dropped on the page or picked in a dialog. */
import { Allowance, isClutter, unzip } from "./archive.js";
import { contentOf, endingOf, stemOf, type Tree } from "./files.js";

export interface Upload {
  name: string;
  files: Tree;
}

type Found = [path: string, file: File];

async function* walk(entry: FileSystemEntry, path: string): AsyncGenerator<Found> {
  if (isClutter(path)) return;
  if (entry.isFile) {
    yield [path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
    return;
  }
  // A folder is listed in batches, of which the last is empty.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch()) {
    for (const child of batch) yield* walk(child, `${path}/${child.name}`);
  }
}

/** A folder that holds everything else is the project itself, and gives it its name. */
function rooted(files: Tree, name: string): Upload {
  const paths = [...files.keys()];
  const top = paths[0]?.split("/")[0];
  // But `scenario` is what makes the folder above it a work.
  if (!top || top === "scenario" || !paths.every((path) => path.startsWith(`${top}/`))) return { name, files };
  return { name: top, files: new Map([...files].map(([path, content]) => [path.slice(top.length + 1), content])) };
}

async function read(found: AsyncIterable<Found> | Found[]): Promise<Upload> {
  const allowance = new Allowance();
  const kept: Found[] = [];
  for await (const [path, file] of found) {
    if (isClutter(path)) continue;
    allowance.spend(file.size);
    kept.push([path, file]);
  }
  const name = stemOf(kept[0]?.[0] ?? "");
  const bytes = await Promise.all(kept.map(async ([, file]) => new Uint8Array(await file.arrayBuffer())));
  if (kept.length === 1 && endingOf(kept[0][0]) === "zip") return rooted(unzip(bytes[0]), name);
  return rooted(new Map(kept.map(([path], i) => [path, contentOf(bytes[i])])), name);
}

export function readPicked(files: FileList): Promise<Upload> {
  return read([...files].map((file): Found => [file.webkitRelativePath || file.name, file]));
}

export function readDropped(transfer: DataTransfer): Promise<Upload> {
  // The items are gone once the event has been handled, so they are taken before anything is awaited.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  async function* all(): AsyncGenerator<Found> {
    for (const { entry, file } of items) {
      if (entry) yield* walk(entry, entry.name);
      else if (file) yield [file.name, file];
    }
  }
  return read(all());
}
