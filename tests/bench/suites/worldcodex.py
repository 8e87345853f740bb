"""Checking worlds, against libyaml's bare parse of the same files."""

import json

TYPE = """  # {name} は時間とともに傷み、刃物で切ると次の物になる。重さはグラム、耐久は tick で数える。
  {name}:
    tags: [item]
    props:
      weight: {{value: 100}}
      wear:
        value: 0
        range: {{min: 0, max: 96}}
        passives: [{{conditions: [{{prop: weight, gt: 0}}], add: {{self: {{wear: 1}}}}}}]
        on_max: {{destroy: self}}
    interactions:
      cut:
        trigger: {{drag: {{tag: item}}}}
        duration: 15
        spawn: {{object: {product}}}
"""


def generate(folder, files, suffix=""):
    folder.mkdir()
    for file in range(files):
        names = [f"thing_{file}_{i}" for i in range(20)]
        types = (TYPE.format(name=name, product=names[i - 1] + suffix) for i, name in enumerate(names))
        (folder / f"{file}.yaml").write_text("object_defs:\n" + "".join(types), encoding="utf-8")


def checked_world(bench, folder, copies):
    generate(folder, 8 * copies)


def errors(cost):
    return sum(diagnostic["severity"] == "error" for diagnostic in json.loads(cost.output))


def run(bench):
    floor = bench.compile(bench.root / "tests/bench/yaml_events.c", "-lyaml")
    for copies, runs, target in ((1, 21, "1.6 x"), (10, 5, ""), (100, 3, "1.6 x, 90 MiB")):
        folder = bench.scratch / f"world{copies}"
        bench.workload(checked_world, folder, copies)
        files = sorted(folder.rglob("*.yaml"))
        check, parse = bench.measure(["codexc", "check", folder, "--format", "json"], [floor, *files], runs=runs)
        assert errors(check) == 0
        bench.row(f"codexc check, a world x {copies}", check, parse, "x libyaml", target)
    generate(bench.scratch / "misspelt", 250, "x")
    (check,) = bench.measure(["codexc", "check", "misspelt", "--format", "json"], runs=3, status=1)
    assert errors(check) == 5000
    bench.row("codexc check, 5,000 misspelt types", check)
