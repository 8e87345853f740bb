"""A story that does not fit in memory gets an error, whether that shows while planning or inside the solver."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

if "-fsanitize" in os.environ.get("CFLAGS", ""):
    sys.exit()  # the sanitizers need more address space than any limit leaves


def check(**files):
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in files.items():
            Path(scratch, f"{name}.lattice").write_text(text, encoding="utf-8")
        command = "ulimit -v 200000; codexc check . --jobs 1"
        done = subprocess.run(command, shell=True, cwd=scratch, capture_output=True, text=True)
    assert done.returncode == 1, done
    return done.stderr


def hours(count):
    """Scenes in any order, each of which takes an hour. It is sound, but only a vast search or formula can tell."""
    yield "story s (entry: a, initial_state: [h0, free]); entity item e; predicate is (subject: item);"
    yield f"pool p (title: {{P}}, exit_requires: [h{count}]);"
    yield "scene s { block a { enter p -> b; } block b { end; } }"
    clock = [f"h{i}" for i in range(count + 1)]
    yield f"state group g (members: [{', '.join(clock)}]); state group mood (members: [free, busy]);"
    for name in [*clock, "free", "busy", *(f"seen{i}" for i in range(count))]:
        yield f"state {name} (title: {{H}}): event {{ predicate: is, subject: e, time: {name} }};"
    for i in range(count):
        yield f"module m{i} (title: {{M}}, pool: p, entry: a, requires: [h{i}, busy]) {{"
        yield f"  scene s {{ block a {{ complete (set: [h{i + 1}, free]); }} }} }}"
        yield f"module n{i} (title: {{N}}, pool: p, entry: a, requires: [free]) {{"
        yield f"  scene s {{ block a {{ complete (add: [seen{i}], set: [busy]); }} }} }}"


assert "E_LIMIT" in check(huge=f"story s (x_a: [{'a,' * 4_000_000}]);", small="story s; scene s { block b { } }")
assert "memory ran out" in check(hours="\n".join(hours(300)))
