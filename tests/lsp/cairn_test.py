"""Renaming in Cairn files, where one name may be declared by several variants of a theme."""

import tempfile
import unittest
from pathlib import Path

from client import Client

COVE = """theme shore_java
  slot deck -> @oak_planks
  slot skin -> @bricks
  walls[mat_slot=skin] -> trim=@oak_log
theme shore_bedrock
  slot deck -> @birch_planks
  slot skin -> @stone
def hut size=5x5
  floor mat_slot=deck
  walls mat_slot="skin" height=3
  door id=way side=front at=center
  pressure_plate at=front.outside -> sig.here
  door[id=way] opened_by=sig.here
site cove
  place id=west use=hut theme=shore at=origin
  place id=east use=hut theme=shore_java east_of=west
  connect west.way to east.way path=@gravel
"""


class RenameTest(unittest.TestCase):
    def renamed(self, text, before):
        """The text after renaming to `new` the word that follows `before`."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        Path(scratch.name, "a.crn").write_text(text)
        client = Client(scratch.name)
        self.addCleanup(client.stop)
        client.open("a.crn")
        start = text[: text.index(before) + len(before)].split("\n")
        answer = client.at("rename", "a.crn", len(start) - 1, len(start[-1]) + 1, newName="new")
        lines = text.split("\n")
        for edit in reversed(answer["changes"][client.uri("a.crn")]):
            first, last = edit["range"]["start"], edit["range"]["end"]
            line = lines[first["line"]]
            lines[first["line"]] = line[: first["character"]] + edit["newText"] + line[last["character"] :]
        return "\n".join(lines)

    def test_a_theme_with_all_its_variants(self):
        for text in (COVE, COVE.replace("theme shore_bedrock", "theme shore")):
            for before in ("theme ", "theme=", "east use=hut theme="):
                self.assertEqual(self.renamed(text, before), text.replace("shore", "new"))

    def test_a_slot_in_every_variant(self):
        for before in ("@birch_planks\n  slot ", 'mat_slot="', "[mat_slot="):
            self.assertEqual(self.renamed(COVE, before), COVE.replace("skin", "new"))

    def test_a_door_with_its_patch_and_ports(self):
        self.assertEqual(self.renamed(COVE, "door id="), COVE.replace("way", "new"))

    def test_a_parameter_and_the_slot_that_it_names(self):
        text = (
            "theme t\n  slot skin -> @stone\ndef hut size=5x5\n  param name=stuff default=skin\n"
            "  walls mat_slot=$stuff height=3\nsite cove\n  place id=a use=hut theme=t at=origin stuff=skin\n"
        )
        for before in ("name=", "mat_slot=$", "at=origin "):
            self.assertEqual(self.renamed(text, before), text.replace("stuff", "new"))
        self.assertEqual(self.renamed(text, "  slot "), text.replace("skin", "new"))


unittest.main()
