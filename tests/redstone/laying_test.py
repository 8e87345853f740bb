"""Random circuits are laid, and their blocks do in our simulator what the logic says. `make readers` asks another."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True

from circuits import circuit, mixed_circuits, written_circuits  # noqa: E402

PARTS = {"air", "stone", "redstone_wire", "redstone_torch", "redstone_wall_torch", "repeater"}


def cairn(source, command, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.crn")
        path.write_text(source, encoding="utf-8")
        return subprocess.run(["cairn", command, path, *options], capture_output=True, text=True, cwd=folder)


def run(source, steps, *options):
    settings = [word for step in steps for word in ("--set", f"{step['set']}={'on' if step['on'] else 'off'}")]
    done = cairn(source, "run", "--format", "json", *settings, *options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)["circuits"][0]


def states_after_each_step(result, steps):
    """Works back from the end, undoing the events."""
    states, found = {tuple(it["at"]): it["on"] for it in result["actuators"]}, []
    for step in range(len(steps), 0, -1):
        found.insert(0, list(states.values()))
        for event in reversed(result["events"]):
            if event["step"] == step:
                states[tuple(event["at"])] = not event["on"]
    return found


def rows_of(source):
    lowered = json.loads(cairn(source, "lower", "--edition", "java", "--format", "json").stdout)
    (structure,) = lowered["structures"].values()
    area = structure["dims"]["x"] * structure["dims"]["z"]
    ids = [structure["palette"][index]["id"].removeprefix("minecraft:") for index in structure["voxels"]]
    return [ids[start:][:area] for start in range(0, len(ids), area)]


class Laying(unittest.TestCase):
    def test_actuators_follow_their_signals(self):
        for index, case in enumerate([*written_circuits(), *mixed_circuits(40)]):
            with self.subTest(case["name"]):
                result = run(case["source"], case["steps"], "--edition", ("java", "bedrock")[index // 2 % 2])
                wanted = [step["expected"] for step in case["steps"]]
                self.assertEqual(states_after_each_step(result, case["steps"]), wanted)

    def test_the_circuit_keeps_to_the_top_five_rows(self):
        source = circuit(1, timed=True, full=True, rows=7)["source"]
        rows = rows_of(source)
        self.assertEqual([set(row) for row in rows[:3]], [{"air"}, {"air"}, {"stone"}])
        self.assertEqual(set().union(*rows[3:7]), PARTS)
        self.assertEqual(rows, rows_of(source))

    def test_many_gates_spread_out(self):
        case = circuit(0, full=True, side=60, most_gates=40)
        wanted = [step["expected"] for step in case["steps"]]
        self.assertEqual(states_after_each_step(run(case["source"], case["steps"]), case["steps"]), wanted)

    def test_bedrock_loses_no_state(self):
        done = cairn(Path(__file__).with_name("pulses.crn").read_text(), "compile", "--edition", "bedrock")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_latency_is_what_the_blocks_take(self):
        """Each of these cells is as slow as it can be when the lever comes on, or else when it goes off."""
        calls = ["not sig.a", "sig.a and sig.a", "sig.a or sig.a", "sig.a nand sig.a", "sig.a nor sig.a"]
        calls += ["sig.a xor sig.b", "mux(sel=sig.b, a=sig.a, b=sig.b)", "latch(set=sig.a, reset=sig.b)"]
        calls += ["latch(set=not sig.b, reset=sig.a)", "delay(sig.a, 9)", "pulse(sig.a, 3)", "edge_rising(sig.a)"]
        calls += ["edge_falling(sig.a)", "counter(sig.a, 1)"]
        for call in calls:
            source = (
                "@cairn 2026.11\ntheme t\n  slot s -> @stone\nstruct a size=41x11\n  floor mat_slot=s\n"
                "  walls mat_slot=s height=3\n  circuit region=r void=5\n  lever at=inside.left offset=5 y=1 -> sig.a\n"
                "  lever at=inside.back offset=9 y=0 -> sig.b\n  door side=right at=center opened_by=sig.out\n"
                f"  logic sig.out = {call}\n"
            )
            with self.subTest(call):
                events = run(source, [{"set": "a", "on": True}, {"set": "a", "on": False}])["events"]
                ticks = max(event["tick"] for event in events)
                statuses = [
                    cairn(f"{source}  assert latency(sig.a -> sig.out) <= {limit}\n", "check").returncode
                    for limit in (ticks - 1, ticks)
                ]
                self.assertEqual(statuses, [1, 0])

    def test_a_refusal_says_what_would_fit(self):
        for seed in range(4):
            source = circuit(seed, full=True, side=13, gap=2)["source"]
            refusal = cairn(source, "check").stderr
            self.assertIn("E_ROUTE_CONGESTION", refusal)
            larger = source.replace("size=13x13", re.search(r"try `(size=\w+)`", refusal)[1])
            self.assertEqual(cairn(larger, "check").returncode, 0, larger)


unittest.main()
