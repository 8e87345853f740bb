"""Follows docs/tutorial.md: saves its files, runs its commands and compares what they print. UPDATE=1 rewrites that."""

import difflib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/tutorial.md"
STEP = re.compile(r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```|```console\n(.*?)```", re.S)


def follow(step, folder):
    if step[1]:
        Path(folder, step[1]).parent.mkdir(exist_ok=True)
        Path(folder, step[1]).write_text(step[2], encoding="utf-8")
        return step[0]
    shown = ""
    for command in re.findall(r"^\$ (.*)", step[3], re.M):
        done = subprocess.run(command, shell=True, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        shown += f"$ {command}\n{done.stdout.decode()}"
    return f"```console\n{shown}```"


with tempfile.TemporaryDirectory() as scratch:
    written = PAGE.read_text(encoding="utf-8")
    followed = STEP.sub(lambda step: follow(step, scratch), written)
if os.environ.get("UPDATE"):
    PAGE.write_text(followed, encoding="utf-8")
elif followed != written:
    sys.exit("\n".join(difflib.unified_diff(written.splitlines(), followed.splitlines(), lineterm="")))
