/** What passes between the page and a worker. */
import type { jobs } from "./worker.js";

type Jobs = typeof jobs;
export type JobName = keyof Jobs;

/** A job's own arguments: the worker supplies the first. */
export type ArgumentsOf<Name extends JobName> = Parameters<Jobs[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type ResultOf<Name extends JobName> = ReturnType<Jobs[Name]>;

export interface Setup {
  wasm: WebAssembly.Module;
  language: string;
}

/** A worker's first message is a Setup, and all the others are these. It answers each in turn. */
export interface Request {
  job: JobName;
  arguments: unknown[];
}

export type Answer = { result: unknown } | { problem: string; isRefusal: boolean };
