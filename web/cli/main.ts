// The main thread of `codexc`, `cairn` and `ks2op`: it starts the worker, and serves its requests.
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { STANDARD_OUTPUT } from "../compiler/system.js";
import { type Input, type Job, type Request, Signal } from "./threads.js";

const STACK_MEBIBYTES = 64;
const STATUS_FAILED = 1;

/** Passes standard input on, a piece for each call. It is not touched before the first, which may never come. */
function inputSender(port: MessagePort, signals: Int32Array): { send(): Promise<void>; close(): void } {
  let pieces: AsyncIterator<Buffer> | undefined;
  const next = async (): Promise<Input> => {
    try {
      pieces ??= process.stdin[Symbol.asyncIterator]();
      return ((await pieces.next()).value as Buffer | undefined) ?? new Uint8Array();
    } catch (error) {
      return (error as NodeJS.ErrnoException).code ?? "EIO";
    }
  };
  return {
    async send() {
      port.postMessage(await next());
      Atomics.add(signals, Signal.InputSent, 1);
      Atomics.notify(signals, Signal.InputSent);
    },
    close: () => pieces && process.stdin.destroy(),
  };
}

/** The first Ctrl-C is only noted. A second one ends the process. */
function catchInterrupt(signals: Int32Array): void {
  process.once("SIGINT", () => Atomics.store(signals, Signal.Interrupted, 1));
  Atomics.store(signals, Signal.Listening, 1);
  Atomics.notify(signals, Signal.Listening);
}

export function main(program: string): void {
  const { port1, port2 } = new MessageChannel();
  const signals = new Int32Array(new SharedArrayBuffer(Signal.Count * Int32Array.BYTES_PER_ELEMENT));
  const input = inputSender(port1, signals);
  const job: Job = { commandLine: [program, ...process.argv.slice(2)], signals, input: port2 };
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: job,
    transferList: [port2],
    resourceLimits: { stackSizeMb: STACK_MEBIBYTES },
    // Otherwise Node.js would open its own streams on our descriptors, and make them non-blocking.
    stdout: true,
    stderr: true,
  });
  worker.on("message", (request: Request) => {
    if (request.kind === "read") void input.send();
    else if (request.kind === "show") (request.file === STANDARD_OUTPUT ? process.stdout : process.stderr).write(request.bytes);
    else catchInterrupt(signals);
  });
  worker.on("error", (error) => {
    process.stderr.write(`error: ${program} stopped, perhaps for lack of memory: ${error.message}\n`);
    process.exitCode = STATUS_FAILED;
  });
  worker.on("exit", (status) => {
    process.exitCode ??= status;
    input.close();
  });
}
