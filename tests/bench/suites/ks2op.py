"""`ks2op` on a long novel in both notations, and `codexc check` on one that is full of misspelt names."""

import json

SCENE_LINES = 20


def scene(number, last):
    """One scene, each line in KS and in KSC."""
    name, text = f"灯台守{number % 7}", f"「{number}日目の夜、沖に船の灯りが見えた」"
    speech = [("#" + name, "#" + name), (text, text), ("@l", "#")]
    same = [f"if (oil >= {number}) {{", "oil -= 1", "} else {", "oil += 2", "}"]
    return [
        (f"*night_{number}",) * 2,
        ("oil = 0",) * 2,
        (f"@bg sea_{number % 9}", f'bg("sea_{number % 9}")'),
        ("@ch maren calm L fade 200", 'ch("maren", "calm", "L", 200)'),
        *speech,
        *speech,
        *((line, line) for line in same),
        ("@se bell", 'se("bell")'),
        *speech,
        ("", "") if last else (f"@jump night_{number + 1}", f'jump("night_{number + 1}")'),
    ]


def novel(bench, folder, lines):
    folder.mkdir()
    count = lines // SCENE_LINES
    rows = [line for number in range(count) for line in scene(number, number == count - 1)]
    for side, name in enumerate(("novel.ks", "novel.ksc")):
        (folder / name).write_text("".join(row[side] + "\n" for row in rows), encoding="utf-8")


def write_novel(bench, lines):
    folder = bench.scratch / str(lines)
    bench.workload(novel, folder, lines)
    return folder


def measure_novel(bench, lines, runs, target):
    folder = write_novel(bench, lines)
    commands = [["ks2op", folder / f"novel.{ending}", "-o", folder / f"{ending}.json"] for ending in ("ks", "ksc")]
    ks, ksc, lua = bench.measure(*commands, bench.yardstick, runs=runs)
    output = (folder / "ks.json").read_bytes()
    assert output == (folder / "ksc.json").read_bytes(), "the two notations should give the same Op[]"
    assert output.count(b'"op"') > lines // 2
    bench.row(f"ks2op, {lines:,} lines of KS", ks, lua, "L", target)
    bench.row(f"ks2op, {lines:,} lines of KSC", ksc, lua, "L")


def measure_mistakes(bench, count):
    texts = {"ks": "*night_{0}\n@call nigth_{0}\n", "ksc": "oil_{0} = 1\nwait(oli_{0})\n"}
    for ending, text in texts.items():
        path = bench.scratch / f"misspelt.{ending}"
        path.write_text("".join(text.format(number) for number in range(count)), encoding="utf-8")
        (cost,) = bench.measure(["codexc", "check", path, "--format", "json"], runs=3, status=1)
        assert sum(found["severity"] == "error" for found in json.loads(cost.output)) == count
        bench.row(f"check, {count:,} misspelt names in {ending.upper()}", cost)


def run(bench):
    measure_novel(bench, 100_000, 5, "0.06 L, 20 MiB")
    measure_novel(bench, 1_000_000, 1, "")
    measure_mistakes(bench, 5_000)
