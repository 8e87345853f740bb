"""`cairn check` of many small buildings, of ten times as many, and of thousands of misspelt names."""

import json
import sys

THEME = "theme shore:\n  slot deck -> @spruce_planks\n  slot wall -> @stone_bricks\n  slot pane -> @glass\n\n"


def building(keyword, number):
    windows = "".join(
        f"  window id={side}_pane side={side} offset=1 y=2 size=1x1 sym=true mat_slot=pane\n"
        for side in ("back", "left", "right")
    )
    return (
        f"{keyword} cottage{number} size={6 + number % 7}x{5 + number % 3}\n  floor mat_slot=deck\n"
        f"  walls mat_slot=wall height={3 + number % 4}\n  door id=way side=front at=center\n{windows}"
        f"  roof kind={('gable', 'hip')[number % 2]} overhang=1\n\n"
    )


def write(bench, name, parts):
    path = bench.scratch / name
    path.write_text(THEME + "".join(parts))
    return path


def check(bench, work, path, errors=0, target=""):
    cost, yardstick = bench.measure(
        ["cairn", "check", path, "--format", "json"], bench.yardstick, status=int(errors > 0), runs=3
    )
    found = sum(finding["severity"] == "error" for finding in json.loads(cost.output))
    if found != errors:
        sys.exit(f"{work}: {found} errors, not {errors}")
    bench.row(work, cost, yardstick, "L", target)


def catalogue(bench):
    return write(bench, "catalogue.crn", (building("struct", number) for number in range(10_000)))


def run(bench):
    check(bench, "cairn check, 10,000 structs", bench.workload(catalogue), target="0.08 L, 64 MiB")
    check(
        bench,
        "cairn check, 100,000 structs",
        write(bench, "large.crn", (building("struct", number) for number in range(100_000))),
    )
    defs = [building("def", number) for number in range(5_000)]
    places = [f"  place id=p{number} use=cotage{number} theme=shore at=origin\n" for number in range(5_000)]
    check(
        bench,
        "cairn check, 5,000 misspelt names",
        write(bench, "misspelt.crn", [*defs, "site cove\n", *places]),
        errors=5_000,
    )
