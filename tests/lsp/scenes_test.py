"""A world and its stories in an editor: diagnostics, definition and rename cross between them."""

import tempfile
import unittest
from pathlib import Path

from client import Client

WORLD = """object_defs:
  lamp:
    props:
      oil: {value: 4}
    interactions:
      light:
        trigger: menu
        scene: {play: talk/dusk, at: start, cast: {light: self}}
"""
STORY = "cast $light: lamp\n*start\n$light.oil -= 1\n"


class SceneTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        Path(scratch.name, "talk").mkdir()
        Path(scratch.name, "world.yaml").write_text(WORLD)
        Path(scratch.name, "talk/dusk.ksc").write_text(STORY)
        self.client = Client(scratch.name)
        self.addCleanup(self.client.stop)

    def definitions(self, *at):
        found = self.client.at("definition", *at)
        return [(place["uri"].rsplit("/", 1)[1], place["range"]["start"]["line"]) for place in found]

    def renamed(self, *at):
        changes = self.client.at("rename", *at, newName="other")["changes"]
        return {uri.rsplit("/", 1)[1]: [edit["range"]["start"]["line"] for edit in changes[uri]] for uri in changes}

    def test_an_edit_on_one_side_is_reported_on_the_other(self):
        self.client.open("world.yaml")
        self.client.open("talk/dusk.ksc")
        self.assertEqual(self.client.errors("talk/dusk.ksc"), [])
        self.client.edit("world.yaml", 3, 6, 9, "wick")
        self.assertEqual(self.client.errors("talk/dusk.ksc"), [("E_UNKNOWN_PROP", 2, 7)])
        self.client.edit("talk/dusk.ksc", 1, 1, 6, "begin")
        self.assertEqual([code for code, _, _ in self.client.errors("world.yaml")], ["E_UNKNOWN_LABEL"])

    def test_from_a_story_into_a_world_that_is_not_open(self):
        self.client.open("talk/dusk.ksc")
        self.assertEqual(self.definitions("talk/dusk.ksc", 2, 8), [("world.yaml", 3)])
        self.assertEqual(self.renamed("talk/dusk.ksc", 2, 8), {"dusk.ksc": [2], "world.yaml": [3]})
        self.assertEqual(self.renamed("talk/dusk.ksc", 0, 7), {"dusk.ksc": [0, 2], "world.yaml": [7]})

    def test_from_a_world_into_a_story_that_is_not_open(self):
        self.client.open("world.yaml")
        self.assertEqual(self.definitions("world.yaml", 7, 24), [("dusk.ksc", 0)])
        self.assertEqual(self.definitions("world.yaml", 7, 38), [("dusk.ksc", 1)])
        self.assertEqual(self.renamed("world.yaml", 7, 38), {"dusk.ksc": [1], "world.yaml": [7]})
        self.assertEqual(self.renamed("world.yaml", 1, 3), {"dusk.ksc": [0], "world.yaml": [1]})


if __name__ == "__main__":
    unittest.main()
