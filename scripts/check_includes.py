#!/usr/bin/env python3
"""Check that each folder includes only what docs/architecture.md allows it."""
import re
import sys
from pathlib import Path

IR = ["support/", "ir/"]
LIBRARY = [*IR, "frontends/", "passes/", "lint/", "backends/", "runtime/", "compiler/"]
# A file may include from its own folder at the second level, and from those that are listed for its room.
ALLOWED = {
    "support/": ["support/"],
    "platform/": ["support/", "platform/"],
    "ir/": IR,
    "frontends/": [*IR, "frontends/common/"],
    "passes/": [*IR, "passes/", "runtime/vm/"],
    "lint/": [*IR, "lint/", "runtime/vm/"],
    "backends/": [*IR, "runtime/format/"],
    "runtime/": ["support/", "runtime/"],
    "compiler/": LIBRARY,
    "simulation/": [*LIBRARY, "simulation/"],
    "tools/": [*LIBRARY, "simulation/", "platform/", "tools/"],
}
# These are clients of the runtime as any game is, which shows that its header is enough.
PUBLIC_RUNTIME_ONLY = ("simulation/scenario/", "simulation/sim/", "tools/prompt/", "tools/play/world.c")
SYSTEM_CALLS = re.compile(r"(unistd|fcntl|dirent|signal|pthread|poll|termios|time|windows|sys/.*)\.h")
NOT_IN_RUNTIME = re.compile(r"(yaml|sqlite3|jansson|histedit|utf8proc)\.h")
# The library's default clock is that of ISO C.
EXCEPTIONS = {("compiler/codexc.c", "time.h")}
INCLUDE = re.compile(r'^\s*#\s*include\s+([<"])(.*)[>"]')


def is_allowed(path: Path, header: str, system: bool) -> bool:
    room = path.parts[0] + "/"
    if header.startswith("runtime/") and path.as_posix().startswith(PUBLIC_RUNTIME_ONLY):
        return header == "runtime/codexrt.h"
    if not system:
        return header.startswith((*ALLOWED[room], "/".join(path.parts[:2]) + "/"))
    if room == "runtime/" and NOT_IN_RUNTIME.fullmatch(header):
        return False
    return room == "platform/" or not SYSTEM_CALLS.fullmatch(header) or (path.as_posix(), header) in EXCEPTIONS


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
