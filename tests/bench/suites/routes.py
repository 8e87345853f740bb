"""KS and KSC: every route of a long romance, with and without an ending that is just out of reach."""

import json
import subprocess
import sys


def rivals(choices, needed):
    """Two counters compete for every choice, and the last ending needs both."""
    lines = ["ash = 0", "birch = 0"]
    for i in range(choices):
        lines += [f"*scene{i}", f"Scene {i}.@p", "choice {"]
        for name, gain in (("ash", 1 + i % 2), ("birch", 2 - i % 2)):
            lines += [f'"With {name}" {{', f"{name} += {gain}", "}"]
        lines.append("}")
    lines += [f"if (ash >= {needed} && birch >= {needed}) {{", "*both", "Both.@p", "} else {", "*one", "One.@p", "}"]
    return "\n".join(lines) + "\n"


def verify(bench, story, endings):
    cost = bench.once(["codexc", "verify", story, "--format", "json"])
    report = json.loads(cost.output)
    if report["verdict"] != "sound" or report["endings"] != endings:
        sys.exit(f"{story} is {report['verdict']}, with the endings {report['endings']}")
    return cost


def run(bench):
    for needed, endings in ((2000, ["both", "one"]), (2001, ["one"])):
        (bench.scratch / "rivals.ks").write_text(rivals(2000, needed), encoding="utf-8")
        cost = verify(bench, "rivals.ks", endings)
        bench.row(f"routes: verify 2000 rival choices, {len(endings)} of 2 endings", cost)
    if not bench.workloads:
        return
    for flags in ([], ["--plant"]):
        command = [sys.executable, bench.workloads / "kaede/make_routes.py", bench.scratch, *flags]
        expected = json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)
        for story in ("routes", "routes.ksc"):
            cost = verify(bench, story, expected["endings"])
            bench.row(" ".join(["routes: verify", story, *flags]), cost, target="10 s")
