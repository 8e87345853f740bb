#!/usr/bin/env python3
"""Check that each folder includes only what docs/architecture.md allows it."""

import re
import sys
from pathlib import Path

ALLOWED = {
    "support": ["support/"],
    "ir": ["ir/", "support/"],
    "frontends": ["ir/", "support/", "frontends/common/"],
    "lint": ["lint/", "ir/", "support/"],
    "backends": ["ir/", "support/"],
    "runtime": ["runtime/", "support/"],
}
SYSTEM_CALLS = re.compile(r"(unistd|fcntl|dirent|signal|pthread|poll|termios|time|sys/.*)\.h")
NOT_IN_RUNTIME = re.compile(r"(yaml|sqlite3|jansson|histedit|utf8proc)\.h")
INCLUDE = re.compile(r'^\s*#\s*include\s+([<"])(.*)[>"]')


def is_allowed(path: Path, header: str, system: bool) -> bool:
    room = path.parts[0]
    if system:
        return room == "support" or not (
            SYSTEM_CALLS.fullmatch(header) or room == "runtime" and NOT_IN_RUNTIME.fullmatch(header)
        )
    prefixes = [*ALLOWED[room], "/".join(path.parts[:2]) + "/"]
    if path.parts[:2] == ("backends", "bytecode"):
        prefixes.append("runtime/format/")
    return header.startswith(tuple(prefixes))


def main() -> int:
    faults = 0
    for room in ALLOWED:
        for path in sorted(Path(room).rglob("*")):
            if path.suffix not in (".c", ".h", ".l", ".y", ".def"):
                continue
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                found = INCLUDE.match(line)
                if found and not is_allowed(path, found[2], found[1] == "<"):
                    print(f"{path}:{number}: this folder may not include {found[2]}")
                    faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
