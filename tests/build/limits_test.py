"""Input past a limit gets an error and status 1, within 1 GiB of address space."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

DEEP = 200_000
ALIASES = "property_tags:\n  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
INPUTS = {
    "flow.yaml": "object_defs: " + "[" * DEEP,
    "maps.yaml": "object_defs: " + "{a: " * DEEP,
    "block.yaml": "object_defs:\n" + "- " * DEEP + "x",
    "aliases.yaml": ALIASES,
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


class LimitsTest(unittest.TestCase):
    def test_each_is_refused(self):
        # AddressSanitizer reserves terabytes of address space.
        limit = "" if "-fsanitize" in os.environ.get("CFLAGS", "") else "ulimit -v 1048576; "
        with tempfile.TemporaryDirectory() as folder:
            for name, text in INPUTS.items():
                with self.subTest(name):
                    Path(folder, name).write_text(text, encoding="utf-8")
                    done = subprocess.run(
                        ["bash", "-c", f"{limit}codexc build {name} -o out"], cwd=folder, capture_output=True
                    )
                    self.assertEqual(done.returncode, 1)
                    self.assertRegex(done.stderr.decode(), rf"{name}:\d+:\d+: error\[E_")
                    self.assertNotIn("not enough memory", done.stderr.decode())
                    self.assertLess(len(done.stderr), 100_000)


if __name__ == "__main__":
    unittest.main()
