"""Check the archives in a folder against SHA256SUMS, and unpack each to a folder named after its platform.

In that folder, run/ gets a script for each program, which starts it under Wine or qemu.
"""

import hashlib
import re
import shutil
import sys
from pathlib import Path

# Debian's Wine looks for its server in TMPDIR, which a test may change.
EMULATORS = {"windows-x64": "env -u TMPDIR wine", "linux-arm64": "qemu-aarch64", "linux-x64": ""}

release = Path(sys.argv[1]).resolve()
for line in (release / "SHA256SUMS").read_text().splitlines():
    checksum, name = line.split()
    assert hashlib.sha256((release / name).read_bytes()).hexdigest() == checksum, name
    stem, platform = re.match(r"(codexc-[^-]+-(\w+-\w+))", name).groups()
    folder = release / platform
    shutil.rmtree(folder, ignore_errors=True)
    shutil.unpack_archive(release / name, release)
    (release / stem).rename(folder)
    assert sorted(path.stem for path in folder.glob("bin/*")) == ["cairn", "codexc", "ks2op"]
    assert "CaDiCaL" in (folder / "NOTICES.txt").read_text(encoding="utf-8")
    if platform in EMULATORS:
        (folder / "run").mkdir()
        for program in folder.glob("bin/*"):
            script = folder / "run" / program.stem
            script.write_text(f'#!/bin/sh\nexec {EMULATORS[platform]} "${{0%/*}}/../bin/{program.name}" "$@"\n')
            script.chmod(0o755)
