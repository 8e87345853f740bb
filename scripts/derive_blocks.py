#!/usr/bin/env python3
"""Derive support/tables/minecraft/blocks.def from the npm package minecraft-data (MIT licence).

    npm install --prefix build/npm minecraft-data@3.119.0
    scripts/derive_blocks.py build/npm/node_modules/minecraft-data > support/tables/minecraft/blocks.def
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

# The package's names for the targets, in the order of support/tables/minecraft/editions.c. It stops at Java 26.1,
# which stands in for 26.3, and it files Bedrock 1.21.40 as 1.21.42.
JAVA_RELEASES = ("1.20.4", "1.21", "1.21.4", "26.1")

# For each Bedrock release: the Java release whose states a source writes, and the maps to take a block from. A map is
# sometimes stale, so the first whose results all exist is used. That of 1.21.70 is left out: its doors stand sideways.
BEDROCK_RELEASES = {
    "1.21.0": ("1.21.4", ("1.21.0",)),
    "1.21.42": ("1.21.4", ("1.21.42", "1.21.60")),
    "1.21.60": ("1.21.4", ("1.21.60", "1.21.80")),
    "1.26.60": ("26.1", ("1.26.60",)),
}

# All that Java 1.20.4 has over this release, but for a renamed block, was behind the experiment for 1.21.
BEFORE_EXPERIMENT = "1.20.2"

States = dict[str, str]


class Property(NamedTuple):
    name: str
    usual: str
    values: tuple[str, ...]


class Block(NamedTuple):
    name: str
    states: States


Properties = tuple[Property, ...]
Mapping = dict[tuple[str, ...], Block]  # by the values of a block's properties, in their order


@cache
def load(package: Path, edition: str, release: str, kind: str) -> Any:
    """Releases share folders, so the way to a file always leads through dataPaths.json."""
    data = package / "minecraft-data" / "data"
    folder = json.loads((data / "dataPaths.json").read_bytes())[edition][release][kind]
    return json.loads((data / folder / f"{kind}.json").read_bytes())


def java_properties(block: dict[str, Any]) -> Properties:
    """The default state is a mixed-radix number whose last property varies fastest."""
    digits = block["defaultState"] - block["minStateId"]
    properties = []
    for state in reversed(block["states"]):
        values = ("true", "false") if state["type"] == "bool" else tuple(state["values"])
        digits, default = divmod(digits, len(values))
        properties.append(Property(state["name"], values[default], values))
    return tuple(sorted(properties))


def java_blocks(package: Path, release: str) -> dict[str, Properties]:
    return {block["name"]: java_properties(block) for block in load(package, "pc", release, "blocks")}


def parse(text: str) -> Block:
    name, _, states = text.removeprefix("minecraft:").removesuffix("]").partition("[")
    return Block(name, dict(pair.split("=") for pair in states.split(",") if pair))


class Bedrock:
    """The blocks of one release, and the states that each can have."""

    def __init__(self, package: Path, release: str) -> None:
        self.states: dict[str, list[States]] = defaultdict(list)
        self.types: dict[tuple[str, str], str] = {}
        for entry in load(package, "bedrock", release, "blockStates"):
            tags = entry["states"].items()
            self.states[entry["name"]].append({key: str(tag["value"]) for key, tag in tags})
            self.types.update({(entry["name"], key): tag["type"] for key, tag in tags})
        self.valid = {(name, frozenset(it.items())) for name, states in self.states.items() for it in states}

    def mend(self, java: Block, mapped: Block) -> Block | None:
        """A map's result with its known faults put right, or None if the release has no such state."""
        name, states = mapped.name, dict(mapped.states)
        if java.name in ("tnt", "mushroom_stem") and java.name in self.states:
            name = java.name
        if name == "unknown" or name not in self.states:
            return None
        if java.name == "tnt":
            states.update({"explode_bit": java.states["unstable"]})
            states.update({key: "false" for key in states if key == "allow_underwater_bit"})
        if name == "creaking_heart" and "active" in states:
            states["creaking_heart_state"] = "awake" if states.pop("active") == "true" else "uprooted"
        for key in self.states[name][0].keys() - states.keys():
            side = key.removeprefix("minecraft:connection_").removeprefix("redstone_")
            if key == "minecraft:corner":
                states[key] = java.states["shape"].replace("straight", "none")
            elif side in java.states:
                states[key] = java.states[side]
        for key, value in states.items():
            if self.types.get((name, key)) == "byte":
                states[key] = {"true": "1", "false": "0"}.get(value, value)
        return Block(name, states) if (name, frozenset(states.items())) in self.valid else None

    def own_form(self, name: str) -> tuple[Properties, Mapping]:
        """A block that Java lacks is written with Bedrock's own states, without their namespace."""
        states = self.states[name]
        keys = sorted(states[0], key=lambda key: key.removeprefix("minecraft:"))
        properties = tuple(
            Property(key.removeprefix("minecraft:"), states[0][key], tuple(dict.fromkeys(it[key] for it in states)))
            for key in keys
        )
        return properties, {tuple(it[key] for key in keys): Block(name, it) for it in states}


@cache
def load_map(package: Path, release: str) -> dict[str, list[tuple[Block, Block]]]:
    pairs = defaultdict(list)
    for key, value in load(package, "bedrock", release, "blocksJ2B").items():
        java = parse(key)
        pairs[java.name].append((java, parse(value)))
    return pairs


def mapping_from(pairs: list[tuple[Block, Block]], properties: Properties, bedrock: Bedrock) -> Mapping | None:
    mapping = {}
    for java, mapped in pairs:
        mended = bedrock.mend(java, mapped)
        if mended is None or java.states.keys() != {it.name for it in properties}:
            return None
        mapping[tuple(java.states[it.name] for it in properties)] = mended
    return mapping or None


def lookup_table(properties: Properties, results: dict[tuple[str, ...], str]) -> str:
    """One result as a function of only the properties that it depends on: `facing,half/a,b,c,…`."""
    usual = tuple(it.usual for it in properties)
    used = [
        i for i in range(len(usual))
        if any(result != results[(*key[:i], usual[i], *key[i + 1:])] for key, result in results.items())
    ]
    values = product(*(it.values if i in used else (it.usual,) for i, it in enumerate(properties)))
    return ",".join(properties[i].name for i in used) + "/" + ",".join(results[key] for key in values)


def form_of(properties: Properties, mapping: Mapping, bedrock: Bedrock) -> tuple[str, str]:
    types = {key: bedrock.types[block.name, key] for block in mapping.values() for key in block.states}
    states = (
        f"{key}/{types[key][0]}/" + lookup_table(properties, {at: it.states.get(key, "") for at, it in mapping.items()})
        for key in sorted(types)
    )
    return lookup_table(properties, {at: it.name for at, it in mapping.items()}), " ".join(states)


def bedrock_forms(package: Path, release: str, bedrock: Bedrock) -> list[tuple[str, Properties, str, str, bool]]:
    java_release, maps = BEDROCK_RELEASES[release]
    found: dict[str, tuple[Properties, Mapping]] = {}
    for name, properties in java_blocks(package, java_release).items():
        mappings = (mapping_from(load_map(package, it).get(name, []), properties, bedrock) for it in maps)
        mapping = next(filter(None, mappings), None)
        if mapping:
            found[name] = properties, mapping
    # A later map has flower pots with plants that this release lacks.
    plants = {name: name.removeprefix("potted_").replace("azalea_bush", "azalea") for name in found}
    found = {name: it for name, it in found.items() if plants[name] in found}
    users = Counter(name for _, mapping in found.values() for name in {it.name for it in mapping.values()})
    found.update({name: bedrock.own_form(name) for name in bedrock.states if name not in users and name not in found})
    forms = []
    for name, (properties, mapping) in found.items():
        usual = mapping[tuple(it.usual for it in properties)].name
        forms.append((name, properties, *form_of(properties, mapping, bedrock), usual != name and users[usual] > 1))
    return forms


def spell(properties: Properties) -> str:
    return " ".join(f"{it.name}={it.usual}:{','.join(it.values)}" for it in properties)


def print_rows(kind: str, rows: Iterable[str]) -> None:
    print(f"#ifdef {kind}", *(f"{kind}({row})" for row in rows), f"#undef {kind}", "#endif", sep="\n")


def print_table(package: Path) -> None:
    blocks: dict[tuple[str, str], int] = defaultdict(int)
    forms: dict[tuple[str, str, str, str, bool], int] = defaultdict(int)
    newest: dict[str, str] = {}
    for bit, release in enumerate(JAVA_RELEASES):
        for name, properties in java_blocks(package, release).items():
            newest[name] = spell(properties)
            blocks[name, newest[name]] |= 1 << bit
    for bit, release in enumerate(BEDROCK_RELEASES, len(JAVA_RELEASES)):
        bedrock = Bedrock(package, release)
        for name in bedrock.states:
            blocks[name, newest.get(name, "")] |= 1 << bit
        for name, properties, ids, states, shared in bedrock_forms(package, release, bedrock):
            forms[name, spell(properties), ids, states, shared] |= 1 << bit

    shapes = {it: index for index, it in enumerate(sorted({row[1] for row in blocks} | {row[1] for row in forms}))}
    tables = {it: index for index, it in enumerate(sorted({row[3] for row in forms}))}
    print_rows("PROPERTIES", (f'{index}, "{shape}"' for shape, index in shapes.items()))
    print_rows("STATES", (f'{index}, "{table}"' for table, index in tables.items()))
    print_rows("BLOCK", (f'"{name}", {bits:#04x}, {shapes[shape]}' for (name, shape), bits in sorted(blocks.items())))
    print_rows("FORM", (
        f'"{name}", {bits:#04x}, {shapes[shape]}, "{"" if ids == "/" + name else ids}", {tables[table]}, {int(shared)}'
        for (name, shape, ids, table, shared), bits in sorted(forms.items())
    ))
    added = java_blocks(package, JAVA_RELEASES[0]).keys() - java_blocks(package, BEFORE_EXPERIMENT).keys()
    print_rows("EXPERIMENT", (f'"{name}", 0x01' for name in sorted(added - {"short_grass"})))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("package", type=Path, help="the folder of the installed package")
    package: Path = parser.parse_args().package
    version = json.loads((package / "package.json").read_bytes())["version"]
    print("/* Generated by scripts/derive_blocks.py; blocks.c explains the layout.")
    print(f" * Source: the npm package minecraft-data {version}, by PrismarineJS, under the MIT licence. */")
    print_table(package)


if __name__ == "__main__":
    main()
