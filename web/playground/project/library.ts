/** All the projects that can be opened: the examples, and the drafts. */
import type { Drafts } from "./drafts.js";
import type { Example } from "./examples.js";
import type { Tree } from "./files.js";
import { recall, remember } from "./preferences.js";
import { Project, type Summary } from "./project.js";

const FIRST_EXAMPLE = "example:house.crn";

export const idOfExample = (example: Example): string => `example:${example.name}`;
export const isExample = (id: string): boolean => id.startsWith("example:");

export class Library {
  constructor(
    readonly examples: Example[],
    readonly drafts: Drafts,
  ) {}

  /** The drafts that no example stands for, such as that of an example which has since been taken out. */
  get own(): Summary[] {
    return this.drafts.all.filter(({ id }) => !this.examples.some((example) => idOfExample(example) === id));
  }

  /** An example's draft stands in for it. An id that is unknown gives the first example. */
  async open(id = recall("project") ?? FIRST_EXAMPLE): Promise<Project> {
    const { summary, files } = (await this.drafts.load(id)) ?? this.pristine(id);
    remember("project", summary.id);
    return new Project(summary, files, this.drafts);
  }

  /** Keeps a project from outside, and gives its id. A link that has been opened before keeps the edits made since. */
  add(summary: Summary, files: Tree): string {
    if (!this.drafts.has(summary.id)) new Project(summary, files, this.drafts).keep();
    return summary.id;
  }

  private pristine(id: string): { summary: Summary; files: Tree } {
    const named = (wanted: string) => this.examples.find((example) => idOfExample(example) === wanted);
    const example = named(id) ?? named(FIRST_EXAMPLE) ?? this.examples[0];
    const files = Object.entries(example.files).map(
      ([path, it]) => [path, typeof it === "string" ? it : Uint8Array.from(it)] as const,
    );
    return { summary: { id: idOfExample(example), name: example.name, open: "" }, files: new Map(files) };
  }
}
