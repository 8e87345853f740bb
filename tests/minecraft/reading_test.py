"""Each limit on structure files, `level.dat` and SNBT, at its value and past it, under a cap on memory and time."""

import gzip
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from caps import capped
from tags import nbt, structure, text

MIB = 1 << 20
STONE = [{"Name": "minecraft:stone"}]


def padded(plain, size):
    """The file in gzip, with an array of zeros in its root that brings it to that many bytes when unpacked."""
    count = size - len(plain) - len(b"\7" + text("x") + b"0000")
    packer = zlib.compressobj(1, wbits=31)
    parts = [packer.compress(plain[:-1] + b"\7" + text("x") + struct.pack(">i", count))]
    parts += [packer.compress(bytes(min(MIB, count - at))) for at in range(0, count, MIB)]
    return b"".join(parts) + packer.compress(b"\0") + packer.flush()


def nested(plain, depth, order=">"):
    """The file with compounds in its root, which is itself the first of that many."""
    return plain[:-1] + (b"\n" + text("x", order)) * (depth - 1) + b"\0" * depth


def regions(count):
    region = {
        "Position": dict(x=0, y=0, z=0),
        "Size": dict(x=1, y=1, z=1),
        "BlockStatePalette": STONE,
        "BlockStates": [0],
    }
    return nbt({"MinecraftDataVersion": 3700, "Regions": {f"r{i}": region for i in range(count)}})


class Limits(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "world").mkdir()
        (self.folder / "world/level.dat").write_bytes(gzip.compress(nbt({"Data": {"DataVersion": 1631}})))
        (self.folder / "a.nbt").write_bytes(gzip.compress(structure(STONE)))
        (self.folder / "stone.crn").write_text("struct a size=1x1\n  raw_block mat=minecraft:stone at=0,0,0\n")

    def run_cairn(self, command, refusal):
        """It must fail with those words, or if there are none, succeed."""
        done = subprocess.run(
            ["cairn", *command.split()], cwd=self.folder, capture_output=True, text=True, preexec_fn=capped(120)
        )
        self.assertEqual(done.returncode, 1 if refusal else 0, done.stderr)
        self.assertIn(refusal, done.stderr)

    def check(self, name, command, make, limit, refusal):
        for value in limit, limit + 1:
            (self.folder / name).write_bytes(make(value))
            self.run_cairn(command, refusal if value > limit else "")

    def test_structures(self):
        plain, command = structure(STONE), "import a.nbt"
        self.check("a.nbt", command, lambda n: padded(plain, n), 256 * MIB, "more than 256 MiB")
        self.check("a.nbt", command, lambda n: nested(plain, n), 512, "nested more than 512 deep")
        self.check(
            "a.nbt", command, lambda n: structure(STONE, size=[512, n, 512]), 256, "more than 67108864 cells"
        )
        self.check("a.litematic", "import a.litematic", regions, 4096, "more than 4096 regions")

    def test_the_other_formats(self):
        """They share the checks of `.nbt`, so each is tried only past them."""
        box = dict(x=512, y=257, z=-512)
        schem = nbt({"Version": 2, "DataVersion": 3700, "Width": 512, "Height": 257, "Length": 512})
        litematic = nbt({"MinecraftDataVersion": 3700, "Regions": {"a": {"Position": box, "Size": box}}})
        palette = {"default": {"block_palette": [{"name": "minecraft:stone", "version": 18153472}]}}
        bedrock = nbt({"size": [512, 257, 512], "structure": {"palette": palette}}, "<")
        files = ("a.schem", schem, ">"), ("a.litematic", litematic, ">"), ("a.mcstructure", bedrock, "<")
        for name, plain, order in files:
            for data, refusal in (plain, "more than 67108864 cells"), (nested(plain, 513, order), "more than 512 deep"):
                (self.folder / name).write_bytes(data)
                self.run_cairn(f"import {name}", refusal)
            os.truncate(self.folder / name, 256 * MIB + 1)
            self.run_cairn(f"import {name}", "more than 256 MiB")

    def test_files_that_are_too_large_to_unpack(self):
        os.truncate(self.folder / "a.nbt", 256 * MIB + 1)
        self.run_cairn("diff-blocks a.nbt stone.crn", "`a.nbt`: it holds more than 256 MiB")
        self.run_cairn("install a.nbt --world world", "`a.nbt`: it holds more than 256 MiB")
        os.truncate(self.folder / "world/level.dat", 32 * MIB + 1)
        self.run_cairn("install a.nbt --world world", "level.dat`: it holds more than 32 MiB")

    def test_palette(self):
        def make(count):
            return structure(STONE * count, size=[1, 1, 1], blocks=[{"pos": [0, 0, 0], "state": count - 1}])

        self.check("a.nbt", "import a.nbt", make, 65536, "more than 65535 different blocks")

    def test_level(self):
        plain, command = nbt({"Data": {"DataVersion": 1631}}), "install a.nbt --world world --dry-run"
        self.check("world/level.dat", command, lambda n: padded(plain, n), 32 * MIB, "more than 32 MiB")
        self.check("world/level.dat", command, lambda n: gzip.compress(nested(plain, n)), 512, "more than 512 deep")

    def test_snbt(self):
        def source(compound):
            return f"struct a size=3x3\n  @edition java\n    spawn type=cat at=1,0,1 nbt={compound}\n".encode()

        command = "compile a.crn --edition java"
        self.check("a.crn", command, lambda n: source("{a:" * n + "1" + "}" * n), 64, "nest 64 deep at most")
        self.check("a.crn", command, lambda n: source('{a:"' + "x" * n + '"}'), 65535, "more than 65535 bytes")
        self.check("a.crn", command, lambda n: source("{a:[" + "1," * (n - 2) + "1]}"), 1 << 20, "1048576 values")


if __name__ == "__main__":
    unittest.main()
