"""Follows one page of the manual as a reader would, and compares it with what the programs really do.

    page.py PAGE [--update]

CONTRIBUTING.md lists what a fenced block can say. `--update` rewrites the page's transcripts and references.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1]))

from markdown import FENCE, ROOT, options_of, sections  # noqa: E402
from references import with_references  # noqa: E402
from run import difference, shell, write_files  # noqa: E402

ENDINGS = {"yaml": "yaml", "ks": "ks", "ksc": "ksc", "lattice": "lattice", "cairn": "crn", "scenario": "scenario"}
# A page's `cc` is the build's compiler with its flags, and its `pkg-config` finds the build's libraries.
PRELUDE = """export PKG_CONFIG_PATH="$BUILD_DIR/lib/pkgconfig:$PKG_CONFIG_PATH"
cc() { command ${CC:-cc} $CFLAGS -Wall -Wextra -Werror "$@" || return 2; }
"""


def codes(options, name):
    return set(options[name].split(",")) if name in options else set()


def compile_example(fence, options, folder):
    """Checks a whole example on its own, or beside the files of the page's folder that `with` names."""
    with tempfile.TemporaryDirectory() as scratch:
        if "with" in options:
            shutil.copytree(folder / options["with"], scratch, dirs_exist_ok=True)
        write_files(scratch, {options.get("as", f"example.{ENDINGS[fence['language']]}"): fence["text"]})
        if fence["language"] == "scenario":
            status, output = shell("codexc test .", scratch)
            right = status == 0
        else:
            output = shell("codexc check --format json .", scratch)[1]
            raised = {diagnostic["code"] for diagnostic in json.loads(output)}
            right = raised - codes(options, "allow") == codes(options, "expect")
            output = "" if right else shell("codexc check .", scratch)[1]
    return None if right else output or "it raises nothing"


def check_quotation(fence, path):
    source = " ".join((ROOT / path).read_text(encoding="utf-8").split())
    missing = [line for line in fence["text"].splitlines() if " ".join(line.split()) not in source]
    return f"{path} does not have: {missing}" if missing else None


def run_commands(fence, folder, faults):
    """A transcript may show a mistake in the content, which has the status 1, but not one in the command."""
    shown = ""
    for command in re.findall(r"^\$ ((?:.*\\\n)*.*)", fence["text"], flags=re.M):
        status, output = shell(PRELUDE + command, folder)
        shown += f"$ {command}\n" + re.sub("[\r\ufeff]", "", output)  # A terminal shows neither.
        if status > 1 and str(status) not in codes(options_of(fence), "allow"):
            faults.append(f"`{command}` has the status {status}:\n{output}")
    return f"```console{fence['options']}\n{shown.rstrip()}\n```"


def edit(fence, path):
    """Replaces the lines that a diff marks with `-` by those that it marks with `+`."""
    old, new = ("".join(re.findall(f"^[ {sign}](.*\n)", fence["text"], flags=re.M)) for sign in "-+")
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new), encoding="utf-8")
    return None if text.count(old) == 1 else f"{path.name} has those lines {text.count(old)} times"


def follow(fence, folder, faults):
    """Does what a fenced block says, and gives the block as it should stand."""
    options, fault = options_of(fence), None
    if fence["language"] == "console":
        return run_commands(fence, folder, faults)
    if "file" in options:
        write_files(folder, {options["file"]: fence["text"]})
    elif "append" in options:
        before = (folder / options["append"]).read_text(encoding="utf-8")
        write_files(folder, {options["append"]: before + fence["text"]})
    elif "edit" in options:
        fault = edit(fence, folder / options["edit"])
    elif "from" in options:
        fault = check_quotation(fence, options["from"])
    elif fence["language"] in ENDINGS:
        fault = compile_example(fence, options, folder)
    if fault:
        faults.append(f"the example at line {fence.string.count(chr(10), 0, fence.start()) + 1}:\n{fault}")
    return fence[0]


def main(page, update):
    written, faults = page.read_text(encoding="utf-8"), []
    if page.name.endswith(".ja.md"):
        os.environ["LANGUAGE"] = "ja"
    with tempfile.TemporaryDirectory() as folder:
        if "examples/" in written:
            shutil.copytree(ROOT / "examples", Path(folder, "examples"))
        followed = FENCE.sub(lambda fence: follow(fence, Path(folder), faults), written)
    try:
        followed = "".join(with_references(section, page) for _, section in sections(followed))
    except ValueError as error:
        faults.append(str(error))
    if update:
        page.write_text(followed, encoding="utf-8")
    elif followed != written:
        faults += [difference(written.splitlines(), followed.splitlines()), "`make docs` brings the page up to date"]
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), "--update" in sys.argv[2:]))
