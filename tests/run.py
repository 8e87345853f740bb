#!/usr/bin/env python3
"""Run the tests. CONTRIBUTING.md describes each kind:

tests/unit/*_test.c       CMocka programs
tests/check/LANGUAGE/*    sources with `expect CODE` comments beside their mistakes
tests/cases/**/*.t        shell transcripts
tests/**/*_test.py        programs that exit with 0
ir/diag/examples/*.txt    a wrong and a right example of every diagnostic code
docs/**/*.md              the manual, whose examples are run and whose tables are compared with the compiler's
"""

import argparse
import difflib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXPECT = re.compile(r"expect(-next)?((?: [EW]_[A-Z0-9_]+)+)")
# No source causes these. tests/unit/diagnostics_test.c raises E_IO, and tests/unit/library_test.c E_BAD_REQUEST.
WITHOUT_EXAMPLE = {"E_INTERNAL", "E_IO", "E_BAD_REQUEST"}


def shell(command, folder):
    done = subprocess.run(
        ["bash", "-c", command],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=900,
    )
    return done.returncode, done.stdout.decode("utf-8", "replace")


def write_files(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, encoding="utf-8")


def run_program(command):
    status, output = shell(command, ROOT)
    return f"exit {status}\n{output}" if status else None


def run_check(path):
    wanted = []
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        lines = file.read_text(encoding="utf-8").split("\n") if file.is_file() else []
        for number, line in enumerate(lines, 1):
            if found := EXPECT.search(line):
                wanted += [
                    f"{file.relative_to(path.parent)}:{number + bool(found[1])}: {code}" for code in found[2].split()
                ]
    status, output = shell(f"codexc check --format json '{path.name}'", path.parent)
    if not output.startswith("["):
        return f"exit {status}\n{output}"
    got = [f"{d['file']}:{d['line']}: {d['code']}" for d in json.loads(output)]
    wanted_status = int(any(": E_" in line for line in wanted))
    return difference([*sorted(wanted), f"exit {wanted_status}"], [*sorted(got), f"exit {status}"])


def difference(wanted, got):
    return "\n".join(difflib.unified_diff(wanted, got, "wanted", "got", lineterm="")) or None


def run_transcript(path, update):
    script, *rest = re.split(r"^-- (\S.*) --\n", path.read_text(encoding="utf-8"), flags=re.M)
    files = dict(zip(rest[::2], rest[1::2]))
    steps = re.findall(r"((?:^(?:#.*)?\n)*)^\$ (.*(?:\n> .*)*)\n", script, flags=re.M)
    got = ""
    with tempfile.TemporaryDirectory() as folder:
        write_files(folder, files)
        for comment, command in steps:
            status, output = shell("set -o pipefail; " + command.replace("\n> ", "\n"), folder)
            got += f"{comment}$ {command}\n" + "".join(
                f"  {line}".rstrip() + "\n" if line.strip() else "  .\n" for line in output.splitlines()
            )
            got += f"  [{status}]\n" if status else ""
    if update:
        path.write_text(got + "".join(f"-- {name} --\n{text}" for name, text in files.items()), encoding="utf-8")
        return None
    return difference(script.rstrip().splitlines(), got.rstrip().splitlines()) if steps else "it runs nothing"


def read_examples(path):
    for code, body in re.findall(r"^== (\w+)\n((?:(?!== \w+\n).*\n)*)", path.read_text(encoding="utf-8"), flags=re.M):
        head, *rest = re.split(r"^-- (wrong|right|both) (\S+) --\n", body, flags=re.M)
        yield code, head, list(zip(rest[::3], rest[1::3], rest[2::3]))


def run_example(code, head, files):
    commands = re.findall(r"^\$ (.*)", head, flags=re.M)
    for side in ("wrong", "right"):
        prepare = re.findall(rf"^{side}\$ (.*)", head, flags=re.M)
        with tempfile.TemporaryDirectory() as folder:
            write_files(folder, {name: text for kind, name, text in files if kind in (side, "both")})
            status, output = shell("\n".join(prepare + (commands or ["codexc check ."])), folder)
        if bool(re.search(rf"\b{code}\b", output)) != (side == "wrong") or status > (side == "wrong"):
            return f"the {side} example gave status {status} and:\n{output}"
    return None


def check_every_code_has_an_example(examples):
    table = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("ir/diag/codes/*.def"))
    missing = set(re.findall(r"^CODE\((\w+)", table, flags=re.M)) - examples - WITHOUT_EXAMPLE
    return f"no example of {', '.join(sorted(missing))}" if missing else None


def collect(build, update):
    for path in sorted(ROOT.glob("tests/unit/*_test.c")):
        yield path, "", partial(run_program, f"'{build}/tests/unit/{path.stem}'")
    for path in sorted(ROOT.glob("tests/**/*_test.py")):
        yield path, "", partial(run_program, f"'{sys.executable}' '{path}'")
    for path in sorted(ROOT.glob("tests/check/*/*")):
        yield path, "", partial(run_check, path)
    for path in sorted(ROOT.glob("tests/cases/**/*.t")):
        yield path, "", partial(run_transcript, path, update)
    for path in sorted(ROOT.glob("docs/**/*.md")):
        yield path, "", partial(run_program, f"'{sys.executable}' tests/docs/page.py '{path}' {'--update' * update}")
    codes = set()
    for path in sorted(ROOT.glob("ir/diag/examples/*.txt")):
        for code, head, files in read_examples(path):
            codes.add(code)
            yield path, f" {code}", partial(run_example, code, head, files)
    yield ROOT / "ir/diag/codes.def", "", partial(check_every_code_has_an_example, codes)


def attempt(test):
    try:
        return test()
    except (subprocess.TimeoutExpired, ValueError) as error:
        return repr(error)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--only", default="", help="run the tests whose name has this in it")
    parser.add_argument("--update", action="store_true", help="rewrite transcripts and pages with what was printed")
    options = parser.parse_args()
    build = options.build.resolve()
    os.environ.update(
        PATH=f"{build}/bin:{os.environ['PATH']}",
        ROOT=str(ROOT),
        PYTHONPATH=os.pathsep.join(filter(None, [str(ROOT / "tests"), os.environ.get("PYTHONPATH")])),
        LANGUAGE="en",
        BUILD_DIR=str(build),
        ASAN_OPTIONS="exitcode=99:allocator_may_return_null=1",
        UBSAN_OPTIONS="exitcode=99",
    )
    for name in ("MAKEFLAGS", "MAKELEVEL", "MFLAGS"):
        os.environ.pop(name, None)
    tests = [(f"{path.relative_to(ROOT)}{detail}", test) for path, detail, test in collect(build, options.update)]
    tests = [(name, test) for name, test in tests if options.only in name]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = list(pool.map(attempt, [test for _, test in tests]))
    for (name, _), fault in zip(tests, faults):
        if fault:
            print(f"FAIL {name}\n{fault}\n")
    failed = sum(map(bool, faults))
    print(f"{len(tests) - failed} passed, {failed} failed")
    return 1 if failed or not tests else 0


if __name__ == "__main__":
    sys.exit(main())
