#!/usr/bin/env python3
"""Measure speed. Each file in suites/ has a function run(bench); docs/performance.md gives the method."""

import argparse
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

HERE = Path(__file__).resolve().parent
Cost = namedtuple("Cost", "seconds mib output user_seconds", defaults=[None])

YARDSTICK = """local sum = 0
for round = 0, 4999 do for i = 0, 99 do for j = 0, 99 do sum = (sum * 3 + i * j + round) % 1000003 end end end
print(sum)"""


def load(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def yardstick(bench):
    return ["lua5.4", "-e", YARDSTICK]


class WarmWasm:
    """Runs the workloads again in WebAssembly, and keeps the ratio of each one's time to the native time."""

    PROGRAMS = ("codexc", "cairn", "ks2op")

    def __init__(self, script, module):
        self.node = subprocess.Popen(["node", script, module], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ratios = []

    def once(self, folder, command, status, before):
        if before:
            before()
        print(json.dumps({"folder": str(folder), "command": list(map(str, command))}), file=self.node.stdin, flush=True)
        answer = json.loads(self.node.stdout.readline())
        if answer["status"] != status:
            sys.exit(f"{' '.join(map(str, command))}: status {answer['status']} in WebAssembly")
        return answer["seconds"]

    def compare(self, native, folder, command, status, before):
        """The first of its three runs warms the code up."""
        if command[0] in self.PROGRAMS:
            seconds = min([self.once(folder, command, status, before) for _ in range(3)][1:])
            self.ratios.append(seconds / native.seconds)
            work = "in WebAssembly: " + " ".join(Path(word).name for word in map(str, command[:3]))
            print(f"{work:<52} {seconds:9.4f} s {'':>11}  {self.ratios[-1]:.3f} x native")

    def finish(self):
        self.node.communicate()
        mean = statistics.geometric_mean(self.ratios)
        print(f"{f'WebAssembly, the geometric mean of {len(self.ratios)} workloads':<78} {mean:.3f} {'x native':<14} 2")


class Bench:
    def __init__(self, build, workloads, scratch, wasm):
        self.wasm = wasm
        self.root, self.build, self.workloads, self.scratch = HERE.parent.parent, build, workloads, scratch
        self.replacements = workloads and load(self.root / ".ci/workloads.py")
        self.meter = self.compile(HERE / "meter.c")
        self.yardstick = self.workload(yardstick)

    def workload(self, generator, *arguments):
        """Runs one of a suite's generators or, with `--workloads`, its namesake in .ci/workloads.py."""
        return getattr(self.replacements, generator.__name__, generator)(self, *arguments)

    def compile(self, source, *libraries):
        program = self.scratch / source.stem
        subprocess.run([*os.environ.get("CC", "cc").split(), "-O2", source, "-o", program, *libraries], check=True)
        return program

    def once(self, command, status=0):
        record = self.scratch / "cost"
        done = subprocess.run([self.meter, record, *map(str, command)], capture_output=True, cwd=self.scratch)
        if done.returncode != status:
            sys.exit(f"{' '.join(map(str, command))}: status {done.returncode}\n{done.stderr.decode()[-2000:]}")
        user, system, kib = map(float, record.read_text().split())
        return Cost(user + system, kib / 1024, done.stdout, user)

    def measure(self, *commands, runs=5, status=0, before=None):
        """The median cost of each command, run in turn. `status` is the first one's; `before` precedes each round."""
        rounds = []
        for _ in range(runs):
            if before:
                before()
            rounds.append([self.once(command, 0 if i else status) for i, command in enumerate(commands)])
        medians = [sorted(costs)[runs // 2] for costs in zip(*rounds)]
        if self.wasm and runs > 1:
            self.wasm.compare(medians[0], self.scratch, commands[0], status, before)
        return medians

    def row(self, work, cost, baseline=None, unit="", target=""):
        ratio = f"{cost.seconds / baseline.seconds:.3f} {unit}" if baseline else ""
        print(f"{work:<52} {cost.seconds:9.4f} s {cost.mib:7.1f} MiB  {ratio:<20} {target}".rstrip(), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--workloads", type=Path)
    parser.add_argument("--only", default="")
    parser.add_argument("--wasm", nargs=2, metavar=("SCRIPT", "MODULE"), help="warm.js, bundled, and codexc.wasm")
    options = parser.parse_args()
    wasm = options.wasm and WarmWasm(*options.wasm)
    os.environ["PATH"] = f"{options.build.resolve()}/bin:{os.environ['PATH']}"
    print(f"{'Work':<52} {'CPU':>11} {'Memory':>11}  {'Ratio':<20} Target")
    for path in sorted(path for path in HERE.glob("suites/*.py") if options.only in path.stem):
        suite = load(path)
        with tempfile.TemporaryDirectory() as scratch:
            workloads = options.workloads and options.workloads.resolve()
            suite.run(Bench(options.build.resolve(), workloads, Path(scratch), wasm))
    if wasm:
        wasm.finish()


if __name__ == "__main__":
    main()
