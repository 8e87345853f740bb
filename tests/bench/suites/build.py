"""A rebuild after one edit against a clean build, on 1,000 stories and buildings."""

import itertools
import shutil


def tags(n):
    return "".join(
        f"*night{i}\n@bg sea{i % 7}\n#keeper\nNight {i} of story {n}.@l\n灯はまだ消えていない。@p\n"
        f'choice {{\n"Trim" {{\noil += 1\n}}\n"Wait" {{\n@se wind\n}}\n}}\n'
        for i in range(20)
    )


def code(n):
    return "oil = 0\n" + "".join(
        f"if (oil > {i}) {{\n#keeper\nNight {i} of story {n}.\n#\n}} else {{\n" f'oil += 2\nse("pour")\n}}\n'
        for i in range(25)
    )


def building(n):
    return (
        f"theme coast:\n  slot stone -> @stone_bricks\nstruct hut{n} size={9 + n % 8}x{9 + n % 5}\n"
        "  floor mat_slot=stone\n  walls mat_slot=stone height=5\n  door side=front at=center\n  roof kind=hip\n"
    )


def run(bench):
    for count in (1000, 10000):
        tree, out = bench.scratch / f"tree{count}", bench.scratch / "out"
        for n in range(count):
            ending, source = (("ks", tags), ("ksc", code), ("crn", building))[n % 3]
            path = tree / f"part{n // 100}" / f"item{n}.{ending}"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source(n), encoding="utf-8")
        command, edits, runs = ["codexc", "build", tree, "-o", out], itertools.count(-1, -1), 5 if count == 1000 else 1
        [clean] = bench.measure(command, runs=runs, before=lambda: shutil.rmtree(out, ignore_errors=True))
        [again] = bench.measure(
            command, runs=runs, before=lambda: (tree / "part0/item0.ks").write_text(tags(next(edits)), "utf-8")
        )
        assert b" %d built" % count in clean.output and b" 1 built" in again.output
        bench.row(f"build of {count:,} stories and buildings", clean)
        bench.row("  again after one edit", again, clean, "x clean", "0.1")
        bench.row("  check of the same", *bench.measure(["codexc", "check", tree], runs=runs))
