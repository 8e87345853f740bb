"""Random static KSC gives the same events played directly, through its Op[], and across a save at a choice.

The Op[] player here shares nothing with the compiler. Usage: static_scripts_test.py [FIRST_SEED COUNT]
"""

import json
import operator
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

NUMBERS, FLAGS = ["a", "b", "c"], ["seen", "name"]
COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
COMMANDS = [
    'bg("pier")',
    'bg("pier", "fade")',
    'ch("mio", "smile")',
    'ch("mio", "sad", "R", 120.5)',
    'bgm("waves", 40)',
    "bgm_stop(0)",
    "wait(250)",
    "waitclick()",
    'ch_move("mio", "L")',
    'ch_anim("gull", "gull.png", "C")',
    "flash()",
]


class Writer:
    """Every script ends: loops count, jumps go forwards, and subs and called labels only call earlier ones."""

    def __init__(self, seed):
        self.random, self.serial = random.Random(seed), 0
        self.subs, self.called = [], []

    def fresh(self, prefix):
        self.serial += 1
        return f"{prefix}{self.serial}"

    def condition(self, depth=2):
        pick = self.random.choice
        kind = self.random.randrange(6 if depth else 3)
        if kind < 2:
            return f"{pick(NUMBERS)} {pick(list(COMPARISONS))} {self.random.randint(-2, 3)}"
        if kind == 2:
            return pick(["", "!"]) + pick(NUMBERS + FLAGS)
        if kind == 3:
            return f"{pick(['', '!'])}({self.condition(depth - 1)})"
        return f"{self.condition(depth - 1)} {pick(['&&', '||'])} {self.condition(depth - 1)}"

    def block(self, depth, exits, start=""):
        return (
            "{\n"
            + start
            + "".join(self.statement(depth - 1, exits) + "\n" for _ in range(self.random.randrange(4)))
            + "}"
        )

    def simple(self, exits):
        pick = self.random.choice
        return pick(
            [
                f"{pick(NUMBERS)} {pick(['=', '+=', '-='])} {pick([0, 1, 2, -1, 0.5])}",
                pick(["seen = true", "seen = false", 'name = ""', 'name = "澪"']),
                pick(COMMANDS),
                f"#{pick(['', '澪'])}\n"
                + "".join(pick([self.fresh("line "), ""]) + "\n" for _ in range(self.random.randrange(3)))
                + "#",
                pick(self.subs) + "()" if self.subs else "waitclick()",
                f'call("{pick(self.called)}")' if self.called else 'battle("crabs")',
                f"if ({self.condition()}) {pick(exits)}" if exits else 'se("bell")',
            ]
        )

    def statement(self, depth, exits):
        kind = self.random.randrange(9) if depth > 0 else 0
        if kind < 4:
            return self.simple(exits)
        if kind < 6:
            arms = [f"if ({self.condition()}) {self.block(depth, exits)}" for _ in range(self.random.randint(1, 3))]
            return " else ".join(arms + [self.block(depth, exits)] * self.random.randrange(2))
        if kind == 6:
            i, inner = self.fresh("i"), exits + ["break", "continue"]
            if self.random.randrange(2):
                return f"for ({i} = 0; {i} < 2; {i} += 1) {self.block(depth, inner)}"
            return f"{i} = 2\nwhile ({i} > 0) " + self.block(depth, inner, f"{i} -= 1\n")
        guards = [""] + [self.random.choice(["", f"if ({self.condition()}) "]) for _ in range(self.random.randrange(4))]
        self.random.shuffle(guards)
        return (
            "choice {\n"
            + "".join(f'"{self.fresh("way ")}" {guard}{self.block(depth, exits)}\n' for guard in guards)
            + "}"
        )

    def script(self):
        top = [f"{name} = {self.random.randrange(3)}" for name in NUMBERS] + ["seen = false", 'name = "x"']
        tail = ['jump("end")']
        for _ in range(self.random.randrange(3)):
            name = self.fresh("act")
            top.append(f"sub {name}() {self.block(2, ['return'])}")
            self.subs.append(name)
        for _ in range(self.random.randrange(3)):
            name = self.fresh("aside")
            tail += [f"*{name}", self.statement(2, ["ret()"]), "ret()"]
            self.called.append(name)
        scenes = [self.fresh("scene") for _ in range(3)] + ["end"]
        for i, scene in enumerate(scenes[:-1]):
            ahead = scenes[i + 1 :]
            exits = [f'jump("{label}")' for label in ahead] + [
                f'battle("eels", "", "{ahead[0]}")',
                f'battle("eels", "{ahead[-1]}")',
            ]
            top += [f"*{scene}"] + [self.statement(3, exits) for _ in range(3)]
        return "\n".join(top + tail + ["*end", ""])


def holds(condition, variables):
    def term(found):
        value = variables.get(found[1], 0)
        value = bool(value) if isinstance(value, str) else value
        return str(COMPARISONS[found[2]](value, float(found[3])) if found[2] else value != 0)

    text = re.sub(r"([a-z]\w*)(?:\s*([<>]=?|[=!]=)\s*(-?[\d.]+))?", term, condition)
    return eval(text.replace("&&", " and ").replace("||", " or ").replace("!", " not "), {})


def play_ops(story, dice):
    """Gives the events, with the picks and the results of battles that it drew."""
    events, picks, results, variables, stack, pc = [], [], [], {}, [], 0
    while pc < len(story["ops"]):
        op = story["ops"][pc]
        kind, pc = op["op"], pc + 1
        if kind == "VAR_SET":
            variables[op["name"]] = op["value"]
        elif kind in ("VAR_ADD", "VAR_SUB"):
            variables[op["name"]] += op["value"] if kind == "VAR_ADD" else -op["value"]
        elif kind in ("JUMP", "JUMP_IF"):
            pc = op["pc"] if kind == "JUMP" or holds(op["condition"], variables) else pc
        elif kind == "CALL":
            stack.append(pc)
            pc = op["pc"]
        elif kind == "RETURN":
            pc = stack.pop()
        elif kind == "CHOICE":
            picks.append(dice.randrange(len(op["options"])))
            events.append(
                {"op": kind, "options": [{"label": it["label"]} for it in op["options"]], "chosen": picks[-1]}
            )
            pc = op["options"][picks[-1]]["jump"]
        elif kind == "BATTLE_START":
            results.append(dice.choice(["win", "lose"]))
            events.append({"op": kind, "troopId": op["troopId"], "result": results[-1]})
            pc = story["labels"].get(op["onWin" if results[-1] == "win" else "onLose"], pc)
        else:
            events.append(op)
    return events + [{"op": "END", "reason": "finished", "vars": variables, "persistent": {}}], picks, results


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def play(path, picks, results, *more):
    output = run(
        "codexc",
        "play",
        path,
        "--format=json",
        "--vars",
        "--choose",
        ",".join(map(str, picks)),
        "--battle",
        ",".join(results),
        *more,
    )
    return [json.loads(line) for line in output.splitlines()]


def check(seed, folder):
    path, save, dice = folder / "story.ksc", folder / "save.json", random.Random(seed)
    path.write_text(Writer(seed).script(), encoding="utf-8")
    events, picks, results = play_ops(json.loads(run("ks2op", path)), dice)
    assert play(path, picks, results) == events, "playing differs from Op[]"
    if picks:
        stop = dice.randrange(len(picks))
        before = play(path, picks[:stop], results, "--save", save)[:-2]
        fought = sum(event["op"] == "BATTLE_START" for event in before)
        path.write_text(
            '*preface\n#\nAdded later.\n#\nchoice { "new" { extra = 1 } }\n' + path.read_text(encoding="utf-8"),
            encoding="utf-8",
        )
        assert before + play(path, picks[stop:], results[fought:], "--load", save) == events, "the save differs"
    return len(picks)


def main(first=0, count=120):
    choices = 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            try:
                choices += check(seed, Path(folder))
            except AssertionError as error:
                sys.exit(f"seed {seed}: {error}\n{Writer(seed).script()}")
    assert choices > count, "the scripts hardly branch"


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
