"""Pictures: turning, cutting away and the shapes of blocks, judged by the pixels."""

import json
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path


def predict(kind, left, above, corner):
    paeth = min((left, above, corner), key=lambda value: abs(left + above - corner - value))
    return (0, left, above, (left + above) // 2, paeth)[kind]


def read_png(data):
    width, height = struct.unpack(">II", data[16:24])
    at, packed = 8, b""
    while at < len(data):
        length, kind = struct.unpack(">I4s", data[at : at + 8])
        packed += data[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    raw, stride = zlib.decompress(packed), width * 3 + 1
    above, pixels = [0] * (stride + 2), []
    for y in range(height):
        row = [0, 0, 0]
        for i, byte in enumerate(raw[y * stride + 1 : (y + 1) * stride]):
            row.append((byte + predict(raw[y * stride], row[i], above[i + 3], above[i])) & 255)
        pixels += zip(row[3::3], row[4::3], row[5::3])
        above = row
    return pixels


def render(source, *options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.crn").write_text(source)
        subprocess.run(["cairn", "render", "a.crn", "-o", "a.png", "--scale", "16", *options], cwd=folder, check=True)
        return read_png(Path(folder, "a.png").read_bytes())


def red(pixels):
    return sum(r > 2 * g and r > 2 * b for r, g, b in pixels)


def box(side):
    return f"""theme t:
  slot wall -> @stone
  slot mark -> @red_concrete
struct box size=5x3
  walls mat_slot=wall height=3
  window side={side} offset=1 y=2 size=1x1 mat_slot=mark
  roof kind=flat mat_slot=wall
"""


def block(token):
    return f"theme t:\n  slot s -> @{token}\nstruct one size=1x1\n  walls mat_slot=s height=1\n"


for corner, sides in {"se": "front right", "sw": "front left", "nw": "back left", "ne": "back right"}.items():
    for side in ("front", "back", "left", "right"):
        assert bool(red(render(box(side), "--from", corner))) == (side in sides), (corner, side)
assert red(render(box("back"), "--cut", "2")) and not red(render(box("back"), "--cut", "1"))

areas = [
    red(render(block(token)))
    for token in ("red_nether_bricks", "red_nether_brick_stairs[facing=south]", "red_nether_brick_slab", "red_carpet")
]
assert areas[0] > areas[1] > areas[2] > areas[3] > 0, areas
assert render(block("oak_stairs[facing=south]"), "--from", "sw") == render(block("oak_stairs[facing=east]"))
assert render(block("glass")) != render(block("glass_pane"))


def model(source, *options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.crn").write_text(source)
        command = ["cairn", "render", "a.crn", "--format", "model", "-o", "a.json", *options]
        subprocess.run(command, cwd=folder, check=True)
        made = json.loads(Path(folder, "a.json").read_text())
    runs = zip(*[iter(made["runs"])] * 3)
    return made, [(made["palette"][entry], line) for count, entry, line in runs for _ in range(count)]


made, cells = model(box("front"))
assert len(cells) == made["size"][0] * made["size"][1] * made["size"][2]
assert {(entry["name"].removeprefix("minecraft:"), line) for entry, line in cells} == {
    ("air", 0),
    ("stone", 5),
    ("red_concrete", 6),
    ("stone", 7),
}
made, cells = model(block("glass_pane"))
(pane,) = cells[-1][0]["boxes"]
assert (pane["low"], pane["high"]) == ([7, 0, 7], [9, 16, 9]) and max(made["tiles"][pane["tiles"][0]][1::2]) < 255

LAMP = """@cairn 2026.11
theme t:
  slot wall -> @stone
def hut size=7x7
  floor mat_slot=wall
  walls mat_slot=wall height=3
  lever at=inside.front offset=2 y=1 -> sig.light
  lamp at=inside.back offset=3 y=1 lit_by=sig.light
  painting at=inside.left offset=3 y=2 variant=kebab
  circuit region=cellar void=5
site pair
  place id=west use=hut theme=t at=origin
  place id=east use=hut theme=t east_of=west gap=6
"""
made, cells = model(LAMP, "--set", "east:sig.light=on")
assert [(it["name"], it["on"]) for it in made["sensors"]] == [("west:sig.light", False), ("east:sig.light", True)]
for sensor in made["sensors"]:
    x, y, z = sensor["at"]
    entry, line = cells[(y * made["size"][2] + z) * made["size"][0] + x]
    assert (line, "lever" in entry["name"], "powered=true" in entry["name"]) == (7, True, sensor["on"])
assert [(it["name"], it["line"]) for it in made["entities"]] == [("minecraft:painting", 9)] * 2
