import { words } from "../words/index.js";
import type { Answer, ArgumentsOf, JobName, Request, ResultOf, Setup } from "./protocol.js";

/** How long a job that is no longer wanted may go on. Most finish sooner than a new worker would start. */
const GRACE_MS = 1000;

/** The result is no longer wanted. */
export class Cancelled extends Error {}

/** For the `catch` of work that a later edit may overtake. */
export function unlessCancelled(handle: (error: Error) => void): (error: Error) => void {
  return (error) => {
    if (!(error instanceof Cancelled)) handle(error);
  };
}

interface Task {
  request: Request;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A worker that does one job at a time, in order. It starts with the first job. */
export class Lane {
  private worker?: Worker;
  private waiting: Task[] = [];
  private running?: Task;
  private startedAt = 0;
  private reaper?: ReturnType<typeof setTimeout>;

  constructor(private readonly setup: Setup) {}

  /** Rejects with `Cancelled`, or with an Error whose message is for the user. */
  run<Name extends JobName>(job: Name, ...rest: ArgumentsOf<Name>): Promise<ResultOf<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request: { job, arguments: rest }, resolve, reject });
      this.advance();
    });
  }

  /** Gives up every job so far. The compiler cannot be interrupted, so one that runs on too long loses its worker. */
  cancel(): void {
    for (const task of [this.running, ...this.waiting.splice(0)]) task?.reject(new Cancelled());
    if (this.running)
      this.reaper ??= setTimeout(() => this.replaceWorker(), this.startedAt + GRACE_MS - performance.now());
  }

  private advance(): void {
    if (this.running || !(this.running = this.waiting.shift())) return;
    this.startedAt = performance.now();
    (this.worker ??= this.startWorker()).postMessage(this.running.request);
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.take(data);
    worker.onerror = (event) => this.take({ problem: event.message ?? "worker.js", isRefusal: false });
    worker.postMessage(this.setup);
    return worker;
  }

  private take(answer: Answer): void {
    if ("result" in answer) this.running?.resolve(answer.result);
    else this.running?.reject(new Error(answer.isRefusal ? answer.problem : words.crashed(answer.problem)));
    if ("result" in answer || answer.isRefusal) this.finish();
    else this.replaceWorker();
  }

  private replaceWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish();
  }

  private finish(): void {
    clearTimeout(this.reaper);
    this.reaper = this.running = undefined;
    this.advance();
  }
}
