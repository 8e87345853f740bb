#!/usr/bin/env python3
"""Derive support/tables/minecraft/outlines.def from the npm package minecraft-data (MIT licence).

    npm install --prefix build/npm minecraft-data@3.119.0
    scripts/derive_outlines.py build/npm/node_modules/minecraft-data > support/tables/minecraft/outlines.def
"""

import argparse
from pathlib import Path

from derive_blocks import JAVA_RELEASES, load

Box = list[float]

# In the order of Face: the axis, and whether the face is at its high end.
FACES = ((1, False), (1, True), (2, False), (2, True), (0, False), (0, True))


def covers(boxes: list[Box], axis: int, high: bool, cells: range) -> bool:
    """Whether the boxes that touch a face cover the square of these sixteenths on it."""
    touching = [box for box in boxes if (box[axis + 3] >= 1 if high else box[axis] <= 0)]
    u, v = (other for other in range(3) if other != axis)
    return all(any(box[u] < (i + 0.5) / 16 < box[u + 3] and box[v] < (j + 0.5) / 16 < box[v + 3] for box in touching)
               for i in cells for j in cells)


def outlines(package: Path, release: str) -> dict[str, tuple[int, bool]]:
    """For each block in its default state: its full faces, and whether its underside covers a wall's post."""
    collisions = load(package, "pc", release, "blockCollisionShapes")
    found = {}
    for block in load(package, "pc", release, "blocks"):
        shapes = collisions["blocks"][block["name"]]
        shape = shapes[block["defaultState"] - block["minStateId"]] if isinstance(shapes, list) else shapes
        boxes = collisions["shapes"][str(shape)]
        faces = sum(covers(boxes, axis, high, range(16)) << bit for bit, (axis, high) in enumerate(FACES))
        found[block["name"]] = (faces, covers(boxes, 1, False, range(7, 9)))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    package = parser.parse_args().package
    blocks: dict[str, tuple[int, bool]] = {}
    for release in JAVA_RELEASES:
        blocks.update(outlines(package, release))
    print("/* Made by scripts/derive_outlines.py from minecraft-data 3.119.0 (MIT licence). See outlines.h. */")
    for name, (faces, post) in sorted(blocks.items()):
        if faces != 0o77:
            print(f'OUTLINE("{name}", 0{faces:02o}, {str(post).lower()})')


if __name__ == "__main__":
    main()
