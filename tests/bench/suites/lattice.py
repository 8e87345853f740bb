"""Lattice: full proofs of large stories, and small ones beside SPIN."""

import json
import random
import shutil
import subprocess
import sys

TARGET_SIZES = {"clues": 10000, "quests": 1000, "mystery": 300, "chapters": 300, "tangle": 64}
SPIN_SIZES = {"clues": 16, "quests": 5, "mystery": 9, "chapters": 6, "tangle": 5}


class Story:
    """Pools one after another. A state is declared by being in a group or an outcome."""

    def __init__(self):
        self.pools, self.modules, self.states, self.groups = [], [], {}, []
        self.random = random.Random(1)

    def group(self, *members):
        self.states.update(dict.fromkeys(members, "set"))
        self.groups.append(members)

    def module(self, *outcomes, **guard):
        """A module of the pool that is closed next. Each outcome lists the states that it makes active."""
        blocks = []
        for i, outcome in enumerate(outcomes):
            effects = {"add": [], "set": []}
            for state in outcome:
                effects[self.states.setdefault(state, "add")].append(state)
            blocks.append(f"block b{i} {{ complete ({fields(effects)}); }}")
        entry = "b0"
        if len(outcomes) > 1:
            options = " ".join(f"option o{i}: {{Way}} -> b{i};" for i in range(len(outcomes)))
            blocks.append(f"block fork {{ choice {{ {options} }} }}")
            entry = "fork"
        head = f"module m{len(self.modules)} (title: {{Errand}}, pool: p{len(self.pools)}, entry: {entry},"
        self.modules.append(f"{head} {fields(guard)}) {{ scene s {{ {' '.join(blocks)} }} }}")

    def close_pool(self, needed):
        i = len(self.pools)
        self.pools.append(
            f"pool p{i} (title: {{Errands}}, {fields({'exit_requires': needed})});\n"
            f"scene s{i} {{ block at{i} {{ enter p{i} -> at{i + 1}; }} }}"
        )

    def text(self):
        lines = [
            f"story main (entry: at0, {fields({'initial_state': [group[0] for group in self.groups]})});",
            f"entity item e; predicate is (subject: item); scene last {{ block at{len(self.pools)} {{ end; }} }}",
            *(f"state {s} (title: {{Done}}): event {{ predicate: is, subject: e, time: {s} }};" for s in self.states),
            *(f"state group g{i} ({fields({'members': group})});" for i, group in enumerate(self.groups)),
        ]
        return "\n".join(lines + self.pools + self.modules)


def fields(lists):
    return ", ".join(f"{name}: [{', '.join(states)}]" for name, states in lists.items() if states)


def errands(story, count, locked=False, slip=""):
    """Independent errands, all needed. When locked, the first cannot be run after the last."""
    names = [f"done{i}" for i in range(count)]
    for i, name in enumerate(names):
        story.module([name], forbids=names[-1:] if locked and i == 0 else [])
    story.close_pool([slip + name for name in names])


def favours(story, count):
    """Each task waits for an earlier one, is done in one of two ways, and has a favour that can be missed."""
    for i in range(count):
        story.module([f"begun{i}"], requires=[f"done{story.random.randrange(i)}"] if i else [])
        story.module([f"kind{i}"], [f"harsh{i}"], requires=[f"begun{i}"])
        story.module([f"favour{i}"], requires=[f"kind{i}"], forbids=[f"done{i}"])
        story.module([f"done{i}"], requires_any=[f"kind{i}", f"harsh{i}"])
    story.close_pool([f"done{i}" for i in range(count)])


def rooms(story, count):
    """Every module moves the reader. Each find can be made from any room."""
    places = ["hall", "attic", "cellar"]
    story.group(*places)
    for i in range(count):
        for place in places:
            story.module([f"found{i}", story.random.choice(places)], requires=[place], forbids=[f"found{i}"])
    story.close_pool([f"found{i}" for i in range(count)])


def acts(story, count):
    """Each pool has a way out for either side that the reader took in an earlier one."""
    for i in range(count):
        chores = [f"chore{i}_{k}" for k in range(8)]
        for chore in chores:
            story.module([chore])
        story.module([f"left{i}", f"chosen{i}"], [f"right{i}", f"chosen{i}"])
        earlier = story.random.randint(0, i)
        for side in ("left", "right"):
            story.module([f"over{i}"], requires=[*chores, f"chosen{i}", f"{side}{earlier}"])
        story.close_pool([f"over{i}"])


def lamps(story, count):
    """Switches change two lamps each. Then the lit ones are counted, and only an even number lets the reader go."""
    for i in range(count):
        story.group(f"lamp{i}_0", f"lamp{i}_1")
    for _ in range(4 * count):
        pair = [(lamp, story.random.randrange(2)) for lamp in story.random.sample(range(count), 2)]
        now, then = ([f"lamp{lamp}_{lit ^ change}" for lamp, lit in pair] for change in (0, 1))
        story.module(then, requires=now, forbids=["sum0_0"])
    story.module(["sum0_0"])
    for i in range(count):
        for odd, lit in ((odd, lit) for odd in range(2 if i else 1) for lit in range(2)):
            story.module([f"sum{i + 1}_{odd ^ lit}"], requires=[f"sum{i}_{odd}", f"lamp{i}_{lit}"])
    story.close_pool([f"sum{count}_0"])


def write(family, *arguments, shuffled=False, **options):
    story = Story()
    family(story, *arguments, **options)
    if shuffled:
        story.random.shuffle(story.modules)
    return story.text()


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
        story = write(errands, count, locked=verdict == "locked")
        bench.row(f"lattice: verify {count} errands, {verdict}", verify(bench, story, verdict))
    bench.row("lattice: 5000 misspelt states", verify(bench, write(errands, 5000, slip="x"), "invalid"))
    if bench.workloads:
        run_families(bench)
        return
    for family, size in ((favours, 1000), (rooms, 300), (acts, 300), (lamps, 64)):
        story = write(family, size, shuffled=True)
        bench.row(f"lattice: verify {size} {family.__name__}, sound", verify(bench, story, "sound"))
