"""Whatever is done to a tree or its outputs, a rebuild equals a clean build."""

import random
import shutil
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

SOURCES = {
    "ks": lambda n: f"#keeper\nNight {n}.@p\n@bg sea{n}\n" + "@jump end\nNever.\n*end\n" * (n % 2),
    "ksc": lambda n: f"oil = {n}\n#keeper\n" + ("{oil}" if n % 2 else "Dry.") + "\n#\n",
    "crn": lambda n: f"theme t:\n  slot a -> @stone\nstruct hut{n % 3} size=3x{n % 5 + 3}\n  floor mat_slot=a\n",
    "yaml": lambda n: f"object_defs:\n  thing{n}:\n    props:\n      weight: {{value: {n}}}\n",
    "lattice": lambda n: f'import "../shared.lattice";\nstory s (entry: a);\nscene x {{ block a {{ text: "{n}"; next -> last; }} }}\n',
}


def shared_part(n):
    return f'scene shared {{ block last {{ text: "{n}"; end; }} }}\n'


def contents(folder):
    found = {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}
    with closing(sqlite3.connect(folder / "content.db")) as database:
        found["content.db"] = list(database.iterdump())
    return found


class RebuildTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name)
        self.tree, self.out = self.root / "tree", self.root / "out"
        self.write("shared.lattice", shared_part(0))
        for ending, source in SOURCES.items():
            self.write(f"a/first_{ending}.{ending}", source(1))

    def write(self, name, text):
        (self.tree / name).parent.mkdir(parents=True, exist_ok=True)
        (self.tree / name).write_text(text, encoding="utf-8", newline="")

    def build(self, out, *options, prefix=""):
        command = f"{prefix} codexc build tree -o {out} --format json {' '.join(options)}"
        done = subprocess.run(["bash", "-c", command], cwd=self.root, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout

    def assert_equals_a_clean_build(self):
        shutil.rmtree(self.root / "clean", ignore_errors=True)
        self.assertEqual(self.build("out"), (0, self.build("clean", "--jobs 1")[1]))
        self.assertEqual(contents(self.out), contents(self.root / "clean"))

    def test_random_edits(self):
        chance = random.Random(7)
        self.assert_equals_a_clean_build()
        for n in range(2, 50):
            ending, kind = chance.choice(list(SOURCES)), chance.random()
            name = f"{chance.choice('ab')}/{chance.choice('xy')}_{ending}.{ending}"
            if kind < 0.5:
                self.write(name, SOURCES[ending](n))
            elif kind < 0.75:
                (self.tree / name).unlink(missing_ok=True)
            elif kind < 0.85:
                self.write("shared.lattice", shared_part(n))
            else:
                victim = chance.choice(sorted(path for path in self.out.rglob("*") if path.is_file()))
                victim.write_bytes(victim.read_bytes()[:-9] + b"different")
            self.assert_equals_a_clean_build()

    def test_line_ends_and_marks_change_no_byte(self):
        self.build("out")
        for save in (
            lambda t: "\ufeff" + t.replace("\n", "\r\n"),
            lambda t: t.replace("\n", "\r"),
            lambda t: t.rstrip("\n"),
        ):
            for ending, source in SOURCES.items():
                self.write(f"a/first_{ending}.{ending}", save(source(1)))
            shutil.rmtree(self.root / "saved", ignore_errors=True)
            self.assertEqual(self.build("saved")[0], 0)
            self.assertEqual(
                *({k: v for k, v in contents(f).items() if k != "content.db"} for f in (self.out, self.root / "saved"))
            )

    def test_a_failure_changes_nothing(self):
        self.build("out")
        before = contents(self.out)
        self.write("a/new.ks", "New.\n")
        (self.tree / "a/first_ks.ks").unlink()
        self.assertEqual(self.build("out", prefix="ulimit -f 8;")[0], 1)
        self.write("a/broken.ks", "@no_such_tag\n")
        self.assertEqual(self.build("out")[0], 1)
        self.assertEqual(contents(self.out), before)

    def test_builds_at_once_and_killed_builds(self):
        command = ["codexc", "build", "tree", "-o", "out"]
        for delay in (None, 0.002, 0.005, 0.01):
            self.write("a/first_ks.ks", f"{delay}\n")
            builds = [
                subprocess.Popen(command, cwd=self.root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                for _ in range(3)
            ]
            if delay:
                time.sleep(delay)
                builds[0].kill()
            self.assertEqual([build.wait() for build in builds][1:], [0, 0])
            self.assert_equals_a_clean_build()

    def test_watching(self):
        with subprocess.Popen(
            ["codexc", "build", "tree", "-o", "out", "--watch"],
            cwd=self.root,
            encoding="utf-8",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        ) as watcher:
            rounds = (line for line in watcher.stderr if line.startswith("watching"))
            next(rounds)
            self.write("b/new.ks", "New.\n")
            next(rounds)
            watcher.kill()
        self.assertTrue((self.out / "b/new.cxb").exists())


if __name__ == "__main__":
    unittest.main()
