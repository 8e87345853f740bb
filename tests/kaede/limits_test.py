"""Each limit at its value and one past it, and input that is far too deep or merely long."""

import json
import subprocess
import tempfile
from pathlib import Path

NESTED = {
    "blocks.ks": lambda n: "x = 1\n" + "if (x) {\n" * n + "@l\n" + "}\n" * n,
    "condition.ks": lambda n: "x = 1\nif (" + "(" * n + "x" + ")" * n + ") {\n}\n",
    "negations.ks": lambda n: "x = 1\nif (" + "!" * n + "x) {\n}\n",
    "blocks.ksc": lambda n: "if (1) {\n" * n + "x = 1\n" + "}\n" * n,
    "bodies.ksc": lambda n: "if (1) " * n + "x = 1\n",
    "brackets.ksc": lambda n: "x = " + "(" * n + "1" + ")" * n,
    "arrays.ksc": lambda n: "x = " + "[" * n + "]" * n,
    "objects.ksc": lambda n: "x = " + "{a: " * n + "1" + "}" * n,
    "prefixes.ksc": lambda n: "x = " + "!" * n + "1",
}
CHAINED = {
    "sum.ksc": lambda n: "x = 1" + " + 1" * n,
    "properties.ksc": lambda n: "x = {}\nif (false) y = x" + ".a" * n,
}
LONG = {
    "chain.ks": "x = 1\nif (x) {\n" + "} else if (x) {\n" * 20_000 + "}\n",
    "chain.ksc": "x = 1\nif (x) {\n" + "} else if (x) {\n" * 20_000 + "}\n",
    "or.ksc": "x = 0\nx = null\ny = x" + " || x" * 20_000,
    "braces.ksc": "#\n" + "{" * 200_000 + "\n#\n",
    "inline.ks": "a@" * 100_000 + "@l" * 20_000,
}


def errors(folder, name, text):
    path = Path(folder, name)
    path.write_text(text, encoding="utf-8")
    done = subprocess.run(["codexc", "check", path, "--format", "json"], capture_output=True)
    found = [found["code"] for found in json.loads(done.stdout) if found["severity"] == "error"]
    assert done.returncode == bool(found), (name, done.stderr)
    if not found:
        subprocess.run(["codexc", "play", path], check=True, capture_output=True)
    return found


with tempfile.TemporaryDirectory() as scratch:
    for limit, makers in ((256, NESTED), (2000, CHAINED)):
        for name, make in makers.items():
            assert errors(scratch, name, make(limit)) == [], name
            for size in (limit + 1, 200_000):
                assert errors(scratch, name, make(size)) == ["E_LIMIT"], (name, size)
    for name, text in LONG.items():
        assert errors(scratch, name, text) == [], name
