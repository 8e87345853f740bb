"""Random truth tables and circuits, against listing every combination."""

import itertools
import json
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

TICKS = {"java": {"and": 1, "or": 1, "not": 1}, "bedrock": {"and": 2, "or": 0, "not": 1}}


def cairn(lines, command, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.crn")
        path.write_text("\n".join(lines) + "\n")
        return subprocess.run(["cairn", command, path, *options], capture_output=True, text=True)


def findings(lines, *options):
    return json.loads(cairn(lines, "check", "--format", "json", *options).stdout)


def combinations(pattern):
    return {"".join(digits) for digits in itertools.product(*("01" if c == "-" else c for c in pattern))}


def judge_table(rows, width):
    codes, kept, known = [], [], True
    for index, (cells, output) in enumerate(rows):
        overlapped = [theirs for other, theirs in rows[:index] if cells & other]
        if any({output, theirs} == {"0", "1"} for theirs in overlapped):
            codes.append(("E_TRUTH_TABLE_CONFLICT", None))
        elif overlapped:
            codes.append(("W_TRUTH_TABLE_DUPLICATE_ROW", None))
        keeper = next((other for other in kept if cells & other), None)
        known &= keeper is None or cells <= keeper
        kept += [] if keeper else [cells]
    missing = sorted(combinations("-" * width).difference(*kept))
    if all(output == "-" for _, output in rows):
        return [("E_TRUTH_TABLE_EMPTY", None), *codes]
    data = {
        "kind": "truth_table_partial",
        "inputs": width,
        "covered": 2**width - len(missing),
        "missing": missing[:4],
    }
    return [("W_TRUTH_TABLE_PARTIAL", data), *codes] if known and missing else codes


def expression(rng, depth):
    if not depth or rng.random() < 0.2:
        return rng.randrange(3)
    gate = rng.choice(["and", "or", "not"])
    return (gate, *(expression(rng, depth - 1) for _ in range(1 if gate == "not" else 2)))


def spell(tree):
    if isinstance(tree, int):
        return f"sig.s{tree}"
    return f"not {spell(tree[1])}" if tree[0] == "not" else f"({spell(tree[1])} {tree[0]} {spell(tree[2])})"


def value(tree, setting, tick, ticks):
    if isinstance(tree, int):
        return tick >= 0 and setting[tree]
    inputs = [value(operand, setting, tick - ticks[tree[0]], ticks) for operand in tree[1:]]
    return {"and": all(inputs), "or": any(inputs), "not": not inputs[0]}[tree[0]]


class Logic(unittest.TestCase):
    def test_tables(self):
        rng = random.Random(1)
        lines, wanted = ["struct a size=1x1"], []
        for _ in range(400):
            width = rng.choice([1, 2, 3, 5, 8])
            rows = [
                ("".join(rng.choices("01-", [4, 4, 1], k=width)), rng.choice("011-"))
                for _ in range(rng.choice([0, 1, 2, 4, 70]))
            ]
            lines.append(
                f"  assert truth({', '.join(['sig.a'] * width)} -> sig.b) {{ {'; '.join(map('->'.join, rows))} }}"
            )
            wanted += [(len(lines), *code) for code in judge_table([(combinations(p), out) for p, out in rows], width)]
        self.assertEqual([(d["line"], d["code"], d.get("data")) for d in findings(lines)], wanted)

    def test_wide_table_counts_exactly(self):
        line = f"  assert truth({', '.join(['a'] * 200)} -> b) {{ 0{'-' * 198}0->1; 0{'-' * 198}1->0 }}"
        data = findings(["struct a size=1x1", line])[0]["data"]
        self.assertEqual((data["covered"], data["missing"][1]), (2**199, "1" + "0" * 198 + "1"))

    def test_deadlines(self):
        rng = random.Random(2)
        cases = [(expression(rng, 2), expression(rng, 3), rng.randrange(4)) for _ in range(300)]
        lines = ["struct a size=1x1", *(f"  pressure_plate -> sig.s{i}" for i in range(3))]
        for i, (a, b, within) in enumerate(cases):
            lines += [
                f"  logic sig.a{i} = {spell(a)}",
                f"  logic sig.b{i} = {spell(b)}",
                f"  assert always(sig.a{i} -> eventually sig.b{i} within {within})",
            ]
        for edition, ticks in TICKS.items():
            wanted = [
                7 + 3 * i
                for i, (a, b, within) in enumerate(cases)
                if any(
                    value(a, setting, tick, ticks)
                    and not any(value(b, setting, tick + late, ticks) for late in range(within + 1))
                    for setting in itertools.product([False, True], repeat=3)
                    for tick in range(8)
                )
            ]
            self.assertTrue(0 < len(wanted) < len(cases))
            self.assertEqual([d["line"] for d in findings(lines, "--edition", edition)], wanted)

    def test_routes(self):
        rng = random.Random(3)
        for _ in range(30):
            lines = [
                f"struct a size={rng.randrange(17, 60)}x9",
                "  circuit region=r void=4",
                "  door opened_by=sig.out",
                *(f"  pressure_plate -> sig.s{i}" for i in range(3)),
                f"  logic sig.out = {spell(expression(rng, 3))}",
            ]
            done = cairn(
                lines,
                "synth",
                "--experimental-logic-synth",
                "--stage",
                "crossing",
                "--edition",
                rng.choice(list(TICKS)),
            )
            self.assertEqual(done.returncode, 0, done.stderr)
            ir = json.loads(done.stdout)[0]["ir"]
            door = ir["outputs"][0]
            start = ir["cells"][door["driver"]["index"]]["coord"]["x"] if "cells" in ir else 0
            self.assertGreaterEqual(door["wire_length"], door["pad"]["x"] - start)
            self.assertEqual(door["local_delay_ticks"], len(door.get("buffer_coords", [])))
            self.assertGreaterEqual(door["local_delay_ticks"], (door["wire_length"] - 1) // 15)


unittest.main()
