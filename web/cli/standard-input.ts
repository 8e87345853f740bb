import { receiveMessageOnPort } from "node:worker_threads";
import { systemError } from "../compiler/system.js";
import { type Input, type Job, type Request, Signal } from "./threads.js";

/** Standard input as the worker reads it, from the main thread. */
export class StandardInput {
  private unread: Input | null = null;
  private hasAsked = false;

  constructor(private readonly job: Job, private readonly ask: (request: Request) => void) {}

  /** It asks for the next piece as soon as it takes one, so that what has arrived is usually here already. */
  private poll(): Input | null {
    if (!this.hasAsked) this.ask({ kind: "read" });
    this.hasAsked = true;
    if (this.unread === null) {
      this.unread = (receiveMessageOnPort(this.job.input)?.message as Input | undefined) ?? null;
      if (this.unread instanceof Uint8Array && this.unread.length) this.ask({ kind: "read" });
    }
    return this.unread;
  }

  isReady(): boolean {
    const input = this.poll();
    return input instanceof Uint8Array && input.length > 0;
  }

  /** Waits for one byte at least. The end of the input, and an error, are given again and again. */
  read(into: Uint8Array): number {
    for (;;) {
      const sent = Atomics.load(this.job.signals, Signal.InputSent);
      const input = this.poll();
      if (typeof input === "string") throw systemError(input);
      if (input) {
        const taken = input.subarray(0, into.length);
        into.set(taken);
        if (taken.length) this.unread = taken.length < input.length ? input.subarray(taken.length) : null;
        return taken.length;
      }
      Atomics.wait(this.job.signals, Signal.InputSent, sent);
    }
  }
}
