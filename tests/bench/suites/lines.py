"""`codexc lines` on a long novel: printing its table, and updating a translated one after a hundred edits."""

import csv
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent))
from ks2op import write_novel  # noqa: E402

EDITS = 100
TARGET = "0.3 L, 128 MiB"


def read_rows(table):
    with open(table, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def translate(novel, table):
    subprocess.run(["codexc", "lines", novel, "--lang", "en"], check=True, capture_output=True)
    rows = read_rows(table)
    with open(table, "w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(dict(row, text=f"This is the translation of line {row['line']}.") for row in rows)
    return rows


def run(bench):
    folder = write_novel(bench, 100_000)
    novel, table = folder / "novel.ks", folder / "novel.en.csv"
    # Only the last of a line's repeats is edited, since editing an earlier one would renumber the others.
    spoken = list({row["source"]: row for row in translate(novel, table) if row["speaker"]}.values())
    translated, lines = table.read_bytes(), novel.read_text(encoding="utf-8").split("\n")
    for row in spoken[:: len(spoken) // EDITS][:EDITS]:
        lines[int(row["line"]) - 1] = lines[int(row["line"]) - 1].replace(row["source"][-2:], "！" + row["source"][-2:])
    novel.write_text("\n".join(lines), encoding="utf-8")
    listing, update, lua = bench.measure(
        ["codexc", "lines", novel],
        ["codexc", "lines", novel, "--lang", "en"],
        bench.yardstick,
        before=lambda: table.write_bytes(translated),
    )
    subprocess.run(["codexc", "lines", novel, "--lang", "en"], check=True, capture_output=True)
    assert sum(row["status"] == "review" for row in read_rows(table)) >= EDITS // 2
    bench.row("lines, 100,000 lines of KS", listing, lua, "L", TARGET)
    bench.row(f"lines --lang, after {EDITS} edits", update, lua, "L", TARGET)
