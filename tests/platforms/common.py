"""What the tests of each unpacked archive share. The archive's folder is the program's first argument."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ARCHIVE = Path(sys.argv.pop(1)).resolve()
os.environ.update(PATH=f"{ARCHIVE}/run:{os.environ['PATH']}", LANGUAGE="en")


def compile_c(target, source, program, *flags):
    command = [os.environ.get("ZIG", "zig"), "cc", "-target", target, "-g0", "-fno-sanitize=undefined", "-s"]
    subprocess.run([*command, f"-I{ARCHIVE}/include", source, *flags, "-o", program], check=True)


class InJapaneseFolder(unittest.TestCase):
    def setUp(self):
        # In Shift_JIS, the second byte of 表 and of ソ is a backslash.
        self.folder = Path(tempfile.mkdtemp(prefix="表ソ 🏝 "))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def copy_example(self, name):
        shutil.copytree(ARCHIVE / "examples" / name, self.folder / name, dirs_exist_ok=True)

    def start(self, *command, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, **{"cwd": self.folder} | pipes | options)

    def finish(self, process, status=0, typed=None):
        said = process.communicate(typed, timeout=300)[0].decode()
        self.assertEqual(process.returncode, status, said)
        return said

    def call(self, *command, status=0, **options):
        return self.finish(self.start(*command, **options), status)

    def play_a_day(self, *game):
        """Runs examples/embed/day.c, as `game` was built from it."""
        self.copy_example("world")
        self.call("codexc", "build", "world", "-o", "out")
        return self.call(*game, "out/world.cxb", "shore", "keeper")
