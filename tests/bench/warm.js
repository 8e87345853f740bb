// Runs commands in WebAssembly for run.py, all in one process, so that the engine has optimised the code. Each line of
// input is a command line as JSON. Each line of output gives its exit status and the CPU time that it took.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { NodeSystem } from "../../web/cli/node-system.js";
import { Signal } from "../../web/cli/threads.js";
import { Instance } from "../../web/compiler/instance.js";

/** A system with no input, which throws away what is printed. */
class QuietSystem extends NodeSystem {
  catchInterrupt = () => {};
  read = (file, ...rest) => (file === 0 ? 0 : super.read(file, ...rest));
  write = (file, bytes, position) => (file <= 2 ? bytes.length : super.write(file, bytes, position));
}

const module = new WebAssembly.Module(readFileSync(process.argv[2]));
for await (const line of createInterface({ input: process.stdin })) {
  const { folder, command } = JSON.parse(line);
  process.chdir(folder);
  const before = process.cpuUsage();
  const status = new Instance(module, new QuietSystem({ signals: new Int32Array(Signal.Count) }, () => {})).run(command);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ status, seconds: (user + system) / 1e6 }));
}
