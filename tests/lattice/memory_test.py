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
    """Each module moves one large group on, which takes a formula of `count` squared clauses."""
    yield "story s (entry: a, initial_state: [h0]); entity item e; predicate is (subject: item);"
    yield f"pool p (title: {{P}}, exit_requires: [h{count}]);"
    yield "scene s { block a { enter p -> b; } block b { end; } }"
    yield f"state group g (members: [{', '.join(f'h{i}' for i in range(count + 1))}]);"
    for i in range(count + 1):
        yield f"state h{i} (title: {{H}}): event {{ predicate: is, subject: e, time: {i} }};"
    for i in range(count):
        yield f"module m{i} (title: {{M}}, pool: p, entry: a, requires: [h{i}]) {{"
        yield f"  scene s {{ block a {{ complete (set: [h{i + 1}]); }} }} }}"


assert "E_LIMIT" in check(huge=f"story s (x_a: [{'a,' * 4_000_000}]);", small="story s; scene s { block b { } }")
assert "memory ran out" in check(hours="\n".join(hours(1500)))
