"""The Japanese catalogue is well formed, lacks no message, and translates all that the examples of the codes print."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests"))

from run import read_examples, shell, write_files  # noqa: E402


class JapaneseTest(unittest.TestCase):
    def test_msgfmt_accepts_the_catalogue(self):
        subprocess.run(["msgfmt", "-c", "-o", os.devnull, ROOT / "po/ja.po"], check=True)

    def test_no_message_is_missing(self):
        done = subprocess.run([sys.executable, ROOT / "scripts/messages.py"], capture_output=True, encoding="utf-8")
        self.assertEqual((done.stdout, done.returncode), ("", 0))

    def test_the_examples_are_reported_in_japanese(self):
        messages = []
        for path in sorted(ROOT.glob("ir/diag/examples/*.txt")):
            for _, head, files in read_examples(path):
                commands = re.findall(r"^\$ (.*)", head, flags=re.M) or ["codexc check ."]
                script = ["export LANGUAGE=ja", *re.findall(r"^wrong\$ (.*)", head, flags=re.M), *commands]
                with tempfile.TemporaryDirectory() as folder:
                    write_files(folder, {name: text for side, name, text in files if side != "right"})
                    messages += re.findall(r"(?:\[[EW]_\w+\]|  note): (.*)", shell("\n".join(script), folder)[1])
        self.assertGreater(len(messages), 0)
        self.assertEqual([text for text in messages if not re.search("[ぁ-ヿ一-鿿]", re.sub("`[^`]*`", "", text))], [])


if __name__ == "__main__":
    unittest.main()
