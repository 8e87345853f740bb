"""Random edits of a story, with its table shuffled and resaved in between, never lose a translation."""

import csv
import random
import subprocess
import tempfile
from pathlib import Path

TEXTS = ["はい。", "いいえ。", "-5度", 'a "b", c; d', "=1+1", "'+x"]


def update(folder):
    subprocess.run(["codexc", "lines", folder, "--lang", "en"], check=True, capture_output=True)
    with open(folder / "lines/en.csv", encoding="utf-8-sig", newline="") as file:
        separator = next(byte for byte in file.readline() if byte in ",;\t")
        file.seek(0)
        return list(csv.DictReader(file, delimiter=separator))


def resave(folder, rows, rng):
    columns = rng.sample(sorted(rows[0]), len(rows[0]))
    with open(folder / "lines/en.csv", "w", encoding=rng.choice(["utf-8", "utf-8-sig"]), newline="") as file:
        writer = csv.DictWriter(file, columns, delimiter=rng.choice(",;\t"), lineterminator=rng.choice(["\n", "\r\n"]))
        writer.writeheader()
        writer.writerows(rng.sample(rows, len(rows)))


def write_story(folder, lines):
    for page, part in enumerate([lines[: len(lines) // 2], lines[len(lines) // 2:]]):
        (folder / f"scenario/{page}.ks").write_text("".join(f"{line}@p\n" for line in part), encoding="utf-8")


def new_line(rng):
    return rng.choice(["", "灯里：", "澄："]) + rng.choice([*TEXTS, *[f"行{rng.random()}"] * 12])


def edit(lines, rng):
    at = rng.randrange(len(lines))
    kind = rng.choice(["reword", "add", "remove", "move"])
    if kind == "reword":
        lines[at] += "！"
    elif kind == "add" or len(lines) < 4:
        lines.insert(at, new_line(rng))
    elif kind == "remove":
        del lines[at]
    else:
        lines.insert(rng.randrange(len(lines)), lines.pop(at))


def translations(rows):
    return sorted((row["text"], row["note"]) for row in rows if row["text"])


for seed in range(6):
    with tempfile.TemporaryDirectory() as name:
        rng, folder = random.Random(seed), Path(name)
        (folder / "scenario").mkdir()
        lines = [new_line(rng) for _ in range(20)]
        write_story(folder, lines)
        rows = [dict(row, note="") for row in update(folder)]
        for step in range(12):
            for number, row in enumerate(rows):
                if not row["text"] and rng.random() < 0.8:
                    row.update(text=f'T{step}.{number}, "a";\n\tb', note=f"by {number}")
            resave(folder, rows, rng)
            for _ in range(rng.randint(1, 4)):
                edit(lines, rng)
            write_story(folder, lines)
            before, rows = rows, update(folder)
            assert translations(rows) == translations(before), f"seed {seed}, step {step}"
            source_of = {row["text"]: row["source"] for row in before}
            for row in rows:
                if row["text"] and row["source"] != source_of[row["text"]]:
                    assert row["status"] == "review", f"seed {seed}, step {step}: {row}"

        # One reworded line among lines that are all different keeps its translation, wherever it is.
        lines = [f"行{number}" for number in range(6)]
        write_story(folder, lines)
        resave(folder, [dict(row, text=row["text"] or "T" + row["source"]) for row in update(folder)], rng)
        lines[seed] += "！"
        write_story(folder, lines)
        (row,) = [row for row in update(folder) if row["source"] == lines[seed]]
        assert row["status"] == "review" and row["text"], f"seed {seed}: {row}"
