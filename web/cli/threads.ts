// What the two threads of a command share.
//
// The program runs in a worker, for two reasons. A worker's stack can be as large as deeply nested sources need. And
// WebAssembly never yields, so only another thread can notice Ctrl-C, or input that has arrived in the meantime.
import type { MessagePort } from "node:worker_threads";

/** The words of the shared array. */
export enum Signal {
  /** 1 once the main thread is listening for Ctrl-C. */
  Listening,
  /** 1 once it has caught one. */
  Interrupted,
  /** Counts the pieces of input that have been sent. */
  InputSent,
  Count,
}

/** From the worker to the main thread. */
export type Request =
  | { kind: "read" }
  | { kind: "show"; file: number; bytes: Uint8Array }
  | { kind: "catchInterrupt" };

/** The answer to a `read`: some bytes, none at the end of the input, or the code of an error. */
export type Input = Uint8Array | string;

export interface Job {
  commandLine: string[];
  signals: Int32Array;
  input: MessagePort;
}
