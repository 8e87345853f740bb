"""`codexc test` of a busy world, and of one with ten times as many objects."""

import sys

HERDS = (
    "spawn {place} as site{n} in world\nspawn 4 otter in site{n}\nspawn 10 flask[content=brine] in site{n}\n"
    "spawn 5 crate in site{n}\nspawn 80 pip in site{n}\n"
)


def busy_world(bench, copies):
    sites = "".join(HERDS.format(place=("bank", "reeds")[n % 2], n=n) for n in range(10 * copies))
    return bench.root / "tests/world/content", f"{sites}tick 10000\nexpect count otter in site0 == 4\n"


def test(bench, work, world, text, target="", runs=5):
    scenario = bench.scratch / "busy.scenario"
    scenario.write_text(text)
    cost, yardstick = bench.measure(["codexc", "test", world, scenario], bench.yardstick, runs=runs)
    if b"1 passed, 0 failed" not in cost.output:
        sys.exit(f"{work}: {cost.output.decode()}")
    bench.row(work, cost, yardstick, "L", target)


def run(bench):
    test(bench, "codexc test, 1,000 objects, 10,000 ticks", *bench.workload(busy_world, 1), "0.12 L, 32 MiB")
    test(bench, "codexc test, 10,000 objects, 10,000 ticks", *bench.workload(busy_world, 10), runs=3)
