/** Projects kept in the browser. IndexedDB has a record for each file, so an edit rewrites only its own. */
import type { Content, Tree } from "./files.js";
import type { Summary } from "./project.js";

interface StoredFile {
  project: string;
  path: string;
  content: Content;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("codexc-playground", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("projects", { keyPath: "id" });
    request.result.createObjectStore("files", { keyPath: ["project", "path"] });
  };
  return resultOf(request);
}

/** An array sorts after every string. */
const filesOf = (project: string) => IDBKeyRange.bound([project], [project, []]);

export class Drafts {
  private readonly summaries = new Map<string, Summary>();
  /** The projects whose last save failed. They last as long as the page, and their next save writes every file. */
  private readonly unsaved = new Map<string, Tree>();
  private database?: IDBDatabase;

  private constructor(private readonly onFailure: () => void) {}

  /** `onFailure` is called when a project first fails to be saved, because storage is full or blocked. */
  static async open(onFailure: () => void): Promise<Drafts> {
    const drafts = new Drafts(onFailure);
    try {
      drafts.database = await openDatabase();
      const summaries: Summary[] = await resultOf(
        drafts.database.transaction("projects").objectStore("projects").getAll(),
      );
      for (const summary of summaries) drafts.summaries.set(summary.id, summary);
    } catch {
      // Nothing is lost until there is something to save, and `save` says so then.
    }
    return drafts;
  }

  get all(): Summary[] {
    return [...this.summaries.values()];
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  has(id: string): boolean {
    return this.summaries.has(id);
  }

  async load(id: string): Promise<{ summary: Summary; files: Tree } | undefined> {
    const summary = this.summaries.get(id);
    const unsaved = this.unsaved.get(id);
    if (summary && unsaved) return { summary, files: unsaved };
    if (!summary || !this.database) return undefined;
    const stored: StoredFile[] = await resultOf(
      this.database.transaction("files").objectStore("files").getAll(filesOf(id)),
    );
    return { summary, files: new Map(stored.map((file) => [file.path, file.content])) };
  }

  /** Stores the files at these paths, and deletes those of them that the tree no longer has. */
  save(summary: Summary, files: Tree, paths: string[]): void {
    const project = summary.id;
    const isRetry = this.unsaved.has(project);
    const fail = () => {
      if (!this.unsaved.has(project)) this.onFailure();
      this.unsaved.set(project, files);
    };
    this.summaries.set(project, summary);
    try {
      const transaction = this.database?.transaction(["projects", "files"], "readwrite");
      if (!transaction) return fail();
      const store = transaction.objectStore("files");
      transaction.objectStore("projects").put(summary);
      if (isRetry) store.delete(filesOf(project));
      for (const path of isRetry ? files.keys() : paths) {
        const content = files.get(path);
        if (content === undefined) store.delete([project, path]);
        else store.put({ project, path, content } satisfies StoredFile);
      }
      transaction.onabort = fail;
      transaction.oncomplete = () => isRetry && this.unsaved.delete(project);
      transaction.commit();
    } catch {
      fail();
    }
  }

  discard(id: string): void {
    this.summaries.delete(id);
    this.unsaved.delete(id);
    const transaction = this.database?.transaction(["projects", "files"], "readwrite");
    transaction?.objectStore("projects").delete(id);
    transaction?.objectStore("files").delete(filesOf(id));
  }
}
