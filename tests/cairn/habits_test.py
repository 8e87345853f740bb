"""Slips that input methods and other languages lead to: each has its advice, or fixes that lead to what was meant."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

GOOD = """@cairn 2026.10
@requires version>=1.21
@intended_targets ["1.21"]
theme t
  slot a -> @oak_log[axis=x]
struct hut size=5x4
  walls mat_slot=a height=3 # 壁
  door id="way" side=front at=center opened_by=sig.b
  pressure_plate at=front.outside -> sig.a
  logic sig.b = not sig.a
"""


def findings(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.crn").write_text(text)
        return json.loads(subprocess.run(["codexc", "check", folder, "--format", "json"], capture_output=True).stdout)


def with_first_fix(text):
    [fix] = [fix for finding in findings(text) for fix in finding.get("fixes", [])][:1]
    lines = text.split("\n")
    line = lines[fix["line"] - 1]
    lines[fix["line"] - 1] = line[: fix["col"] - 1] + fix["text"] + line[fix["end_col"] - 1 :]
    return "\n".join(lines)


class Habits(unittest.TestCase):
    def test_one_fix_mends(self):
        self.assertEqual(findings(GOOD), [])
        for meant, typed in [
            ("2026.10", "２０２６．１０"),
            ("version>=", "version＞＝"),
            ("a ->", "a →"),
            ("a ->", "a ー＞"),
            ("5x4", "5×4"),
            ("5x4", "5*4"),
            ("5x4", "５ｘ４"),
            ("@oak", "@minecraft:oak"),
            ("walls", "ｗａｌｌｓ"),
            ("  walls", "\u3000walls"),
            ("walls ", "walls\u3000"),
            ("walls ", "walls\u00a0"),
            ("side=front", 'side="front"'),
        ]:
            self.assertEqual(with_first_fix(GOOD.replace(meant, typed)), GOOD, typed)

    def test_advice(self):
        for meant, typed, advice in [
            ('["1.21"]', "[1.21]", "between quotes"),
            ("log[", "log [", "without a space"),
            ("5x4", "5 x 4", "a small `x`"),
            ('"way"', "「way」", "between two"),
            ("# ", "// ", "starts with `#`"),
            ("not ", "!", "the words"),
            ("mat_slot=a", "mat_slot=@stone", "`slot NAME -> @stone`"),
            ("height=3", "height=-3", "no negative"),
            ("height=3", "height=2.5", "are whole"),
            ("a height", "a, height", "spaces alone"),
            ("height=3", "height: 3", "`key=value`"),
        ]:
            self.assertIn(advice, findings(GOOD.replace(meant, typed))[0]["notes"][0]["message"], typed)


unittest.main()
