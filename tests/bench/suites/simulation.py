"""`codexc test` of a busy world, and of one with ten times as many objects."""

import re
import sys

HERDS = (
    "spawn {place} as site{n} in world\nspawn 4 otter in site{n}\nspawn 10 flask[content=brine] in site{n}\n"
    "spawn 5 crate in site{n}\nspawn 80 pip in site{n}\n"
)


def generated(copies):
    sites = "".join(HERDS.format(place=("bank", "reeds")[n % 2], n=n) for n in range(10 * copies))
    return f"{sites}tick 10000\nexpect count otter in site0 == 4\n"


def multiplied(scenario, copies):
    """Repeats all but the passing of time, with new names. Each copy draws other numbers, so no value is expected."""
    text = re.sub(r"(?m)^(#|expect|seed).*\n", "", scenario)
    names = set(re.findall(r" as (\w+)", text))

    def renamed(part, copy):
        return re.sub(r"(?<=[ @])\w+", lambda word: word[0] + f"_{copy}" * (word[0] in names), part)

    parts = re.split(r"(?m)^(tick.*\n)", text)
    repeated = (
        part if part.startswith("tick") else "".join(renamed(part, copy) for copy in range(copies)) for part in parts
    )
    return "".join(repeated) + "expect world.tick == 10000\n"


def test(bench, work, world, text, target="", runs=5):
    scenario = bench.scratch / "busy.scenario"
    scenario.write_text(text)
    cost, yardstick = bench.measure(["codexc", "test", world, scenario], bench.yardstick, runs=runs)
    if b"1 passed, 0 failed" not in cost.output:
        sys.exit(f"{work}: {cost.output.decode()}")
    bench.row(work, cost, yardstick, "L", target)


def run(bench):
    if bench.workloads:
        world = bench.workloads.resolve().parent / "corpus/worldcodex/island"
        usual = (bench.workloads / "worldcodex/busy-island.scenario").read_text()
        large = multiplied(usual, 10)
    else:
        world, usual, large = bench.root / "tests/world/content", generated(1), generated(10)
    test(bench, "codexc test, 1,000 objects, 10,000 ticks", world, usual, "0.5 L, 32 MiB")
    test(bench, "codexc test, 10,000 objects, 10,000 ticks", world, large, runs=3)
