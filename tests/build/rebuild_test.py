"""Whatever is done to a tree or its outputs, a rebuild equals a clean build."""

import os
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
    "lattice": lambda n: 'import "../shared.lattice";\nstory s (entry: a);\n'
    f'scene x {{ block a {{ text: "{n}"; next -> last; }} }}\n',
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

    def test_a_build_removes_what_a_killed_one_left(self):
        self.write("b/new.ks", "New.\n")
        self.build("out")
        os.mkfifo(self.root / "nobody-reads.d")
        self.write("b/new.ks", "Newer.\n")
        # Writing the depfile blocks, and by then every output is staged, with the index last.
        command = ["codexc", "build", "tree", "-o", "out", "--depfile", "nobody-reads.d"]
        with subprocess.Popen(command, cwd=self.root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as killed:
            while not list(self.out.glob(".codexc-*.tmp")) and killed.poll() is None:
                time.sleep(0.01)
            killed.kill()
        self.assertEqual({path.parent for path in self.out.rglob(".codexc-*.tmp")}, {self.out, self.out / "b"})
        in_use = self.out / f".codexc-{os.getpid()}-0-0.tmp"
        in_use.touch()
        self.write("b/new.ks", "New.\n")
        self.assertEqual(self.build("out")[0], 0)
        self.assertEqual(list(self.out.rglob(".codexc-*.tmp")), [in_use])

    def units_built(self, tree="tree"):
        done = subprocess.run(["codexc", "build", tree, "-o", "out"], cwd=self.root, capture_output=True, text=True)
        return int(done.stdout.split()[1])

    def test_a_story_that_imports_from_above_is_skipped_however_the_tree_is_named(self):
        self.build("out")
        self.assertEqual([self.units_built(tree) for tree in ("tree", "./tree", self.tree)], [0, 0, 0])
        self.write("shared.lattice", shared_part(1))
        self.assertEqual(self.units_built("./tree"), 1)

    def test_a_work_is_rebuilt_only_when_its_surroundings_change(self):
        self.write("tale/scenario/1.ks", "@bg pier\n@ch ida calm left\nHello.@p\n")
        self.write("edited/work.json", '{"chapters": ["one"]}')
        self.write("edited/one/page.ks", "Hello.@p\n")
        self.build("out")
        for name, text, units in (
            ("tale/assets.json", '{"pier": "art/pier.png"}', 1),
            ("tale/art/Pier.png", "", 1),
            ("tale/art/Pier.png", None, 1),
            ("tale/art/pier.png", "", 1),
            ("tale/art/unlisted.png", "", 0),
            ("tale/characters.json", '[{"slug": "ada"}]', 1),
            ("tale/assets.json", '{"quay": "art/pier.png"}', 1),
            ("tale/assets.json", None, 1),
            ("edited/one/page.json", '{"id": "first"}', 1),
            ("assets.json", '{"pier": "nowhere.png"}', 1),
        ):
            with self.subTest(name=name, text=text):
                if text is None:
                    (self.tree / name).unlink()
                else:
                    self.write(name, text)
                self.assertEqual([self.units_built(), self.units_built()], [units, 0])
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
            self.write("../new.en.csv", "id,text\n")
            (self.root / "new.en.csv").rename(self.tree / "b/new.en.csv")
            next(rounds)
            self.write("b/sea.png", "")
            next(rounds)
            watcher.kill()
        self.assertTrue((self.out / "b/new.cxb").exists())
        self.assertTrue((self.out / "b/new.en.ops.json").exists())


if __name__ == "__main__":
    unittest.main()
