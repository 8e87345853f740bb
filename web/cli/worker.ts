// The thread in which a command runs.
import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { Instance } from "../compiler/instance.js";
import { NodeSystem } from "./node-system.js";
import type { Job } from "./threads.js";

const job = workerData as Job;
const module = new WebAssembly.Module(readFileSync(new URL("./codexc.wasm", import.meta.url)));
const system = new NodeSystem(job, (request) => parentPort?.postMessage(request));
process.exit(new Instance(module, system).run(job.commandLine));
