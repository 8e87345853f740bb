"""A rename keeps the meaning, or is refused."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from client import Client

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
FRESH = "zzfresh"
SOURCE = re.compile(r"\.(ksc?|lattice|crn|yaml)$")


def run(*words, cwd):
    done = subprocess.run(["codexc", *words], cwd=cwd, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout.replace("__", "_")  # Lattice doubles it in the names of variables


class RenameTest(unittest.TestCase):
    def start(self, files, **capabilities):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        client = Client(folder, capabilities=capabilities)
        self.addCleanup(client.stop)
        return client

    def refusal(self, files, name, line, character, to):
        client = self.start(files)
        client.open(name)
        return client.at("rename", name, line, character, newName=to).get("message", "accepted")

    def test_a_work_is_whole_with_one_page_open(self):
        client = self.start({"scenario/1.ks": "oil = 1\n@jump 2.ks\n", "scenario/2.ks": "if (oil) {\n}\n"})
        client.open("scenario/1.ks")
        self.assertEqual(client.errors("scenario/1.ks"), [])
        self.assertEqual(len(client.at("rename", "scenario/1.ks", 0, 0, newName="fuel")["changes"]), 2)

    def test_an_ignored_file_is_no_part_of_the_world(self):
        world = "object_defs:\n  oar: {}\n"
        client = self.start({".codexignore": "old/\n", "a.yaml": world, "old/a.yaml": world})
        client.open("a.yaml")
        self.assertEqual(client.errors("a.yaml") + client.errors("old/a.yaml"), [])

    def test_refusals_give_their_reason(self):
        script = {"a.ksc": 'oil = 1\nsub burn(n) { wait(n + oil) }\nburn(1)\nto = "end"\njump(to)\n*end\n'}
        self.assertIn("is taken", self.refusal(script, "a.ksc", 0, 0, "n"))
        self.assertIn("cannot be used", self.refusal(script, "a.ksc", 0, 0, "1st"))
        self.assertIn("meaning of its own", self.refusal(script, "a.ksc", 1, 4, "random"))
        self.assertIn("line 4", self.refusal(script, "a.ksc", 5, 1, "finish"))
        world = {
            "a.yaml": "object_defs:\n  oar:\n    props:\n      volume: {value: 1}\n      wet: {value: 0}\n",
            "t.scenario": "spawn oar in world\n",
        }
        self.assertIn("meaning of its own", self.refusal(world, "a.yaml", 3, 6, "bulk"))
        self.assertIn("meaning of its own", self.refusal(world, "a.yaml", 4, 6, "weight"))
        self.assertIn("t.scenario", self.refusal(world, "a.yaml", 1, 2, "spawn"))
        self.assertEqual("accepted", self.refusal(world, "a.yaml", 4, 6, "damp"))

    def test_uses_outside_the_symbol_table_are_renamed(self):
        files = {
            "a.yaml": "object_defs:\n  oar:\n    props:\n      wet: {value: 0, stages: [{name: dry}]}\n",
            "b.yaml": "patch_object_defs:\n  - set: oar.props.wet.value\n    value: 1\n",
            "locale/ja.yaml": "stage_texts:\n  dry: 乾いた\n",
            "t.scenario": "spawn oar in world # an oar\nexpect oar.wet stage dry\n",
        }
        client = self.start(files)
        client.open("a.yaml")

        def lines_changed(line, character):
            changes = client.at("rename", "a.yaml", line, character, newName=FRESH)["changes"]
            return {Path(uri).name: [e["range"]["start"]["line"] for e in edits] for uri, edits in changes.items()}

        self.assertEqual(lines_changed(1, 2), {"a.yaml": [1], "b.yaml": [1], "t.scenario": [0, 1]})
        self.assertEqual(lines_changed(3, 6), {"a.yaml": [3], "b.yaml": [1], "t.scenario": [1]})
        self.assertEqual(lines_changed(3, 39), {"a.yaml": [3], "ja.yaml": [1], "t.scenario": [1]})

    def check_every_name(self, examples, paths):
        """After a rename that is accepted, the IR differs in that name alone, and the scenarios still pass."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for example in examples:
            shutil.copytree(EXAMPLES / example, folder / example)
        client = Client(folder)
        self.addCleanup(client.stop)
        accepted = 0
        for path in paths:
            files = sorted(file for file in [folder / path, *(folder / path).rglob("*")] if SOURCE.search(file.name))
            for file in files:
                client.open(file.relative_to(folder))
            before, seen = run("ir", path, cwd=folder), set()
            for file in files:
                for symbol in client.ask("textDocument/documentSymbol", textDocument={"uri": file.as_uri()}):
                    if (key := (symbol["name"], symbol["containerName"])) in seen:
                        continue
                    seen.add(key)
                    start = symbol["location"]["range"]["start"]
                    answer = client.at("rename", file.relative_to(folder), **start, newName=FRESH)
                    if answer and "changes" in answer:  # a page has a symbol, but no place that spells it
                        accepted += 1
                        self.check_renamed(folder, path, answer["changes"], symbol["name"], before)
        self.assertGreater(accepted, 0)

    def check_renamed(self, folder, path, changes, name, before):
        originals = {file: file.read_text(encoding="utf-8") for file in folder.rglob("*") if file.as_uri() in changes}
        for file, text in originals.items():
            lines = text.split("\n")
            for edit in reversed(changes[file.as_uri()]):
                start, end = edit["range"]["start"], edit["range"]["end"]
                line = lines[start["line"]]
                lines[start["line"]] = line[: start["character"]] + FRESH + line[end["character"]:]
            file.write_text("\n".join(lines), encoding="utf-8")
        status, dump = run("ir", path, cwd=folder)
        self.assertEqual((status, dump.replace(FRESH, name).split()), (before[0], before[1].split()), name)
        if (folder / path).is_dir():
            self.assertEqual(run("test", ".", cwd=folder)[0], 0, name)
        for file, text in originals.items():
            file.write_text(text, encoding="utf-8")

    def test_every_name_of_the_example_world_and_game(self):
        self.check_every_name(["world", "game"], ["."])

    def test_every_name_of_the_example_stories_and_buildings(self):
        for example in ("stories", "buildings"):
            self.check_every_name([example], sorted(f"{example}/{it.name}" for it in (EXAMPLES / example).iterdir()))


if __name__ == "__main__":
    unittest.main()
