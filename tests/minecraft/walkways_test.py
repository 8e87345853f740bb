"""Random sites: every walkway is the one that a plain priority-queue search of the language's rule finds, and a merged
file holds the site's blocks."""

import gzip
import heapq
import itertools
import json
import random
import struct
import subprocess
import tempfile
from pathlib import Path

HEADINGS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
SIDES = ["front", "back", "left", "right"]


def search(blocked, start, goal):
    xs, zs = zip(*blocked, start, goal)
    columns, rows = range(min(xs) - 1, max(xs) + 2), range(min(zs) - 1, max(zs) + 2)

    def inside(x, z):
        return x in columns and z in rows

    order, best, before = itertools.count(), {}, {}
    queue = [((0, 0), 0, (start, None))]
    while queue:
        cost, _, state = heapq.heappop(queue)
        cell, heading = state
        if cell == goal:
            path = []
            while state:
                path.append(state[0])
                state = before.get(state)
            return path
        for way in HEADINGS:
            to = (cell[0] + way[0], cell[1] + way[1])
            price = (cost[0] + 1, cost[1] + (heading not in (None, way)))
            if inside(*to) and to not in blocked and price < best.get((to, way), (1 << 30, 0)):
                best[to, way], before[to, way] = price, state
                heapq.heappush(queue, (price, next(order), (to, way)))
    return None


def walkway(blocked, a, b):
    def between(p, q):
        return range(min(p, q), max(p, q) + 1)

    ell = {(x, a[1]) for x in between(a[0], b[0])} | {(b[0], z) for z in between(a[1], b[1])}
    detour = search(blocked, a, b) if ell & blocked and not {a, b} & blocked else None
    return set(detour or ell - blocked), bool(detour)


def make_site(rng):
    longest = rng.choice([6] * 7 + [45])  # a long wall needs a long detour
    sizes = [(rng.randint(1, longest), rng.randint(1, longest)) for _ in range(7)]
    lines = ["theme t:", "  slot s -> @stone"]
    for i, (w, h) in enumerate(sizes):
        lines += [f"def d{i} size={w}x{h}:", "  floor mat_slot=s", "  walls mat_slot=s height=1"]
        lines += [f"  door id={side} side={side} at=left" for side in SIDES]
    lines.append("site town:")
    for i in range(len(sizes)):
        where = (
            f"{rng.choice(['east_of', 'north_of'])}=p{rng.randrange(i)} gap={rng.randint(0, 3)}" if i else "at=origin"
        )
        lines.append(f"  place id=p{i} use=d{i} theme=t {where}")
    ends = rng.sample([f"p{i}.{side}" for i in range(len(sizes)) for side in SIDES], 12)
    lines += [f"  connect {a} to {b} path=@gravel" for a, b in zip(ends[::2], ends[1::2])]
    return "\n".join(lines) + "\n"


def blocks_of(lowered, key, origin):
    structure = lowered["structures"][key]
    x, _, z = structure["dims"].values()
    return {
        (origin[0] + i % x, i // x // z, origin[2] + i // x % z): structure["palette"][index]["id"]
        for i, index in enumerate(structure["voxels"])
        if index
    }


def port(lowered, end):
    place = lowered["placements"][f"site::town::{end['place']}"]
    (x, _, z), w, h = place["origin"], place["dims"]["x"], place["dims"]["z"]
    return {"front": (x, z + h), "back": (x + w - 1, z - 1), "left": (x - 1, z), "right": (x + w, z + h - 1)}[
        end["port"]
    ]


def check_merged(source, blocks):
    done = subprocess.run(["cairn", "compile", source, "--edition", "java", "--merge"], capture_output=True, text=True)
    if "E_PARTIAL_BUILD" in done.stderr:
        return 0
    data = gzip.decompress(source.with_name("town.nbt").read_bytes())
    palette = ["minecraft:air", "minecraft:gravel", "minecraft:stone"]
    start = data.index(b"\x09\x00\x06blocks\x0a") + 14
    cells = struct.iter_unpack(">8xi11x3ix", data[start : start + 36 * int.from_bytes(data[start - 4 : start], "big")])
    found = {(x, y, z): palette[state] for state, x, y, z in cells if state}
    shift = [min(cell[axis] for cell in blocks) - min(cell[axis] for cell in found) for axis in range(3)]
    assert {tuple(map(sum, zip(cell, shift))): block for cell, block in found.items()} == blocks, source.read_text()
    return 1


def main():
    detours = merged = 0
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "site.crn")
        for seed in range(80):
            source.write_text(make_site(random.Random(seed)))
            lowered = json.loads(
                subprocess.run(["cairn", "lower", source, "--format", "json"], capture_output=True, check=True).stdout
            )
            blocks = {}
            for key, place in lowered["placements"].items():
                blocks.update(blocks_of(lowered, key, place["origin"]))
            blocked = {(x, z) for x, y, z in blocks if y == 0}
            for key, way in lowered["walkways"].items():
                wanted, is_detour = walkway(blocked, port(lowered, way["from"]), port(lowered, way["to"]))
                laid = blocks_of(lowered, key, way["origin"])
                assert {(x, z) for x, _, z in laid} == wanted, (seed, key)
                blocks.update(laid)
                detours += is_detour
            merged += check_merged(source, blocks)
    assert detours > 100 and merged > 40, (detours, merged)


main()
