"""Random expressions, with calls that change their variables, have the values that a model in Python gives them.

Usage: expressions_test.py [FIRST_SEED COUNT]
"""

import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path

LITERALS = [
    0.0,
    1.0,
    2.0,
    7.0,
    -3.0,
    0.5,
    46341.0,
    2147483647.0,
    -2147483648.0,
    1e15,
    "",
    "12",
    " 3 ",
    "灯",
    True,
    False,
    None,
]
PRELUDE = """def bump(v) { n += 1; any = v; return v }
def deep(v, levels) {
    let own = [v, levels]
    if (levels > 0) deep(levels, levels - 1)
    return own[0]
}
n = 0
any: number | string | boolean = null
out = []
"""


class Skip(Exception):
    """The script would fail, or would print a number that Python lays out differently."""


def text(value):
    if not isinstance(value, float):
        return value if isinstance(value, str) else json.dumps(value)
    if math.isnan(value):
        return "NaN"
    if value and not 1e-4 <= abs(value) < 1e16:
        raise Skip
    return str(int(value)) if value.is_integer() else repr(value)


def number(value):
    try:
        return float(value.strip() or 0) if isinstance(value, str) else float(value or 0)
    except ValueError:
        return math.nan


def binary(sign, a, b):
    if sign in ("==", "!="):
        return (type(a) is type(b) and a == b) == (sign == "==")
    if sign == "+" and str in (type(a), type(b)):
        return text(a) + text(b)
    a, b = number(a), number(b)
    if math.isinf(a) or (sign == "/" and b == 0):
        raise Skip
    if sign == "%":
        return math.fmod(a, b) if b else math.nan
    return eval(f"a {sign} b")


def expression(dice, depth):
    """Gives its source, and a function from the variables to its value."""
    kind = dice.randrange(10 if depth else 2)
    if kind == 0:
        value = dice.choice(LITERALS)
        return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else f"({text(value)})", lambda _: value
    if kind == 1:
        name = dice.choice(["n", "any"])
        return name, lambda variables: variables[name]
    (left, first), (right, second) = expression(dice, depth - 1), expression(dice, depth - 1)
    if kind == 2:

        def bump(variables):
            value = first(variables)
            variables.update(n=variables["n"] + 1, any=value)
            return value

        return f"bump({left})", bump
    if kind == 3:
        return dice.choice(
            [
                (f"(!{left})", lambda v: not first(v)),
                (f"(-{left})", lambda v: -number(first(v))),
                (f"deep({left}, 2)", first),
                (f"[{left}, {right}][0]", lambda v: [first(v), second(v)][0]),
                (f"({{a: {left}, a: {right}}}).a", lambda v: [first(v), second(v)][1]),
            ]
        )
    if kind == 4:
        return dice.choice(
            [
                (f"({left} && {right})", lambda v: bool(first(v) and second(v))),
                (f"({left} || {right})", lambda v: bool(first(v) or second(v))),
            ]
        )
    sign = dice.choice("+ + + - * / % < <= > >= == !=".split())
    return f"({left} {sign} {right})", lambda v: binary(sign, first(v), second(v))


def check(seed, path):
    dice, variables, cases = random.Random(seed), {"n": 0.0, "any": None}, []
    while len(cases) < 300:
        source, evaluate = expression(dice, 4)
        after = dict(variables)
        try:
            value = evaluate(after)
            cases.append((source, [isinstance(value, str), text(value)]))
            variables = after
        except Skip:
            pass
    lines = "".join(
        f"value: number | string | boolean = {source}\npush(out, [value == toString(value), toString(value)])\n"
        for source, _ in cases
    )
    path.write_text(PRELUDE + lines, encoding="utf-8")
    done = subprocess.run(["codexc", "play", path, "--vars", "--format=json"], capture_output=True, text=True)
    assert done.returncode == 0, f"seed {seed}: {done.stderr}"
    for (source, wanted), got in zip(cases, json.loads(done.stdout)["vars"]["out"], strict=True):
        assert got == wanted, f"seed {seed}: {source} gave {got}, not {wanted}"


def main(first=0, count=20):
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            check(seed, Path(folder, "values.ksc"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
