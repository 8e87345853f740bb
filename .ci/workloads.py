"""Other workloads for `make bench WORKLOADS=../shared/bench`.

Each function here takes the place of the generator of the same name in tests/bench/, and reads `bench.workloads`.
"""

import json
import re
import subprocess
import sys


def generate(bench, script, *arguments):
    command = [sys.executable, bench.workloads / script, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def island(bench):
    return bench.workloads.parent / "corpus/worldcodex/island"


def yardstick(bench):
    return ["lua5.4", bench.workloads / "kaede/loops.lua"]


def catalogue(bench):
    generate(bench, "cairn/generate.py", bench.scratch)
    return bench.scratch / "catalogue.crn"


def town_and_keep(bench):
    generate(bench, "cairn/generate.py", bench.scratch)
    print("  the original tool's .nbt files: 2,627,407 bytes for town-1000 and 36,666,514 for keep (target: 1.25 x)")


def edited_world(bench):
    return island(bench)


def checked_world(bench, folder, copies):
    generate(bench, "worldcodex/scale.py", copies, folder)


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


def busy_world(bench, copies):
    scenario = (bench.workloads / "worldcodex/busy-island.scenario").read_text()
    return island(bench), scenario if copies == 1 else multiplied(scenario, copies)


def programs(bench):
    return [bench.workloads / f"kaede/{name}.ksc" for name in ("fib", "loops", "strings", "tables")]


def novel(bench, folder, lines):
    generate(bench, "kaede/make_novel.py", folder, "--lines", lines)


def romance(bench, spoilt):
    return json.loads(generate(bench, "kaede/make_routes.py", bench.scratch, *["--plant"] * spoilt))["endings"]


def family_sizes(bench):
    return {"clues": (25000, 16), "quests": (3000, 5), "mystery": (1000, 9), "chapters": (2000, 6), "tangle": (512, 5)}


def family_story(bench, family, size, locked):
    return generate(bench, "lattice/generate", family, size, *["--bug"] * locked)


def family_model(bench, family, size):
    return generate(bench, "lattice/generate", family, size, "--promela")
