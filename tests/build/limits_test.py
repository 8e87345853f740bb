"""Input past a limit gets a message that names the limit, under a cap on memory and processor time.

The game's files are in tests/minecraft/reading_test.py, the scenarios of worlds in tests/scenario/limits_test.py, and
the assets of an exported game in web/tests/player/export.test.js.
"""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from caps import capped

MIB = 1 << 20
DEEP = 200_000
ALIASES = "property_tags:\n  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
SOURCES = {
    "flow.yaml": "object_defs: " + "[" * DEEP,
    "maps.yaml": "object_defs: " + "{a: " * DEEP,
    "block.yaml": "object_defs:\n" + "- " * DEEP + "x",
    "aliases.yaml": ALIASES,
    "patch.yaml": "object_defs: {a: {}}\npatch_object_defs:\n  - {remove: " + "a." * 200 + "a}\n",
    "brackets.ksc": "x = " + "(" * DEEP,
    "arrays.ksc": "x = " + "[" * DEEP,
    "blocks.ksc": "if (true) {\n" * DEEP,
    "signs.ksc": "x = " + "!" * DEEP + "1\n",
    "chain.ksc": "x = 1" + " + 1" * DEEP + "\ny\n",
    "blocks.ks": "if (a) {\n" * DEEP,
    "condition.ks": "if (" + "(" * DEEP + ") {\n",
    "lists.lattice": "story s (x_a: " + "[" * DEEP,
    "prose.lattice": "story s (title: " + "{" * DEEP,
    "lists.crn": "struct s size=1x1\n  floor id=" + "[" * DEEP,
    "logic.crn": "struct s size=1x1\n  logic sig.a = " + "(" * DEEP,
    "wide.crn": "theme t:\n  slot a -> @stone\nstruct s size=4000000000x4000000000\n  floor mat_slot=a\n",
    "endless.ksc": "}\n" * 1_000_000,
    **{f"nul.{ending}": "a\0" for ending in ("yaml", "ks", "ksc", "lattice", "crn")},
}
PAGE = 'choice {\n"Go" {\nGone.@p\n}\n}\n'
# What each test starts with: a work, a work in the editor's layout, and a building.
FILES = {
    "work/scenario/1.ks": PAGE,
    "edited/work.json": '{"chapters": ["dawn"]}',
    "edited/dawn/1.ks": PAGE,
    "hut.crn": "theme t:\n  slot a -> @stone\nstruct hut size=1x1\n  floor mat_slot=a\n",
}
# A file, the most MiB that it may have, a command that reads it, and the status of that command past the limit.
SIZES = [
    *[(f"a.{it}", 64, f"codexc check a.{it}", 1) for it in ("yaml", "ks", "ksc", "lattice", "crn")],
    ("work/lines/en.csv", 64, "codexc check work", 1),
    ("work/lines/en.csv", 64, "codexc lines work --lang en", 1),
    ("work/assets.json", 64, "codexc check work", 0),
    ("work/characters.json", 64, "codexc check work", 0),
    ("work/route.scenario", 64, "codexc test work", 1),
    ("work/.codexignore", 1, "codexc check work", 2),
    ("work/scenario/.codexignore", 1, "codexc build work -o out", 2),
    ("edited/work.json", 64, "codexc check edited", 1),
    ("edited/dawn/1.json", 64, "codexc check edited", 1),
    ("hut.crn.lock", 64, "cairn compile hut.crn --edition java", 0),
    ("a.save", 1024, "codexc play work --load a.save", 1),
    ("a.json", 1024, "codexc play work --persist a.json", 1),
    ("a.cxb", 1024, "codexc play a.cxb", 1),
    ("a.cxb", 1024, "codexc dump a.cxb", 1),
    ("content.db", 1024, "codexc query content.db speakers", 1),
]


class LimitsTest(unittest.TestCase):
    def check(self, name, content, command, status, message, files=FILES):
        """`content` is the file's text, or the size of a sparse file of zeros."""
        with self.subTest(name, command=command), tempfile.TemporaryDirectory() as folder:
            for path, text in {**files, name: content}.items():
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_text(text if isinstance(text, str) else "", encoding="utf-8")
            if isinstance(content, int):
                os.truncate(Path(folder, name), content)
            done = subprocess.run(
                command.split(), cwd=folder, input="", capture_output=True, encoding="utf-8", preexec_fn=capped(60)
            )
            self.assertEqual(done.returncode, status, done.stderr[:300])
            self.assertRegex(done.stderr, message)
            self.assertNotRegex(done.stderr, "not enough memory|out of memory")
            self.assertLess(len(done.stderr), 100_000)

    def test_sources(self):
        for name, text in SOURCES.items():
            self.check(name, text, f"codexc build {name} -o out", 1, rf"{name}:\d+:\d+: error\[E_")

    def test_sizes(self):
        for name, most, command, status in SIZES:
            self.check(name, most * MIB + 1, command, status, rf"{Path(name).name}\b.* than {most} MiB")

    def test_nested_json(self):
        deep = '{"a":' + "[" * DEEP
        self.check("work/assets.json", deep, "codexc check work", 0, "W_BAD_ASSET_LIST.*nested more than 2048 deep")
        for option in "--load", "--persist":
            self.check("a.json", deep, f"codexc play work {option} a.json", 1, "nested more than 2048 deep")

    def test_nested_lockfile(self):
        command = "cairn compile hut.crn --edition java"
        self.check("hut.crn.lock", "target: " + "[" * DEEP, command, 0, "it is not laid out as a lockfile")

    def test_cells_of_a_row(self):
        def check(row, status, message):
            self.check("work/lines/en.csv", f"id,text\n{row}\n", "codexc check work", status, message)

        check("," * 1023 + "x", 0, "W_UNTRANSLATED")
        check("x" + "," * DEEP, 0, "W_UNTRANSLATED")  # a spreadsheet may add any number of empty cells
        for row in "," * 1024 + "x", "," * DEEP + "x", "x" + "," * DEEP + "x", "x," * DEEP:
            check(row, 1, r"en.csv:2:1: error\[E_LIMIT\]: this row has more than 1024 cells")

    def test_a_route_that_never_ends(self):
        for loop in "*a\nAgain.@p\n@jump a\n", "*a\n@jump a\n":
            files = {"loop.scenario": "story loop\nchoose 0\n"}
            self.check("loop.ks", loop, "codexc test loop.ks loop.scenario", 1, "E_RUNTIME.*goes on and on", files)


if __name__ == "__main__":
    unittest.main()
