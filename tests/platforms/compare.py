"""Check that the programs of several platforms give the same bytes, in their output and in every file.

Each FOLDER holds codexc, cairn and ks2op, or scripts of those names. The first is the one that the others must equal.
Compressed structures are compared after gunzip, since zlib does not promise the same stream in every version.
"""

import argparse
import gzip
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = [
    "codexc build examples -o java",
    "codexc build examples/buildings -o bedrock --edition bedrock",
    "codexc test examples --coverage",
    "codexc graph examples/world",
    "codexc graph examples/stories/dark_lamp.lattice",
    "codexc map examples/world --seed 1 --format svg",
    "codexc map examples/world --seed 2 --format json",
    "codexc sim examples/world examples/world/scenarios/first-day.scenario --seeds 5 --watch keeper.fullness"
    " --csv runs.csv --svg runs.svg",
    "cairn compile examples/buildings/village.crn --edition java --out village",
    "cairn pack examples/buildings/hamlet.crn --edition bedrock -o hamlet.mcpack",
    "cairn render examples/buildings/house.crn -o house.png",
    "codexc export examples/stories/last-ferry -o ferry.html",
    "ks2op examples/stories/todai.ks",
]


def contents(path):
    data = path.read_bytes()
    if path.name == "saves.db":  # which says when each save was made
        return re.sub(rb"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", b"TIME", data)
    return gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data


def results(programs, content, commands):
    """What each command printed, and each file that is there afterwards."""
    found = {}
    with tempfile.TemporaryDirectory(prefix="比較 ") as folder:
        for path in content:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, Path(folder, path.name))
        for command in commands:
            words, _, typed = command.partition(" < ")
            program, *arguments = words.split()
            done = subprocess.run(
                [programs.resolve() / program, *arguments],
                cwd=folder,
                env={**os.environ, "LANGUAGE": "en"},
                input=Path(folder, typed).read_bytes() if typed else b"",
                capture_output=True,
                timeout=900,
            )
            assert done.returncode == 0, (programs, command, done.returncode, done.stderr.decode(errors="replace"))
            found[f"the output of `{command}`"] = done.stdout + done.stderr
        files = [path for path in Path(folder).rglob("*") if path.is_file()]
        return found | {str(path.relative_to(folder)): contents(path) for path in files}


def describe(wanted, got):
    if wanted is None or got is None:
        return "is missing" if got is None else "should not be there"
    at = len(os.path.commonprefix([wanted, got]))
    around = slice(max(at - 40, 0), at + 40)
    return f"differs at byte {at}: {got[around]!r}, not {wanted[around]!r}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--content", type=Path, action="append", help="a file or folder to work on (default: examples)")
    parser.add_argument("--run", action="append", metavar="COMMAND", help="a command, perhaps with `< FILE`")
    options = parser.parse_args()
    content, commands = options.content or [ROOT / "examples"], options.run or EXAMPLES
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        wanted, *others = pool.map(lambda programs: results(programs, content, commands), options.folders)
    faults = [
        f"{programs}: {name} {describe(wanted.get(name), got.get(name))}"
        for programs, got in zip(options.folders[1:], others)
        for name in sorted(wanted.keys() | got.keys())
        if wanted.get(name) != got.get(name)
    ]
    print(*faults, f"{len(commands)} commands on {len(options.folders)} platforms: {len(faults)} differences", sep="\n")
    return 1 if faults or not others else 0


if __name__ == "__main__":
    sys.exit(main())
