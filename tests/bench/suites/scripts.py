"""KSC on the VM, against the same programs in Lua 5.4 and LuaJIT's interpreter; long strings; and a long story."""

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

# These mix the same kinds of work as a game's own scripts do, in small functions with `let`, `for` and `while`.
GAMES = {
    "battle": (
        60000,
        """
def damage(attacker, defender, roll) {
    let dealt = attacker.attack * 2 - defender.guard + roll % 5
    if (dealt < 1) return 1
    return dealt
}
def duel(seed) {
    let hero = {hp: 300, attack: 9 + seed % 4, guard: 6}
    let ogre = {hp: 400, attack: 8, guard: 7 + seed % 3}
    let turns = 0
    while (hero.hp > 0 && ogre.hp > 0) {
        seed = (seed * 75 + 74) % 65537
        ogre.hp -= damage(hero, ogre, seed)
        if (ogre.hp > 0) hero.hp -= damage(ogre, hero, seed + turns)
        turns += 1
    }
    return turns
}
result = 0
for (r = 0; r < rounds; r += 1) result += duel(r)""",
        """
local function damage(attacker, defender, roll)
    local dealt = attacker.attack * 2 - defender.guard + roll % 5
    if dealt < 1 then return 1 end
    return dealt
end
local function duel(seed)
    local hero = {hp = 300, attack = 9 + seed % 4, guard = 6}
    local ogre = {hp = 400, attack = 8, guard = 7 + seed % 3}
    local turns = 0
    while hero.hp > 0 and ogre.hp > 0 do
        seed = (seed * 75 + 74) % 65537
        ogre.hp = ogre.hp - damage(hero, ogre, seed)
        if ogre.hp > 0 then hero.hp = hero.hp - damage(ogre, hero, seed + turns) end
        turns = turns + 1
    end
    return turns
end
local result = 0
for r = 0, rounds - 1 do result = result + duel(r) end""",
    ),
    "maze": (
        1000,
        """
def reachable(seed) {
    let side = 40
    let open = []
    for (let i = 0; i < side * side; i += 1) push(open, i >= side && i < side * (side - 1) && (i * 7 + seed) % 11 > 1)
    let steps = [1, -1, side, -side]
    let queue = [side * 20 + 20]
    let next = 0
    while (next < len(queue)) {
        for (let way = 0; way < 4; way += 1) {
            let to = queue[next] + steps[way]
            if (open[to]) {
                open[to] = false
                push(queue, to)
            }
        }
        next += 1
    }
    return len(queue)
}
result = 0
for (r = 0; r < rounds; r += 1) result += reachable(r)""",
        """
local function reachable(seed)
    local side, open = 40, {}
    for i = 0, side * side - 1 do open[#open + 1] = i >= side and i < side * (side - 1) and (i * 7 + seed) % 11 > 1 end
    local steps, queue, next = {1, -1, side, -side}, {side * 20 + 21}, 1
    while next <= #queue do
        for way = 1, 4 do
            local to = queue[next] + steps[way]
            if open[to] then
                open[to] = false
                queue[#queue + 1] = to
            end
        end
        next = next + 1
    end
    return #queue
end
local result = 0
for r = 0, rounds - 1 do result = result + reachable(r) end""",
    ),
    "voyage": (
        20000,
        """
def days_at_sea(wind) {
    let miles = 0
    let speed = 0.5
    let days = 0
    while (miles < 900) {
        speed = min(speed * 0.9 + wind / 8, 6.5)
        miles += speed
        days += 1
    }
    return days + floor(miles)
}
result = 0
for (r = 0; r < rounds; r += 1) result += days_at_sea(1.5 + r % 7)""",
        """
local function days_at_sea(wind)
    local miles, speed, days = 0, 0.5, 0
    while miles < 900 do
        speed = math.min(speed * 0.9 + wind / 8, 6.5)
        miles = miles + speed
        days = days + 1
    end
    return days + math.floor(miles)
end
local result = 0
for r = 0, rounds - 1 do result = result + days_at_sea(1.5 + r % 7) end""",
    ),
}

# Takeuchi's function. A recursive call copies the registers that are in use, and this one has many.
WIDE_RECURSION = {
    "takeuchi": (
        80,
        """
def tak(x, y, z) {
    if (y >= x) return z
    return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))
}
result = 0
for (r = 0; r < rounds; r += 1) result += tak(18, 12, 6)""",
        """
local function tak(x, y, z)
    if y >= x then return z end
    return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))
end
local result = 0
for _ = 1, rounds do result = result + tak(18, 12, 6) end""",
    ),
}

# Each would take time in the square of `rounds` if it copied or counted its string at every step.
LONG_STRINGS = {
    "a log of {:,} lines, by `+=`": """
log = ""
for (i = 0; i < rounds; i += 1) log += "line " + i
result = len(log) > rounds""",
    "two moving indices into {:,} kana": """
text = ""
for (i = 0; i < rounds / 4; i += 1) text += "きつつき"
result = true
for (i = 0; i < rounds; i += 1) result = result && text[i] == text[rounds - 1 - i]""",
}


def write_script(bench, name, rounds, script):
    path = bench.scratch / f"{name}.ksc"
    path.write_text(f"rounds = {rounds}{script}\n#\n{{result}}\n#\n", encoding="utf-8")
    return path


def write_twins(bench, twins):
    for name, (rounds, script, lua) in twins.items():
        (bench.scratch / f"{name}.lua").write_text(f"local rounds = {rounds}{lua}\nprint(result)\n", encoding="utf-8")
        yield write_script(bench, name, rounds, script)


def programs(bench):
    return list(write_twins(bench, PROGRAMS))


def against_lua(bench, script, runs):
    twin = script.with_suffix(".lua")
    commands = ["codexc", "play", script], ["lua5.4", twin], ["luajit", "-joff", twin]
    ours, lua, luajit = bench.measure(*commands, runs=runs)
    if lua.output.strip() not in [line.strip() for line in ours.output.splitlines()]:
        sys.exit(f"{script.name} does not say what Lua prints")
    return ours, lua, luajit


def compare(bench, scripts, targets):
    ratios = []
    for script in scripts:
        ours, lua, luajit = against_lua(bench, script, 5)
        bench.row(f"play {script.name}", ours, lua, "x Lua", targets[0])
        bench.row("  the same", ours, luajit, "x LuaJIT", targets[1])
        ratios.append(ours.seconds / lua.seconds)
    mean = statistics.geometric_mean(ratios)
    print(f"{'the geometric mean of those':<78} {mean:.3f} {'x Lua':<14} {targets[2]}".rstrip(), flush=True)


def long_strings(bench):
    for work, script in LONG_STRINGS.items():
        for rounds in (100_000, 1_000_000):
            (cost,) = bench.measure(["codexc", "play", write_script(bench, "long_string", rounds, script)], runs=3)
            if b"true" not in cost.output:
                sys.exit(f"{work.format(rounds)} gave the wrong result")
            bench.row(work.format(rounds), cost)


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
    scripts = bench.workload(programs)
    compare(bench, scripts, ("64 MiB", "0.85 x LuaJIT", "0.45 x Lua"))
    compare(bench, write_twins(bench, GAMES | WIDE_RECURSION), ("", "", ""))
    ours, lua, _ = against_lua(bench, ten_times(bench, scripts[-1]), 1)
    bench.row(f"play {scripts[-1].name}, ten times the rounds", ours, lua, "x Lua", "64 MiB")
    long_strings(bench)
    long_story(bench, 10000)
    long_story(bench, 100000)
