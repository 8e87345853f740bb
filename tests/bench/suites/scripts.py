"""KSC on the VM, against the same programs in Lua 5.4; and playing a long story."""

import re
import statistics
import sys

# Each is KSC and Lua that leave one value in `result`, and whose work is in proportion to `rounds`.
PROGRAMS = {
    "calls": (
        40,
        """
def ways(steps) {
    if (steps < 3) return steps
    return ways(steps - 1) + ways(steps - 2) + ways(steps - 3)
}
result = 0
for (r = 0; r < rounds; r += 1) result += ways(21)""",
        """
local function ways(steps)
    if steps < 3 then return steps end
    return ways(steps - 1) + ways(steps - 2) + ways(steps - 3)
end
local result = 0
for _ = 1, rounds do result = result + ways(21) end""",
    ),
    "arithmetic": (
        2000,
        """
result = 1
for (r = 0; r < rounds; r += 1) {
    for (i = 0; i < 10000; i += 1) result = (result * 31 + i - r + 5000) % 65521
}""",
        """
local result = 1
for r = 0, rounds - 1 do
    for i = 0, 9999 do result = (result * 31 + i - r + 5000) % 65521 end
end""",
    ),
    "text": (
        50000,
        """
for (r = 0; r < rounds; r += 1) {
    result = "灯台"
    for (i = 0; i < 25; i += 1) result = result + " " + (r + i) % 1000 + "歩"
}""",
        """
local result
for r = 0, rounds - 1 do
    result = "灯台"
    for i = 0, 24 do result = result .. " " .. (r + i) % 1000 .. "歩" end
end""",
    ),
    "records": (
        5000,
        """
result = 0
for (r = 0; r < rounds; r += 1) {
    ships = []
    for (i = 0; i < 200; i += 1) push(ships, {cargo: (i + r) % 17, crew: i % 5})
    for (i = 1; i < len(ships); i += 1) ships[i].cargo += ships[i - 1].cargo % 7 + ships[i].crew
    result += ships[199].cargo
}""",
        """
local result = 0
for r = 0, rounds - 1 do
    local ships = {}
    for i = 0, 199 do ships[#ships + 1] = {cargo = (i + r) % 17, crew = i % 5} end
    for i = 2, #ships do ships[i].cargo = ships[i].cargo + ships[i - 1].cargo % 7 + ships[i].crew end
    result = result + ships[200].cargo
end""",
    ),
}


def programs(bench):
    for name, (rounds, script, lua) in PROGRAMS.items():
        (bench.scratch / f"{name}.ksc").write_text(f"rounds = {rounds}{script}\n#\n{{result}}\n#\n", encoding="utf-8")
        (bench.scratch / f"{name}.lua").write_text(f"local rounds = {rounds}{lua}\nprint(result)\n", encoding="utf-8")
    return [bench.scratch / f"{name}.ksc" for name in PROGRAMS]


def against_lua(bench, script, runs):
    ours, lua = bench.measure(["codexc", "play", script], ["lua5.4", script.with_suffix(".lua")], runs=runs)
    if lua.output.strip() not in [line.strip() for line in ours.output.splitlines()]:
        sys.exit(f"{script.name} does not say what Lua prints")
    return ours, lua


def ten_times(bench, script):
    larger = bench.scratch / f"{script.stem}_10.ksc"
    for ending in (".ksc", ".lua"):
        text = re.sub(r"rounds = \d+", r"\g<0>0", script.with_suffix(ending).read_text(encoding="utf-8"), count=1)
        larger.with_suffix(ending).write_text(text, encoding="utf-8")
    return larger


def long_story(bench, scenes):
    """Ten lines a scene. It is played to its last choice, saved, and resumed."""
    script, save = bench.scratch / f"story_{scenes}.ksc", bench.scratch / "save.json"
    scene = '*s{0}\nbg("room{0}")\n#Keeper\nNight {0} begins.\nThe lamp has {{oil}} oil.\n#\noil += 1\n\n\n\n'
    script.write_text(
        "oil = 0\n" + "".join(map(scene.format, range(scenes))) + 'choice { "Sleep" { } }\n', encoding="utf-8"
    )
    play = ["codexc", "play", script, "--format", "json"]
    played, resumed = bench.measure([*play, "--save", save], [*play, "--load", save, "--choose", "0", "--vars"], runs=3)
    if played.output.count(b"\n") != 5 * scenes + 2 or f'"oil":{scenes}'.encode() not in resumed.output:
        sys.exit(f"{script.name} gave the wrong events")
    bench.row(f"play and save a story of {10 * scenes:,} lines", played)
    bench.row(f"resume a story of {10 * scenes:,} lines", resumed)


def run(bench):
    scripts, ratios = bench.workload(programs), []
    for script in scripts:
        ours, lua = against_lua(bench, script, 5)
        bench.row(f"play {script.name}", ours, lua, "x Lua", "1.5 x Lua, 64 MiB")
        ratios.append(ours.seconds / lua.seconds)
    print(
        f"{'the geometric mean of those':<78} {statistics.geometric_mean(ratios):.3f} {'x Lua':<14} 1 x Lua", flush=True
    )
    ours, lua = against_lua(bench, ten_times(bench, scripts[-1]), 1)
    bench.row(f"play {scripts[-1].name}, ten times the rounds", ours, lua, "x Lua", "64 MiB")
    long_story(bench, 10000)
    long_story(bench, 100000)
