"""`cairn import` gives back what was built, takes older files, and refuses damaged, huge and deep ones."""

import gzip
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from tags import structure

SOURCE = """@cairn 2026.11
theme t
  slot wall -> @bricks
  slot pane -> @glass_pane
  slot pot -> @lava_cauldron
  slot wet -> @oak_slab[type=top,waterlogged=true]
  slot diode -> @repeater[powered=true,delay=3]
struct hut size=50x5
  floor mat_slot=wall
  walls mat_slot=wall height=3
  door side=front at=center
  window side=back offset=44 y=2 size=5x1 mat_slot=pane
  column at=2,1,2 height=1 repeat=5 step=3,0,0 mat_slot=pot
  column at=20,1,2 height=1 mat_slot=wet
  column at=22,1,2 height=1 mat_slot=diode
"""


class Import(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def cairn(self, line):
        return subprocess.run(["cairn", *line.split()], cwd=self.folder, capture_output=True, text=True)

    def imported(self, data, options=""):
        (self.folder / "a.nbt").write_bytes(data)
        return self.cairn(f"import a.nbt {options}")

    def test_round_trips(self):
        (self.folder / "hut.crn").write_text(SOURCE)
        kinds = [("java", "26.3", it) for it in ("nbt", "schem", "litematic")]
        for edition, target, ending in kinds + [("bedrock", it, "mcstructure") for it in ("1.21.0", "1.26.60")]:
            options = f"--edition {edition} --target {target}"
            self.assertEqual(self.cairn(f"compile hut.crn {options} --structure-format {ending}").returncode, 0)
            self.assertEqual(self.cairn(f"import hut.{ending}").returncode, 0)
            self.assertIn("def hut_x1_z0 size=2x5", (self.folder / "hut.raw.crn").read_text())
            self.assertEqual(self.cairn(f"diff-blocks hut.{ending} hut.crn").returncode, 0)
            scores = self.cairn(f"diff-blocks hut.{ending} hut.raw.crn").stdout
            self.assertIn("blocks that match: 1.0000", scores)
            self.assertIn("states that match: 1.0000", scores)

    def test_edits_mend_the_difference(self):
        (self.folder / "hut.crn").write_text(SOURCE)
        self.cairn("compile hut.crn --edition java")
        wrong = SOURCE.replace("at=center", "at=center hinge=right")
        (self.folder / "wrong.crn").write_text(wrong.replace("at=20,1,2", "at=21,1,2"))
        edits = [it.strip() for it in self.cairn("diff-blocks hut.nbt wrong.crn").stdout.splitlines() if "  edit" in it]
        self.assertIn("edit column[1] set at=20,1,2", edits)
        self.assertIn("edit door@front[0] set hinge=left", edits)

    def test_a_box_is_grown_and_cut(self):
        source = SOURCE + "  fill from=30,1,1 to=39,1,3 mat_slot=pot\n"
        (self.folder / "hut.crn").write_text(source)
        self.cairn("compile hut.crn --edition java")
        for wrong in "to=33,1,3", "to=46,1,3":
            (self.folder / "wrong.crn").write_text(source.replace("to=39,1,3", wrong))
            self.assertIn("edit fill[0] set to=39,1,3", self.cairn("diff-blocks hut.nbt wrong.crn").stdout)

    def test_work_on_an_import_is_kept(self):
        source = self.folder / "a.raw.crn"
        for block in "stone", "dirt":
            self.assertEqual(self.imported(structure([{"Name": block}])).returncode, 0)
        changed = source.read_text().replace("dirt", "sand")
        source.write_text(changed)
        self.assertIn("--replace", self.cairn("import a.nbt").stderr)
        self.assertEqual(source.read_text(), changed)
        self.assertEqual(self.cairn("import a.nbt --replace").returncode, 0)
        self.assertIn("dirt", source.read_text())

    def test_info_reads_the_lockfile(self):
        (self.folder / "hut.crn").write_text(SOURCE.replace("@bricks", "@pale_oak_planks"))
        self.assertIn("(lockfile: missing)", self.cairn("info hut.crn").stdout)
        self.cairn("compile hut.crn --edition bedrock")
        info = json.loads(self.cairn("info hut.crn --format json").stdout)
        self.assertEqual(info["verified_target"], {"status": "read", "edition": "bedrock", "version": "1.26.60"})
        self.assertEqual(info["inferred_range"][0], {"edition": "java", "min": "1.21.4", "max": "26.3", "empty": False})
        self.assertEqual(info["recommended_test_targets"][1]["targets"], ["1.21.60", "1.26.60"])
        self.assertIn("@oak_door", info["respelled"][1]["tokens"])

    def test_old_names(self):
        palette = [
            {"Name": "minecraft:grass"},
            {"Name": "minecraft:cauldron", "Properties": {"level": "2"}},
            {"Name": "minecraft:stone_slab"},
            {"Name": "mod:gear"},
        ]
        self.assertIn("`mod:gear`", self.imported(structure(palette)).stderr)
        self.assertFalse((self.folder / "a.raw.crn").exists())
        self.assertEqual(self.imported(structure(palette), "--skip-unknown").returncode, 0)
        for block in "short_grass", "water_cauldron[level=2]", "smooth_stone_slab":
            self.assertIn(f"mat=minecraft:{block} ", (self.folder / "a.raw.crn").read_text())

    def test_refusals(self):
        stone = [{"Name": "minecraft:stone"}]
        for data, reason in [
            (b"", "it is empty"),
            (gzip.compress(structure(stone))[:-9], "cut short"),
            (structure(stone)[:-5], "cut short"),
            (b"\n\0\0" * 100000, "nested more than 512 deep"),
            (b"\n\0\0\t\0\0\0\x7f\xff\xff\xff\0", "elements of no type"),
            (structure(stone, size=[2**31 - 1] * 3), "more than 67108864 cells"),
            (structure(stone, size=[-1, 1, 1]), "holds no cell"),
            (structure(stone, blocks=[{"pos": [1, 0, 0], "state": 0}]), "outside its size"),
            (structure(stone, blocks=[{"pos": [0, 0, 0], "state": 1}]), "not in its palette"),
            (structure(stone, DataVersion=9999), "newer than"),
            (structure([{"Name": "minecraft:cave_air"}]), "nothing but air"),
        ]:
            done = self.imported(data)
            self.assertEqual(done.returncode, 1)
            self.assertIn(reason, done.stderr)
            self.assertFalse((self.folder / "a.raw.crn").exists())


if __name__ == "__main__":
    unittest.main()
