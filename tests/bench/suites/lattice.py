"""Lattice: full proofs of large stories, and small ones beside SPIN."""

import json
import shutil
import subprocess
import sys

TARGET_SIZES = {"clues": 10000, "quests": 1000, "mystery": 300, "chapters": 300, "tangle": 64}
SPIN_SIZES = {"clues": 16, "quests": 5, "mystery": 9, "chapters": 6, "tangle": 5}


def errands(count, locked=False, slip=""):
    """Independent errands, all needed. When locked, the first cannot be run after the last."""
    names = [f"done{i}" for i in range(count)]
    yield "story main (entry: a); entity item e; predicate is (subject: item);"
    yield f"pool p (title: {{Errands}}, exit_requires: [{', '.join(names)}]);"
    yield "scene s { block a { enter p -> b; } block b { end; } }"
    for i, name in enumerate(names):
        guard = f", forbids: [{names[-1]}]" if locked and i == 0 else ""
        yield f"state {name} (title: {{Done}}): event {{ predicate: is, subject: e, time: {i} }};"
        yield f"module m{i} (title: {{Errand}}, pool: p, entry: a{guard}) {{"
        yield f"  scene s {{ block a {{ complete (add: [{slip}{name}]); }} }} }}"


def generate(bench, *arguments):
    command = [sys.executable, bench.workloads / "lattice/generate", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def verify(bench, story, verdict):
    (bench.scratch / "story.lattice").write_text(story, encoding="utf-8")
    cost = bench.once(["codexc", "verify", "story.lattice", "--format", "json"], status=int(verdict != "sound"))
    found = json.loads(cost.output)["verdict"]
    if found != verdict:
        sys.exit(f"the verdict is {found}, not {verdict}")
    return cost


def spin(bench, model):
    """The cost of the search alone, without compiling the model."""
    (bench.scratch / "m.pml").write_text(model, encoding="utf-8")
    subprocess.run(
        "spin -a m.pml && cc -O2 -w -DSAFETY -o pan pan.c",
        shell=True,
        check=True,
        cwd=bench.scratch,
        capture_output=True,
    )
    cost = bench.once(["./pan", "-n", "-w20", "-m100000"])
    if b"errors: 0" not in cost.output:
        sys.exit("SPIN finds a lock in a sound story")
    return cost


def run_families(bench):
    for family, size in TARGET_SIZES.items():
        for verdict, flags in (("sound", []), ("locked", ["--bug"])):
            cost = verify(bench, generate(bench, family, size, *flags), verdict)
            bench.row(f"lattice: verify {family} {size}, {verdict}", cost, target="10 s, 2048 MiB")
    if not shutil.which("spin"):
        print("lattice: SPIN is not installed, so its rows are left out")
        return
    for family, size in SPIN_SIZES.items():
        baseline = spin(bench, generate(bench, family, size, "--promela"))
        bench.row(f"lattice: SPIN's search, {family} {size}", baseline)
        bench.row(
            f"lattice: verify {family} {size}",
            verify(bench, generate(bench, family, size), "sound"),
            baseline,
            "x SPIN",
        )


def run(bench):
    for count, verdict in ((40, "sound"), (10000, "sound"), (10000, "locked"), (100000, "sound")):
        story = "\n".join(errands(count, locked=verdict == "locked"))
        bench.row(f"lattice: verify {count} errands, {verdict}", verify(bench, story, verdict))
    bench.row("lattice: 5000 misspelt states", verify(bench, "\n".join(errands(5000, slip="x")), "invalid"))
    if bench.workloads:
        run_families(bench)
