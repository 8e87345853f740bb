"""What the later rules build, judged by the blocks that `cairn lower` lists."""

import json
import subprocess
import tempfile
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples/buildings"
THEME = "theme t:\n  slot wall -> @stone\n  slot pane -> @glass_pane\n"
SHELL = "  floor mat_slot=wall\n  walls mat_slot=wall height=3\n"
HUT = THEME + "struct hut size=7x5\n" + SHELL
OPENINGS = "  door side=front at=center\n  window side=left offset=2 y=2 size=1x1 mat_slot=pane\n"


def cairn(command, source, *options, **others):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"a": source, **others}.items():
            Path(folder, f"{name}.crn").write_text(text)
        return subprocess.run(["cairn", command, "a.crn", *options], cwd=folder, capture_output=True, text=True)


def blocks(source, *options, **others):
    result = cairn("lower", source, *options, **others)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return {word.removeprefix("minecraft:") for word in result.stdout.split() if word.startswith("minecraft:")}


def codes(source):
    result = cairn("check", source, "--edition", "java", "--target", "latest", "--format", "json")
    return [finding["code"] for finding in json.loads(result.stdout)]


# An old file keeps its blocks; the header, the option and a new form each bring the later rules.
assert blocks(HUT + OPENINGS) == {"air", "stone", "glass_pane"}
later = {
    "air",
    "stone",
    "glass_pane[east=false,north=true,south=true,west=false]",
    "oak_door[facing=north,half=lower,hinge=left,open=false]",
    "oak_door[facing=north,half=upper,hinge=left,open=false]",
}
assert blocks("@cairn 2026.11\n" + HUT + OPENINGS) == later
assert blocks(HUT + OPENINGS, "--language", "latest") == later
assert blocks(HUT + OPENINGS + "  fill from=1,0,1 to=1,0,1 mat_slot=wall\n") == later
assert blocks('@import "b.crn"\nstruct hut size=7x5\n' + SHELL + OPENINGS, b=THEME) == later
assert cairn("check", HUT + "  lamp at=inside.back offset=1\n", "--language", "2026.10").returncode == 1

# A turned place turns its written and its joined states, and a parameter reaches its member.
turned = blocks(
    THEME + "def hut size=7x5\n  param name=side default=left\n"
    + SHELL
    + OPENINGS.replace("center", "center hinge=$side")
    + "site s\n  place id=a use=hut theme=t at=origin facing=west side=right\n"
)
assert "oak_door[facing=east,half=lower,hinge=right,open=false]" in turned, turned
assert "glass_pane[east=true,north=false,south=false,west=true]" in turned, turned

chests = "".join(f"  chest at=inside.back offset={column} y=1\n" for column in (1, 2, 3))
assert {block for block in blocks(HUT + chests) if "chest" in block} == {
    f"chest[facing=south,type={half}]" for half in ("left", "right", "single")
}

# The walk needs a way up.
upstairs = HUT + "  door side=front at=center\n  level y=4\n" + SHELL.replace("  ", "    ")
assert codes("@cairn 2026.11\n" + upstairs) == ["W_ROOM_UNREACHABLE"]
assert codes(upstairs + "  stairway at=1,1,1 facing=east rise=4\n") == []

for example in ("house", "tower", "church", "village"):
    source = (EXAMPLES / f"{example}.crn").read_text()
    assert codes(source) == [], example
    assert cairn("compile", source, "--edition", "bedrock").returncode == 0, example
assert cairn("render", upstairs, "-o", "a.png", "--storey", "2", "--language", "latest").returncode == 0
assert cairn("render", upstairs, "-o", "a.png", "--storey", "3", "--language", "latest").returncode == 2
