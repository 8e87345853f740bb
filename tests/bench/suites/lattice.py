"""Lattice: full proofs of large stories, and small ones beside SPIN."""

import json
import random
import shutil
import subprocess
import sys
from collections import namedtuple

# An outcome lists the states that it makes active.
Module = namedtuple("Module", "pool outcomes guard")


class Story:
    """Pools one after another. A state is declared by being in a group or an outcome."""

    def __init__(self):
        self.pools, self.modules, self.states, self.groups = [], [], {}, []
        self.random = random.Random(1)

    def group(self, *members):
        self.states.update(dict.fromkeys(members, "set"))
        self.groups.append(members)

    def module(self, *outcomes, **guard):
        """A module of the pool that is closed next."""
        for state in (state for outcome in outcomes for state in outcome):
            self.states.setdefault(state, "add")
        self.modules.append(Module(len(self.pools), outcomes, guard))

    def close_pool(self, needed):
        self.pools.append({"exit_requires": needed})

    def plant_lock(self):
        """Adds a twin of the last module, after which its pool can never be left."""
        last = self.modules[-1]
        self.states["spoilt"] = "add"
        self.modules.append(last._replace(outcomes=[["spoilt"]]))
        self.pools[last.pool]["exit_forbids"] = ["spoilt"]

    def module_text(self, number, module):
        blocks = []
        for i, outcome in enumerate(module.outcomes):
            effects = {verb: [state for state in outcome if self.states[state] == verb] for verb in ("add", "set")}
            blocks.append(f"block b{i} {{ complete ({fields(effects)}); }}")
        entry = "b0"
        if len(module.outcomes) > 1:
            options = " ".join(f"option o{i}: {{Way}} -> b{i};" for i in range(len(module.outcomes)))
            blocks.append(f"block fork {{ choice {{ {options} }} }}")
            entry = "fork"
        head = f"module m{number} (title: {{Errand}}, pool: p{module.pool}, entry: {entry},"
        return f"{head} {fields(module.guard)}) {{ scene s {{ {' '.join(blocks)} }} }}"

    def text(self, shuffled=False):
        lines = [
            f"story main (entry: at0, {fields({'initial_state': [group[0] for group in self.groups]})});",
            f"entity item e; predicate is (subject: item); scene last {{ block at{len(self.pools)} {{ end; }} }}",
            *(f"state {s} (title: {{Done}}): event {{ predicate: is, subject: e, time: {s} }};" for s in self.states),
            *(f"state group g{i} ({fields({'members': group})});" for i, group in enumerate(self.groups)),
        ]
        for i, guard in enumerate(self.pools):
            lines.append(f"pool p{i} (title: {{Errands}}, {fields(guard)});")
            lines.append(f"scene s{i} {{ block at{i} {{ enter p{i} -> at{i + 1}; }} }}")
        modules = [self.module_text(number, module) for number, module in enumerate(self.modules)]
        if shuffled:
            self.random.shuffle(modules)
        return "\n".join(lines + modules)

    def promela(self):
        """The same story for SPIN. Each pool is a loop, so a lock is an invalid end state."""
        first = [group[0] for group in self.groups]
        rivals = {member: [other for other in group if other != member] for group in self.groups for member in group}
        lines = [f"bit {state} = {int(state in first)};" for state in self.states]
        lines += [*(f"bit used{number};" for number in range(len(self.modules))), "active proctype reader() {"]
        for pool, guard in enumerate(self.pools):
            left = expression(guard["exit_requires"], forbids=guard.get("exit_forbids", ()))
            lines.append(f"do :: {left} -> break")
            for number, module in enumerate(self.modules):
                for outcome in module.outcomes if module.pool == pool else ():
                    writes = [f"{state} = 1" for state in (f"used{number}", *outcome)]
                    writes += [f"{rival} = 0" for state in outcome for rival in rivals.get(state, ())]
                    offered = f"!{left} && !used{number} && {expression(**module.guard)}"
                    lines.append(f":: d_step {{ {offered} -> {'; '.join(writes)} }}")
            lines.append("od;")
        return "\n".join([*lines, "skip }"])


def fields(lists):
    return ", ".join(f"{name}: [{', '.join(states)}]" for name, states in lists.items() if states)


def expression(requires=(), requires_any=(), forbids=()):
    terms = [*requires, f"({' || '.join(requires_any) or 'true'})", *(f"!{state}" for state in forbids)]
    return f"({' && '.join(terms)})"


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


def calendar(story, name, length):
    """A group that only ever moves on. Gives its members."""
    members = [f"{name}{i}" for i in range(length + 1)]
    story.group(*members)
    return members


def errand_days(story, count):
    """Each errand can be run on any day, and takes that day. There are just enough days."""
    days = calendar(story, "day", count)
    for today, tomorrow in zip(days, days[1:]):
        for i in range(count):
            story.module([f"done{i}", tomorrow], requires=[today], forbids=[f"done{i}"])
    story.close_pool([f"done{i}" for i in range(count)])


def clocked_scenes(story, count):
    """Scenes in any order, and a clock that moves on after each. There is time for all but two."""
    hours = calendar(story, "hour", count - 2)
    story.group("free", "busy")
    for i in range(count):
        story.module([f"seen{i}", "busy"], requires=["free"])
    for now, then in zip(hours, hours[1:]):
        story.module([then, "free"], requires=[now, "busy"])
    story.close_pool([hours[-1]])


def dates(story, count):
    """Each day goes to one of four people, whose affection may rise, or to rest. Nobody has time to win all four."""
    days = calendar(story, "day", count)
    hearts = [calendar(story, f"heart{i}_", count // 4 + 1) for i in range(4)]
    for today, tomorrow in zip(days, days[1:]):
        story.module([tomorrow], requires=[today])
        for heart in hearts:
            for level, higher in zip(heart, heart[1:]):
                story.module([tomorrow, higher], [tomorrow], requires=[today, level])
    for heart in hearts:
        story.module(["over"], requires=[days[-1], heart[-1]])
    story.module(["over"], requires=[days[-1]], forbids=[heart[-1] for heart in hearts])
    story.module(["over"], requires=[heart[-1] for heart in hearts])
    story.close_pool(["over"])


def long_diary(story, count):
    """One straight route."""
    days = calendar(story, "day", count)
    for today, tomorrow in zip(days, days[1:]):
        story.module([tomorrow], requires=[today])
    story.close_pool([days[-1]])


def town(story, count):
    """Three periods a day. Each is spent walking to another place, or on one of the two suspects there."""
    days, periods = calendar(story, "day", count), calendar(story, "period", 2)
    places = calendar(story, "place", 4)
    for today, tomorrow in zip(days, days[1:]):
        for period, later in zip(periods, [[periods[1]], [periods[2]], [periods[0], tomorrow]]):
            for place in places:
                story.module([place, *later], requires=[today, period], forbids=[place])
                for suspect in (f"met_{place}_{i}" for i in range(2)):
                    story.module([suspect, *later], requires=[today, period, place], forbids=[suspect])
    story.close_pool([days[-1]])


def hub(story, count):
    """A square with a wing on each side. A wing's rooms are seen in any order, and each visit takes an hour."""
    wings = calendar(story, "wing", 4)
    hours = calendar(story, "hour", count)
    story.group("idle", "tired")
    for wing in wings[1:]:
        for _ in range(2):
            story.module([wing], requires=[wings[0], "idle"])
            story.module([wings[0]], requires=[wing, "idle"])
    for i in range(count):
        story.module([f"seen{i}", "tired"], requires=[wings[1 + i % 4], "idle"])
    for now, then in zip(hours, hours[1:]):
        story.module([then, "idle"], requires=[now, "tired"])
    story.module(["home"], requires=[wings[0], "idle"])
    story.close_pool(["home"])


def suspects(story, count):
    """Each interview takes a turn and goes well or badly. The verdict needs an alibi or a motive for each suspect."""
    turns = calendar(story, "turn", count)
    for now, then in zip(turns, turns[1:]):
        for i in range(count):
            ways = ([f"heard{i}", f"{found}{i}", then] for found in ("alibi", "motive"))
            story.module(*ways, requires=[now], forbids=[f"heard{i}"])
    for i in range(count):
        before = [f"weighed{i - 1}"] if i else [turns[-1]]
        story.module([f"weighed{i}"], requires=before, requires_any=[f"alibi{i}", f"motive{i}"])
    story.close_pool([f"weighed{count - 1}"])


def market(story, count):
    """Coins and goods go up and down, by one trade a day. Whatever is left on the last day, there is an ending."""
    days, coins, goods = (calendar(story, name, n) for name, n in (("day", count), ("coins", 9), ("goods", 9)))
    for today, tomorrow in zip(days, days[1:]):
        story.module([tomorrow], requires=[today])
        for purse in range(9):
            story.module([tomorrow, coins[purse + 1]], requires=[today, coins[purse]])
            for stock in range(9):
                sold, bought = [coins[purse + 1], goods[stock]], [coins[purse], goods[stock + 1]]
                story.module([tomorrow, *bought], requires=[today, *sold])
                story.module([tomorrow, *sold], requires=[today, *bought])
    for purse in coins:
        story.module(["over"], requires=[days[-1], purse])
    story.close_pool(["over"])


def festival(story, count):
    """Stalls in any order, all needed, beside a clock that a few talks move on. A later pool asks about the talks."""
    hours = calendar(story, "hour", 6)
    for i in range(count):
        story.module([f"stall{i}"])
    for now, then in zip(hours, hours[1:]):
        for i in range(8):
            story.module([f"talk{i}", then], requires=[now], forbids=[f"talk{i}"])
    story.close_pool([hours[-1], *(f"stall{i}" for i in range(count))])
    story.module(["night"], requires=[f"talk{i}" for i in range(7)])
    story.module(["night"], requires_any=[f"talk{i}" for i in range(3)])
    story.close_pool(["night"])


def terms(story, count):
    """Pools in a row, each a week of lessons and clubs. Three skills are carried from one to the next."""
    skills = [calendar(story, f"skill{i}_", 12) for i in range(3)]
    for term in range(count):
        days = calendar(story, f"term{term}_", 5)
        for today, tomorrow in zip(days, days[1:]):
            for skill in skills:
                for level, higher in zip(skill, skill[1:]):
                    story.module([tomorrow, higher], requires=[today, level])
            story.module([tomorrow], requires=[today, *(skill[-1] for skill in skills)])
        story.close_pool([days[-1]])


AUTHORED = [
    (errand_days, 7, "0.1 s"),
    (errand_days, 14, "10 s, 1024 MiB"),
    (errand_days, 20, "10 s, 1024 MiB"),
    (clocked_scenes, 10, "0.1 s"),
    (clocked_scenes, 16, "10 s, 1024 MiB"),
    (clocked_scenes, 19, "10 s, 1024 MiB"),
    (dates, 7, "0.1 s"),
    (dates, 21, "10 s, 1024 MiB"),
    (dates, 52, "10 s, 1024 MiB"),
    (long_diary, 2000, "0.1 s beyond reading"),
    (town, 7, "10 s, 1024 MiB"),
    (hub, 12, "10 s, 1024 MiB"),
    (suspects, 8, "0.1 s"),
    (suspects, 12, "10 s, 1024 MiB"),
    (market, 30, "0.1 s beyond reading"),
    (festival, 40, "10 s, 1024 MiB"),
    (terms, 12, "0.1 s beyond reading"),
]


FAMILIES = {family.__name__: family for family in (errands, favours, rooms, acts, lamps)}


def story_of(family, *arguments, **options):
    story = Story()
    family(story, *arguments, **options)
    return story


def family_sizes(bench):
    """For each family, the size that must be settled in time, and one that SPIN can search too."""
    return {"errands": (25000, 16), "favours": (5000, 7), "rooms": (1000, 10), "acts": (2000, 7), "lamps": (512, 6)}


def family_story(bench, family, size, locked):
    story = story_of(FAMILIES[family], size)
    if locked:
        story.plant_lock()
    return story.text(shuffled=True)


def family_model(bench, family, size):
    return story_of(FAMILIES[family], size).promela()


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
    sizes = bench.workload(family_sizes)
    for family, (size, _) in sizes.items():
        for verdict in ("sound", "locked"):
            cost = verify(bench, bench.workload(family_story, family, size, verdict == "locked"), verdict)
            bench.row(f"lattice: verify {family} {size}, {verdict}", cost, target="10 s, 2048 MiB")
    if not shutil.which("spin"):
        print("lattice: SPIN is not installed, so its rows are left out")
        return
    for family, (_, size) in sizes.items():
        baseline = spin(bench, bench.workload(family_model, family, size))
        bench.row(f"lattice: SPIN's search, {family} {size}", baseline)
        cost = verify(bench, bench.workload(family_story, family, size, False), "sound")
        bench.row(f"lattice: verify {family} {size}", cost, baseline, "x SPIN")


def run(bench):
    for count, verdict in ((40, "sound"), (10000, "sound"), (10000, "locked"), (100000, "sound")):
        story = story_of(errands, count, locked=verdict == "locked").text()
        bench.row(f"lattice: verify {count} errands, {verdict}", verify(bench, story, verdict))
    bench.row("lattice: 5000 misspelt states", verify(bench, story_of(errands, 5000, slip="x").text(), "invalid"))
    for shape, size, target in AUTHORED:
        cost = verify(bench, story_of(shape, size).text(shuffled=True), "sound")
        bench.row(f"lattice: verify {shape.__name__.replace('_', ' ')} {size}", cost, target=target)
    run_families(bench)
