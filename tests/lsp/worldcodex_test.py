"""Completion and hover in WorldCodex files."""

import tempfile
import unittest
from pathlib import Path

from client import Client

BASE = """traits:
  burns: {props: {fuel: {value: 3, stages: [{name: low}]}}}
object_defs:
  lamp: {traits: [burns]}
"""


class AssistTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        Path(scratch.name, "base.yaml").write_text(BASE)
        self.client = Client(scratch.name)
        self.addCleanup(self.client.stop)
        self.client.open("base.yaml")

    def offered(self, typed):
        text = "object_defs:\n  wick:\n    tags: [a]  # note: {\n    " + typed
        self.client.open("new.yaml", text)
        found = self.client.at("completion", "new.yaml", text.count("\n"), len(text.split("\n")[-1]))
        return {item["label"] for item in (found["items"] if isinstance(found, dict) else found)}

    def test_completion_knows_the_place(self):
        self.assertLessEqual({"props", "recipes"}, self.offered("pr"))
        self.assertEqual(self.offered("traits: [b"), {"burns"})
        self.assertEqual(self.offered("traits:\n    - "), {"burns"})
        self.assertEqual(self.offered("props:\n      x: {range: {min: 0, "), {"min", "max"})
        self.assertEqual(self.offered("resists:\n      - prop: fuel\n        in_stage: "), {"low"})
        self.assertEqual(self.offered("passives:\n      - add: {self: {"), {"fuel"})

    def test_completion_in_a_locale_file(self):
        text = "object_texts:\n  lamp:\n    props:\n      fuel: {"
        self.client.open("ja.yaml", text)
        found = self.client.at("completion", "ja.yaml", 3, 13)
        labels = {item["label"] for item in (found["items"] if isinstance(found, dict) else found)}
        self.assertEqual(labels, {"display_name", "description", "icon"})

    def test_hover(self):
        self.assertIn("trait burns", self.client.at("hover", "base.yaml", 3, 3)["contents"]["value"])
        self.assertIn("named bands", self.client.at("hover", "base.yaml", 1, 37)["contents"]["value"])


if __name__ == "__main__":
    unittest.main()
