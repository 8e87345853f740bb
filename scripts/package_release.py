#!/usr/bin/env python3
"""Write one archive of a release: a .zip or a .tar.gz that unpacks to a folder of the same name.

Its entries are sorted and carry no owner or time of building, so the same programs always give the same checksum.
"""
import argparse
import gzip
import io
import re
import subprocess
import tarfile
import zipfile
from datetime import datetime, timezone
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATE = datetime(2020, 1, 1, tzinfo=timezone.utc)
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


def gather(options: argparse.Namespace, for_windows: bool) -> dict[str, bytes]:
    notices = (
        options.notices.read_text(encoding="utf-8")
        + notices_in(options.sources, LIBRARIES | ({} if for_windows else UNIX_LIBRARIES))
        + notices_in(zig_library_folder(options.zig), TOOLCHAIN | (WINDOWS_TOOLCHAIN if for_windows else {}))
    )
    paths = {f"bin/{path.name}": path for path in options.programs.iterdir() if path.suffix in ("", ".exe")}
    paths |= {f"lib/{path.name}": path for path in options.runtime.glob("*codexrt.*") if path.suffix != ".pdb"}
    paths |= {"include/codexrt.h": ROOT / "runtime/codexrt.h", "include/codexc.h": ROOT / "compiler/codexc.h"}
    for path in [ROOT / "README.md", ROOT / "LICENSE", *ROOT.glob("docs/**/*"), *ROOT.glob("examples/**/*")]:
        if path.is_file():
            paths[path.relative_to(ROOT).as_posix()] = path
    return {name: path.read_bytes() for name, path in paths.items()} | {"NOTICES.txt": notices.encode()}


def write_zip(archive: Path, folder: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(archive, "w") as out:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{folder}/{name}", DATE.timetuple()[:6])
            out.writestr(entry, data, zipfile.ZIP_DEFLATED)


def write_tar(archive: Path, folder: str, files: dict[str, bytes]) -> None:
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as out:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size, entry.mtime = len(data), int(DATE.timestamp())
            entry.mode = 0o755 if name.startswith("bin/") else 0o644
            out.addfile(entry, io.BytesIO(data))
    archive.write_bytes(gzip.compress(plain.getvalue(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--programs", type=Path, required=True, help="the folder of the three programs")
    parser.add_argument("--runtime", type=Path, required=True, help="the folder of the runtime's libraries")
    parser.add_argument("--notices", type=Path, required=True, help="our own notices")
    parser.add_argument("--sources", type=Path, required=True, help="the folder of the libraries' sources")
    parser.add_argument("--zig", required=True)
    options = parser.parse_args()
    for_windows = options.archive.suffix == ".zip"
    folder = options.archive.name.removesuffix(".zip").removesuffix(".tar.gz")
    (write_zip if for_windows else write_tar)(options.archive, folder, gather(options, for_windows))


if __name__ == "__main__":
    main()
