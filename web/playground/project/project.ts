import type { Drafts } from "./drafts.js";
import { type Content, firstSource, type Tree } from "./files.js";

/** What is kept of a project besides its files. */
export interface Summary {
  /** `example:` and its path for an example, `link:` and a hash for a shared project, and otherwise `own:` and a time. */
  id: string;
  name: string;
  /** The file in the editor. */
  open: string;
}

/** The files being worked on. Every change goes to the drafts at once. */
export class Project {
  readonly id: string;
  readonly name: string;
  open: string;

  constructor(
    summary: Summary,
    readonly files: Tree,
    private readonly drafts: Drafts,
  ) {
    this.id = summary.id;
    this.name = summary.name;
    this.open = files.has(summary.open) ? summary.open : firstSource(files);
  }

  get summary(): Summary {
    return { id: this.id, name: this.name, open: this.open };
  }

  show(path: string): void {
    this.open = path;
    if (this.drafts.has(this.id)) this.keep();
  }

  write(path: string, content: Content): void {
    this.files.set(path, content);
    this.keep(path);
  }

  remove(path: string): void {
    this.files.delete(path);
    if (this.open === path) this.open = firstSource(this.files);
    this.keep(path);
  }

  /** A project that has no draft yet is stored whole. */
  keep(...changed: string[]): void {
    this.drafts.save(this.summary, this.files, this.drafts.has(this.id) ? changed : [...this.files.keys(), ...changed]);
  }
}
