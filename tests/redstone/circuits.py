"""Seeded random circuits, each with a walk through all settings of its sensors and what its actuators must then be.

The expected values come from the logic alone, worked out here. As a script it prints the circuits of this folder and
COUNT random ones as JSON, for the independent simulator: circuits.py COUNT
"""

import json
import random
import re
import sys
from collections import namedtuple
from pathlib import Path

SIDE = 24
COMBINATIONAL = {
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "not": lambda a: not a,
    "nand": lambda a, b: not (a and b),
    "nor": lambda a, b: not (a or b),
    "xor": lambda a, b: a != b,
    "mux": lambda sel, a, b: b if sel else a,
}
TIMED = ["latch", "counter", "delay", "pulse", "edge_rising", "edge_falling"]
INPUTS = {"mux": 3, "latch": 2, "not": 1, **{kind: 1 for kind in TIMED[1:]}}
MOST = {"counter": 4, "delay": 6, "pulse": 6}
SENSORS = [
    "lever at=inside.{} y=0",
    "lever at=inside.{} y=1",
    "button at=inside.{} y=0",
    "pressure_plate at=inside.{} y=0",
    "pressure_plate at=inside.{} y=1",
    "daylight at=inside.{} y=0",
]
ACTUATORS = [
    "door side={} opened_by=",
    "door side={} opened_by=",
    "lamp at=inside.{} y=0 lit_by=",
    "lamp at=inside.{} y=1 lit_by=",
    "dispenser at=inside.{} y=1 fired_by=",
    "piston at=inside.{} y=1 facing=up powered_by=",
]

# `sensors` are those that a signal depends on. A `clean` one changes at most once when one sensor does.
Signal = namedtuple("Signal", "kind inputs number sensors clean")


def spell(signal):
    names = [f"sig.s{i}" for i in signal.inputs]
    if signal.kind == "mux":
        return "mux(sel={}, a={}, b={})".format(*names)
    if signal.kind == "latch":
        return "latch(set={}, reset={})".format(*names)
    if signal.kind in TIMED:
        return f"{signal.kind}({names[0]}{f', {signal.number}' if signal.number else ''})"
    return f"not {names[0]}" if signal.kind == "not" else f" {signal.kind} ".join(names)


def draw_gate(rng, signals, kinds):
    """A latch or a counter gets only inputs that cannot flicker, since it would remember that."""
    while True:
        kind = rng.choice(kinds)
        inputs = [rng.randrange(len(signals)) for _ in range(INPUTS.get(kind, 2))]
        sensors = frozenset().union(*(signals[i].sensors for i in inputs))
        clean = all(signals[i].clean for i in inputs) and len(sensors) == sum(len(signals[i].sensors) for i in inputs)
        if clean or kind not in ("latch", "counter"):
            number = rng.randint(1, MOST[kind]) if kind in MOST else 0
            return Signal(kind, inputs, number, sensors, clean and kind not in TIMED[3:])


def rest(signals, values, rises, first):
    """Brings `values` to rest, given those of the sensors."""
    for index, signal in enumerate(signals):
        inputs = [values[i] for i in signal.inputs]
        if signal.kind in COMBINATIONAL:
            values[index] = COMBINATIONAL[signal.kind](*inputs)
        elif signal.kind == "latch":
            values[index] = (inputs[0] or values[index]) and not inputs[1]
        elif signal.kind == "counter":
            count, was_on = rises.get(index, (0, False))
            count += inputs[0] and not was_on and not first
            rises[index] = count, inputs[0]
            values[index] = count // signal.number % 2 == 1
        elif signal.kind == "delay":
            values[index] = inputs[0]


def walk(signals, sensors, outputs, laps):
    """Switches one sensor at a step, in the order of a Gray code."""
    values, rises = [False] * len(signals), {}
    rest(signals, values, rises, True)
    steps = []
    for step in range(1, laps * 2**sensors + 1):
        sensor = min((step & -step).bit_length(), sensors) - 1
        values[sensor] = not values[sensor]
        rest(signals, values, rises, False)
        steps.append({"set": f"s{sensor}", "on": values[sensor], "expected": [values[i] for i in outputs]})
    return steps


def draw_places(rng, count, side, gap):
    """Places at the walls, no two within `gap` blocks of each other."""
    places, cells = [], []
    while len(places) < count:
        wall, offset = rng.choice(["front", "back", "left", "right"]), rng.randrange(1, side - 1)
        far = side - 1 - offset
        cell = {"front": (offset, side - 1), "back": (far, 0), "left": (0, offset), "right": (side - 1, far)}[wall]
        if all(max(abs(cell[0] - x), abs(cell[1] - z)) > gap for x, z in cells):
            places.append(f"{wall} offset={offset}")
            cells.append(cell)
    return places


def circuit(seed, timed=False, full=False, rows=5, side=SIDE, most_gates=12, gap=3):
    """Up to 5 sensors, 3 actuators and 12 gates; or with `full`, exactly so many."""
    rng = random.Random(seed)
    sensors, actuators, gates = (most if full else rng.randint(1, most) for most in (5, 3, most_gates))
    signals = [Signal("sensor", [], 0, frozenset([i]), True) for i in range(sensors)]
    for _ in range(gates):
        signals.append(draw_gate(rng, signals, list(COMBINATIONAL) + (TIMED if timed else [])))
    outputs = [len(signals) - 1] + [rng.randrange(sensors, len(signals)) for _ in range(actuators - 1)]
    places = draw_places(rng, sensors + actuators, side, gap)
    lines = ["@cairn 2026.11", "theme plain", "  slot rock -> @stone_bricks", f"struct hall size={side}x{side}"]
    lines += ["  floor mat_slot=rock", "  walls mat_slot=rock height=3", f"  circuit region=floor void={rows}"]
    lines += [f"  {rng.choice(SENSORS).format(places.pop())} -> sig.s{i}" for i in range(sensors)]
    lines += [f"  {rng.choice(ACTUATORS).format(places.pop())}sig.s{i}" for i in outputs]
    lines += [f"  logic sig.s{i} = {spell(signal)}" for i, signal in enumerate(signals) if signal.inputs]
    steps = walk(signals, sensors, outputs, 2 if timed else 1)
    same_ticks = all(signals[i].clean for i in outputs)
    return {"name": f"seed {seed}", "source": "\n".join(lines) + "\n", "steps": steps, "same_ticks": same_ticks}


def written_circuits():
    """The files that have lines such as `# bell=on -> 0 1`: a sensor's switch, and what each actuator then is."""
    here = Path(__file__).resolve().parent
    for path in sorted(here.glob("*.crn")):
        source = path.read_text(encoding="utf-8")
        steps = [
            {"set": name, "on": state == "on", "expected": [digit == "1" for digit in digits.split()]}
            for name, state, digits in re.findall(r"^# (\w+)=(on|off) -> ([01 ]+)$", source, re.M)
        ]
        yield {"name": path.name, "source": source, "steps": steps, "same_ticks": True}


def mixed_circuits(count):
    """Half have timed cells, a quarter only four rows, and a fifth are as large as can be."""
    for seed in range(count):
        rows = 4 if seed % 4 == 3 else 5
        yield circuit(seed, timed=seed % 2 == 1, full=seed % 5 == 0 and rows == 5, rows=rows, most_gates=4 * rows - 8)


if __name__ == "__main__":
    json.dump([*written_circuits(), *mixed_circuits(int(sys.argv[1]))], sys.stdout)
