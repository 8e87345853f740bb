#!/usr/bin/env python3
"""Write one archive of a release: a .zip or a .tar.gz that unpacks to a folder of the same name.

Its entries are sorted and carry no owner or time of building, so the same programs always give the same checksum.
"""
import argparse
import gzip
import io
import tarfile
import zipfile
from datetime import datetime, timezone
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATE = datetime(2020, 1, 1, tzinfo=timezone.utc)


def gather(options: argparse.Namespace) -> dict[str, bytes]:
    paths = {f"bin/{path.name}": path for path in options.programs.iterdir() if path.suffix in ("", ".exe")}
    paths |= {f"lib/{path.name}": path for path in options.runtime.glob("*codexrt.*") if path.suffix != ".pdb"}
    paths |= {"include/codexrt.h": ROOT / "runtime/codexrt.h", "include/codexc.h": ROOT / "compiler/codexc.h"}
    paths["NOTICES.txt"] = options.notices
    for path in [ROOT / "LICENSE", *ROOT.glob("*.md"), *ROOT.glob("docs/**/*"), *ROOT.glob("examples/**/*")]:
        if path.is_file():
            paths[path.relative_to(ROOT).as_posix()] = path
    return {name: path.read_bytes() for name, path in paths.items()}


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
    parser.add_argument("--notices", type=Path, required=True, help="the notices of all the code in them")
    options = parser.parse_args()
    for_windows = options.archive.suffix == ".zip"
    folder = options.archive.name.removesuffix(".zip").removesuffix(".tar.gz")
    (write_zip if for_windows else write_tar)(options.archive, folder, gather(options))


if __name__ == "__main__":
    main()
