"""`cairn compile`, against what `gzip -6` needs for the same uncompressed bytes."""

import shutil
import subprocess

THEME = """theme plain:
  slot deck -> @birch_planks
  slot side -> @stone_bricks
  slot pane -> @glass
"""


FURNISHING = [
    "  window side=front offset=1 y=2 size=2x2 sym=true mat_slot=pane",
    "  chest at=inside.back offset=1 y=1",
    "  chest at=inside.back offset=2 y=1",
    "  bed at=inside.back offset=4 y=1",
    "  place use=table at=1,1,3",
    "  place use=chair at=1,1,2",
    "  place use=wall_torch at=inside.right offset=2 y=3",
    '  sign at=inside.left offset=1 y=3 text="Welcome"',
]


def town(streets, houses, furnished=False):
    lines = [THEME.replace("@glass", "@glass_pane") if furnished else THEME]
    for design in range(6):
        lines += [
            f"def home{design} size={7 + design}x{5 + design % 3}:",
            "  floor mat_slot=deck",
            f"  walls mat_slot=side height={4 + design % 2}",
            "  door id=way side=front at=center",
            "  window side=back offset=1 y=2 size=1x2 sym=true mat_slot=pane",
            f"  roof kind={('gable', 'hip', 'shed slope_to=back')[design % 3]} overhang=1",
            *(FURNISHING if furnished else []),
        ]
    lines.append("site town:")
    for street in range(streets):
        for house in range(houses):
            where = f"north_of=s{street - 1}h0 gap=6" if street else "at=origin"
            where = f"east_of=s{street}h{house - 1} gap=3" if house else where
            lines.append(f"  place id=s{street}h{house} use=home{(street + house * house) % 6} theme=plain {where}")
            if house:
                lines.append(f"  connect s{street}h{house - 1}.way to s{street}h{house}.way path=@gravel")
    return "\n".join(lines) + "\n"


def keep():
    lines = [
        THEME,
        "struct keep size=250x250",
        "  floor mat_slot=deck",
        "  walls mat_slot=side height=125",
        "  roof kind=hip overhang=1",
    ]
    lines += [
        f"  window side={side} offset=3 y={y} size=2x2 repeat=49 step=5 mat_slot=pane"
        for y in range(2, 124, 6)
        for side in ("front", "back", "left", "right")
    ]
    return "\n".join(lines) + "\n"


def cubes(count):
    body = "size=255x255\n  floor mat_slot=deck\n  walls mat_slot=side height=254\n"
    return THEME + "".join(f"struct cube{i} {body}" for i in range(count))


def star(side):
    """A square of houses, with a walkway from the door of the first to each of the others."""
    places = [line for line in town(side, side).splitlines() if not line.startswith("  connect")]
    ends = [f"s{street}h{house}" for street in range(side) for house in range(side)]
    return "\n".join(places + [f"  connect s0h0.way to {end}.way path=@gravel" for end in ends[1:]]) + "\n"


def misspelt(count):
    slots = "".join(f"  slot s{i} -> @oak_plank{i}\n" for i in range(count))
    return f"theme slips:\n{slots}" + "".join(f"struct b{i} size=1x1\n  floor mat_slot=s{i}\n" for i in range(count))


def compile_for(source, edition):
    return ["cairn", "compile", source, "--edition", edition, "--out", "out", "--lock", "out/lock"]


def compare_with_gzip(bench, name, target, runs):
    source, out = bench.scratch / f"{name}.crn", bench.scratch / "out"

    def clear():
        return shutil.rmtree(out, ignore_errors=True)

    [bedrock] = bench.measure(compile_for(source, "bedrock"), runs=runs, before=clear)
    [java] = bench.measure(compile_for(source, "java"), runs=runs, before=clear)
    files = list(out.glob("*.nbt"))
    site = source.read_text().partition("\nsite ")[2]
    assert len(files) == java.output.count(b"\n") - 1 == site.count("\n  connect ") + max(site.count("\n  place "), 1)
    subprocess.run("gzip -dc out/*.nbt > raw", shell=True, check=True, cwd=bench.scratch)
    [baseline] = bench.measure(["gzip", "-6", "-c", "raw"], runs=runs)
    bench.row(f"cairn compile {name}, Java", java, baseline, "x gzip -6", target)
    bench.row("  in user time alone", java._replace(seconds=java.user_seconds), baseline, "x gzip -6")
    bench.row(f"cairn compile {name}, Bedrock", bedrock, baseline, "x gzip -6")
    size = sum(file.stat().st_size for file in files)
    print(f"  its .nbt files: {size:,} bytes")
    (bench.scratch / "raw").unlink()
    clear()


def town_and_keep(bench):
    (bench.scratch / "town-1000.crn").write_text(town(25, 40))
    (bench.scratch / "keep.crn").write_text(keep())


def run(bench):
    bench.workload(town_and_keep)
    compare_with_gzip(bench, "town-1000", "0.09 x in user time, 64 MiB", runs=3)
    (bench.scratch / "furnished-1000.crn").write_text(town(25, 40, furnished=True))
    compare_with_gzip(bench, "furnished-1000", "0.5 x, 64 MiB", runs=3)
    compare_with_gzip(bench, "keep", "0.2 x, 256 MiB", runs=1)

    for work, source, files in ("16 structs of 255 cubed", cubes(16), 16), ("400 houses in a star", star(20), 799):
        (bench.scratch / "large.crn").write_text(source)
        cost = bench.once(compile_for("large.crn", "java"))
        assert cost.output.count(b"\n") == files + 1
        bench.row(f"cairn compile {work}, Java", cost)
        shutil.rmtree(bench.scratch / "out")

    (bench.scratch / "city.crn").write_text(town(100, 100))
    city = bench.once(compile_for("city.crn", "java"))
    assert city.output.count(b"\n") == 10_000 + 9_900 + 1
    bench.row("cairn compile 10,000 places, Java", city)
    bench.row("cairn render town-1000", bench.once(["cairn", "render", "town-1000.crn", "-o", "town.png"]))

    (bench.scratch / "slips.crn").write_text(misspelt(5000))
    slips = bench.once(["cairn", "check", "slips.crn", "--edition=java", "--target=latest", "--format=json"], status=1)
    assert slips.output.count(b"E_UNKNOWN_ID") == 5000
    bench.row("cairn check --target, 5,000 misspelt blocks", slips)
