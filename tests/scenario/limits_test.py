"""Long scenarios and endless input. Each run has a bound on its processor time that only quadratic work would reach."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from caps import capped

COVE = Path(__file__).resolve().parent / "cove"


def run(command, text=""):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "it.scenario").write_text(text)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command.replace("COVE", f"'{COVE}'")],
            cwd=folder,
            capture_output=True,
            text=True,
            preexec_fn=capped(20),
        )
    return done.returncode, done.stdout + done.stderr


class Limits(unittest.TestCase):
    def check(self, text, status, wanted, command="codexc test COVE it.scenario"):
        got, output = run(command, text)
        self.assertEqual(got, status, output[:300])
        self.assertIn(wanted, output)

    def test_the_size_of_a_scenario(self):
        self.check("\n" * 199999 + "expect took 0\n", 0, "1 expectations")
        self.check("\n" * 200000 + "expect took 0\n", 1, "E_LIMIT")
        self.check("#" * (8 << 20), 0, "1 passed")
        self.check("#" * (8 << 20) + "\n", 1, "E_LIMIT")

    def test_a_name_of_millions_of_digits(self):
        self.check("new castaway\nshow stone" + "0" * 4000000, 1, "E_SCENARIO_NAME")

    def test_emptying_a_full_world(self):
        for thing in ["stone in grove", "path in grove/fixtures"]:
            self.check(f"spawn grove in world\nspawn 249998 {thing}\ndestroy grove\nexpect grove gone", 0, "1 passed")
        self.check("spawn grove in world\nspawn 249999 stone in grove", 1, "there are already 250000 objects")

    def test_a_missing_save_among_many(self):
        self.check("".join(f"save s{number:02}\n" for number in range(30)) + "load x", 1, "`s19` and more")

    def test_sim_with_many_false_expectations(self):
        text = "expect world.day == 2\n" * 50000
        self.check(text, 0, "seed 1: expected world.day == 2, found 1", "codexc sim COVE it.scenario --seeds 2")

    def test_the_prompt_ends_with_its_input_or_its_output(self):
        self.check("", 1, "at most 8 MiB", "codexc play COVE < /dev/zero")
        self.check("", 1, "cannot read the input: Is a directory", "codexc play COVE < .")
        self.check("", 0, "world", "codexc play COVE < <(yes show) | head -1")
        self.check("", 1, "No space left on device", "codexc play COVE < <(yes show) > /dev/full")

    def test_the_prompt_takes_every_line_end(self):
        for end in ["\n", "\r\n", "\r"]:
            text = "\ufeff" + end.join(["wait 5", "", "wait 6 ", "expect took 5"])
            self.check(text, 1, "<stdin>:4:1: error[E_EXPECTATION_FAILED]", "codexc play COVE < it.scenario")


if __name__ == "__main__":
    unittest.main()
