#!/usr/bin/env python3
"""Ctrl-C stops a script that loops for ever, and `play` says where it was."""

import signal
import subprocess
import tempfile
from pathlib import Path

# Enough text to be flushed, which shows that the story is running.
SCRIPT = "The night goes on.@p\n" * 20000 + "*night\n@jump night\n"

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "main.ks").write_text(SCRIPT, encoding="utf-8")
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(["codexc", "play", "main.ks"], cwd=folder, **pipes) as player:
        player.stdout.read(1)
        player.send_signal(signal.SIGINT)
        _, errors = player.communicate(timeout=60)
    assert player.returncode == 130, player.returncode
    assert b"stopped by Ctrl-C at main.ks:" in errors, errors
