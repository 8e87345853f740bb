/** Running the programs on a project's files, inside a worker. */
import type { Compiler, Files } from "../../compiler/index.js";

/** A program refused. The message is what it printed, in the page's language. */
export class Refusal extends Error {}

/** Gives what the work gives. If that is refused it tries the other way, and if that is too, the first refusal stands. */
export function orElse<T>(work: () => T, otherWay: () => T | undefined): T {
  try {
    return work();
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    try {
      const result = otherWay();
      if (result !== undefined) return result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    throw refusal;
  }
}

/** Where programs write. The compiler passes over names that start with a dot, so no project needs this one. */
export const OUT = ".out";

export class Commands {
  constructor(
    readonly compiler: Compiler,
    private readonly language: string,
  ) {}

  /** Gives the result whatever the status. */
  attempt(files: Files, ...line: string[]): ReturnType<Compiler["run"]> {
    return this.compiler.run([...line, "--messages", this.language], files);
  }

  /** Throws a Refusal unless the program succeeds. */
  run(files: Files, ...line: string[]): ReturnType<Compiler["run"]> {
    const result = this.attempt(files, ...line);
    if (result.status !== 0) throw new Refusal(result.stderr.trim() || result.stdout.trim());
    return result;
  }

  /** The same for a program that writes the one file that `-o` names. */
  output(files: Files, ...line: string[]): Uint8Array {
    const [bytes] = this.run(files, ...line, "-o", OUT).written.values();
    return bytes;
  }
}

/** A path that cannot be taken for an option. */
export const operand = (path: string): string => (path.startsWith("-") ? `./${path}` : path);

export const parseJson = <T>(bytes: Uint8Array): T => JSON.parse(new TextDecoder().decode(bytes));
