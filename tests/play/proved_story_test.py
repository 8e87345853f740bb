"""A proved story shows the same texts and choices through its Op[] as when it is played, on random routes."""

import json
import random
from pathlib import Path

from static_scripts_test import play, play_ops, run

STORY = Path(__file__).resolve().parents[2] / "examples/stories/dark_lamp.lattice"


def shown(events):
    return [(event["op"], event.get("text"), [it["label"] for it in event.get("options", [])]) for event in events]


story, endings = json.loads(run("ks2op", STORY)), set()
for seed in range(40):
    events, picks, _ = play_ops(story, random.Random(seed))
    played = play(STORY, picks, [])
    assert shown(played) == shown(events), f"the route {picks} differs"
    endings.add(played[-1]["ending"])
assert len(endings) > 1, "the routes hardly branch"
