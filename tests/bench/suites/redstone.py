"""`cairn compile` of random circuits in a 24 by 24 body with `void=5`: how many are laid, and how long each takes."""

import subprocess
import sys

COUNT = 200


def lay(bench, work, circuits, target=""):
    costs = []
    for circuit in circuits:
        path = bench.scratch / "circuit.crn"
        path.write_text(circuit["source"])
        command = ["cairn", "compile", path, "--edition", "java", "--out", bench.scratch]
        trial = subprocess.run(command, capture_output=True, text=True)
        if trial.returncode == 0:
            costs.append(bench.once(command))
        elif "E_ROUTE_CONGESTION" not in trial.stderr:
            sys.exit(f"{work}, {circuit['name']}: {trial.stderr}")
    costs.sort()
    bench.row(f"{work}: {len(costs)} of {COUNT} laid; median", costs[len(costs) // 2], target=target)
    bench.row(f"{work}: slowest laid", costs[-1], target=target and "1 s")


def run(bench):
    sys.dont_write_bytecode = True
    sys.path.append(str(bench.root / "tests/redstone"))
    from circuits import circuit

    seeds = range(COUNT)
    lay(bench, "redstone, 1 to 12 gates", (circuit(seed) for seed in seeds), "19 in 20")
    lay(bench, "redstone, 12 gates", (circuit(seed, full=True) for seed in seeds))
    lay(bench, "redstone, 12 cells, timed", (circuit(seed, timed=True, full=True) for seed in seeds))
