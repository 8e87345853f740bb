"""KS and KSC: every route of a long romance, with and without an ending that is just out of reach."""

import json
import random
import sys

FRIENDS = ["ash", "birch", "cedar", "fir"]
CHOICES_A_PAGE = 40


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


def evening(number, gains):
    """A choice between two friends, each line in KS and in KSC. Sometimes a line is only for one who is ahead."""
    lines = [(f"Evening {number}.@p", f"#\nEvening {number}.\n#"), ("choice {",) * 2]
    for friend, gain in gains.items():
        lines += [(line,) * 2 for line in (f'"With {friend}" {{', f"{friend} += {gain}", "}")]
    lines.append(("}",) * 2)
    if number % 10 == 9:
        friend = next(iter(gains))
        lines += [(f"if ({friend} >= {number // 4}) {{",) * 2, ("A look.@p", "#\nA look.\n#"), ("}",) * 2]
    return lines


def romance(bench, spoilt, choices=2000):
    """Writes one story as the work `routes` and as `routes.ksc`, and gives its endings.

    Each friend's ending needs every point that can be had with them. When spoilt, the last needs one more."""
    draw = random.Random(1)
    gains = [{friend: draw.randint(1, 3) for friend in draw.sample(FRIENDS, 2)} for _ in range(choices)]
    pages = {"a": [(f"{friend} = 0",) * 2 for friend in FRIENDS]}
    for number in range(choices):
        pages.setdefault(f"b{number // CHOICES_A_PAGE:04}", []).extend(evening(number, gains[number]))
    for page, following in zip(list(pages), [*list(pages)[1:], "end"]):
        pages[page].append((f"@jump {following}.ks", ""))
    pages["end"] = []
    for friend in FRIENDS:
        needed = sum(gain.get(friend, 0) for gain in gains) + (spoilt and friend == FRIENDS[-1])
        pages["end"] += [(f"if ({friend} >= {needed}) {{",) * 2, (f"*{friend}", f"*end__{friend}")]
        pages["end"] += [("Together.@p", "#\nTogether.\n#"), ("@jump over", 'jump("over")'), ("}",) * 2]
    pages["end"] += [("*alone", "*end__alone"), ("Alone.@p", "#\nAlone.\n#"), ("*over",) * 2]

    (bench.scratch / "routes/scenario").mkdir(parents=True, exist_ok=True)
    for page, lines in pages.items():
        (bench.scratch / f"routes/scenario/{page}.ks").write_text("".join(ks + "\n" for ks, _ in lines))
    (bench.scratch / "routes.ksc").write_text("".join(ksc + "\n" for lines in pages.values() for _, ksc in lines))
    return sorted(f"end__{name}" for name in [*FRIENDS[: len(FRIENDS) - spoilt], "alone"])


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
    for spoilt in (False, True):
        endings = bench.workload(romance, spoilt)
        for story in ("routes", "routes.ksc"):
            cost = verify(bench, story, endings)
            bench.row(f"routes: verify {story}{', one ending out of reach' * spoilt}", cost, target="10 s")
