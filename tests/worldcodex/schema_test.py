"""`codexc schema`, judged by an independent validator."""

import json
import os
import subprocess
import unittest
from pathlib import Path

import jsonschema
import yaml

SCHEMA = json.loads(subprocess.run(["codexc", "schema"], capture_output=True, check=True).stdout)


def faults(text):
    return [error.message for error in jsonschema.Draft202012Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


class SchemaTest(unittest.TestCase):
    def test_is_a_schema(self):
        jsonschema.Draft202012Validator.check_schema(SCHEMA)

    def test_accepts_the_example_world(self):
        files = sorted(Path(os.environ["ROOT"], "examples/world").glob("*.yaml"))
        self.assertTrue(files)
        for path in files:
            self.assertEqual(faults(path.read_text(encoding="utf-8")), [], path)

    def test_accepts_locale_files_and_manifests(self):
        files = sorted(Path(os.environ["ROOT"], "examples").glob("*/locale/*.yaml"))
        self.assertTrue(files)
        for text in [*(path.read_text(encoding="utf-8") for path in files), "id: tides\nversion: '1.0'\n"]:
            self.assertEqual(faults(text), [], text)
        self.assertTrue(faults("object_texts: {oar: {display_nmae: Oar}}"))
        self.assertTrue(faults("id: tides\nversoin: '1.0'\n"))

    def test_refuses_mistakes(self):
        bodies = "tag: [a]", "tags: a", "tags: [A]", "slots: {s: {cell_count: 0}}", "stack_order: {}", "actions: {}"
        for body in bodies:
            self.assertTrue(faults("object_defs: {a: {" + body + "}}"), body)


if __name__ == "__main__":
    unittest.main()
