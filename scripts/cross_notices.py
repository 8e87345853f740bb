#!/usr/bin/env python3
"""Print the notices of other people's code that a cross build links in. Their licences ask that these go with it."""
import argparse
import re
import subprocess
import sys
from pathlib import Path

# The licence of each library, in the folder of sources. MiniZip is a part of zlib.
LIBRARIES = {
    "CaDiCaL": "cadical*/LICENSE",
    "Jansson": "jansson*/LICENSE",
    "libmd": "libmd*/COPYING",
    "libpng": "libpng*/LICENSE",
    "LibYAML": "libyaml*/License",
    "SQLite": "sqlite*/LICENSE.md",
    "utf8proc": "utf8proc*/LICENSE.md",
    "xxHash": "xxhash*/LICENSE",
    "zlib and MiniZip": "zlib*/LICENSE",
}
UNIX_LIBRARIES = {"libedit": "libedit*/COPYING"}
# What zig links in, in its own folder. The web player holds parts of wasi-libc and musl on every platform.
TOOLCHAIN = {
    "libc++": "libcxx/LICENSE.TXT",
    "libc++abi": "libcxxabi/LICENSE.TXT",
    "libunwind": "libunwind/LICENSE.TXT",
    "musl": "libc/musl/COPYRIGHT",
    "wasi-libc": "libc/wasi/LICENSE-MIT",
}
WINDOWS_TOOLCHAIN = {"mingw-w64": "libc/mingw/COPYING"}


def zig_library_folder(zig: str) -> Path:
    settings = subprocess.run([zig, "env"], capture_output=True, text=True, check=True).stdout
    return Path(re.findall(r'lib_dir\W+?"(.+)"', settings)[0])


def notices_in(folder: Path, patterns: dict[str, str]) -> str:
    text = ""
    for name, pattern in patterns.items():
        found = sorted(folder.glob(pattern))
        if not found:
            raise SystemExit(f"The licence of {name} is missing: there is no {folder / pattern}")
        text += f"\n\n==== The programs include code from {name} ====\n\n{found[0].read_text(encoding='utf-8')}"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="a target of `zig cc`")
    parser.add_argument("--sources", type=Path, required=True, help="the folder of the libraries' sources")
    parser.add_argument("--zig", required=True)
    options = parser.parse_args()
    is_windows = "windows" in options.target
    is_unix = not is_windows and "wasm" not in options.target
    text = notices_in(options.sources, LIBRARIES | (UNIX_LIBRARIES if is_unix else {}))
    text += notices_in(zig_library_folder(options.zig), TOOLCHAIN | (WINDOWS_TOOLCHAIN if is_windows else {}))
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    main()
