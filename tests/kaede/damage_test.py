"""Scripts damaged at random get diagnostics, never a crash. Usage: damage_test.py [FIRST_SEED COUNT]"""

import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PIECES = [*'{}()[]"#*@=;,.:\n\\', "else", "if", "choice {", "/*", "//", "p.", "：", "（", "\u3000", "def f() {", ".ks"]
SOURCES = [
    path
    for folder in ("tests/check/ks", "tests/check/ksc", "examples/stories")
    for path in sorted(ROOT.glob(f"{folder}/*.ks*"))
]


def damaged(seed):
    chance = random.Random(seed)
    source = chance.choice(SOURCES)
    words = re.findall(r"\w+|\W", source.read_text(encoding="utf-8"))
    for _ in range(chance.choice([1, 2, 12])):
        at = chance.randrange(len(words))
        words[at : at + chance.choice([0, 1, 1, 4])] = [
            chance.choice(["", chance.choice(PIECES), chance.choice(words)])
        ]
    return f"{seed}{source.suffix}", "".join(words[: chance.choice([len(words), len(words), at + 1])])


first, count = map(int, sys.argv[1:] or (0, 400))
with tempfile.TemporaryDirectory() as scratch:
    texts = dict(map(damaged, range(first, first + count)))
    for name, text in texts.items():
        Path(scratch, name).write_text(text, encoding="utf-8")
    done = subprocess.run(["codexc", "check", ".", "--format", "json"], cwd=scratch, capture_output=True)
    assert done.returncode == 1 and not done.stderr, done.stderr.decode()
    for found in json.loads(done.stdout):
        assert found["code"] != "E_INTERNAL", found
        assert (found["line"], found["col"]) <= (found["end_line"], found["end_col"]), found
        assert found["end_line"] <= texts[Path(found["file"]).name].count("\n") + 1, found
