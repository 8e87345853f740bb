"""Seeded slips in real worlds: each ends in diagnostics or an image, and `fix` never breaks a file's YAML."""

import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(os.environ["ROOT"])
ODD = ["", "{}", "[]", "[{}]", "~", "0", "-1", "x", "'a b'", "{prop: x}", "[[x]]", "picked", "actor", "actions"]
VALUE = re.compile(r"\{[^{}\n]*\}|\[[^\[\]\n]*\]|[a-z_0-9.]+")


def mutate(text, dice):
    for _ in range(dice.randint(1, 4)):
        found = list(VALUE.finditer(text))
        place = dice.choice(found)
        text = text[: place.start()] + dice.choice([dice.choice(ODD), dice.choice(found)[0]]) + text[place.end() :]
    return text


def codexc(*arguments):
    done = subprocess.run(["codexc", *arguments], capture_output=True, text=True)
    assert done.returncode in (0, 1) and "E_INTERNAL" not in done.stderr, done.stderr[-3000:]
    return done.stderr


def main(rounds):
    texts = [(ROOT / "examples/world" / name).read_text(encoding="utf-8") for name in ("things.yaml", "island.yaml")]
    for name in ("show.t", "fix.t"):
        texts.append(re.split(r"(?m)^-- .* --\n", (ROOT / "tests/cases/worldcodex" / name).read_text("utf-8"))[1])
    for seed in range(rounds):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "world.yaml")
            source.write_text(mutate(texts[seed % 4], random.Random(seed)), encoding="utf-8")
            paths = [source, ROOT / "examples/world/core.yaml"] if seed % 4 < 2 else [source]
            print(seed, end=" ")
            before = codexc("build", *paths, "-o", Path(folder, "out"))
            if "E_OLD_SPELLING" in before and "E_YAML_SYNTAX" not in before:
                assert "E_YAML_SYNTAX" not in codexc("fix", source), source.read_text(encoding="utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 120)
