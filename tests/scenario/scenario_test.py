"""Seeded properties of saves, maps and sim."""

import json
import random
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

COVE = Path(__file__).parent / "cove"
MOVES = ["do here explore"] * 4 + [
    "do path travel",
    "do path2 travel",
    "do coconut drink",
    "drag stone onto coconut",
    "do jar fill",
    "wait 7",
    "tick 2",
    "put stone into castaway",
    "put twig into stick",
    "put stone into stick",
    "craft stick bound",
    "work stick",
    "set castaway.water 45",
    "show",
    "show castaway",
    "why castaway.pace",
    "find tag:item as thing in here",
    "show thing",
]


def codexc(*arguments, text=""):
    done = subprocess.run(["codexc", *map(str, arguments)], input=text, capture_output=True, text=True, timeout=60)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


class Properties(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def play(self, lines):
        return codexc("play", COVE, "--saves", self.folder / "saves.db", text="\n".join(lines))

    def test_a_game_loaded_by_another_process_goes_on_the_same(self):
        for seed in range(12):
            dice = random.Random(seed)
            before, after = dice.choices(MOVES, k=40), ["recipes", *dice.choices(MOVES, k=60)]
            unbroken = self.play([f"seed {seed}", "new castaway", *before, "save here", *after])
            resumed = self.play(["load here", *after])
            self.assertIn("passed", resumed)
            self.assertEqual(unbroken.split("saved `here`\n")[1], resumed[resumed.index("craft stick bound\n") :], seed)

    def test_every_island_is_connected_by_paths_that_do_not_cross(self):
        def side(a, b, c):
            return (b["x"] - a["x"]) * (c["y"] - a["y"]) - (b["y"] - a["y"]) * (c["x"] - a["x"])

        for count in [1, 2, 3, 4, 9, 25, 80]:
            terrain = self.folder / "terrain.yaml"
            terrain.write_text(
                (COVE / "terrain.yaml").read_text().replace("min: 7, max: 7", f"min: {count}, max: {count}")
            )
            island = json.loads(codexc("map", COVE / "world.yaml", terrain, "--seed", count))
            sites, edges = island["sites"], [(edge["a"], edge["b"]) for edge in island["edges"]]
            reached = {island["start"]}
            for _ in sites:
                reached |= {end for edge in edges if reached & set(edge) for end in edge}
            self.assertEqual(reached, set(range(count)))
            for a, b, c, d in (
                [sites[end] for end in one + other] for one in edges for other in edges if len({*one, *other}) == 4
            ):
                self.assertFalse(side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0)

    def test_locale_text_stays_text_in_the_picture(self):
        picture = ElementTree.fromstring(codexc("map", COVE, "--format", "svg", "--lang", "ja"))
        self.assertIn("<林 & 森>", [element.text for element in picture.iter()])

    def test_sim_is_the_same_on_any_threads_and_in_ranges(self):
        scenario = self.folder / "day.scenario"
        scenario.write_text(
            "new castaway\ndo here explore\nexpect count coconut in here == 1\ntick 38\nexpect castaway in here\n"
        )

        def sim(seeds, jobs):
            report = codexc(
                "sim",
                COVE,
                scenario,
                "--seeds",
                seeds,
                "--jobs",
                jobs,
                "--watch",
                "castaway.water",
                "--format",
                "json",
                "--csv",
                self.folder / "runs.csv",
                "--svg",
                self.folder / "runs.svg",
            )
            ElementTree.parse(self.folder / "runs.svg")
            return json.loads(report), (self.folder / "runs.csv").read_text().splitlines()[1:]

        report, rows = sim(41, 1)
        self.assertEqual((report, rows), sim(41, 4))
        self.assertEqual(rows, sim("1..20", 2)[1] + sim("21..41", 2)[1])
        starts = sorted(float(row.split(",")[2]) for row in rows if row.split(",")[1] == "0")
        self.assertEqual(report["watches"]["castaway.water"][0]["median"], starts[20])
        self.assertEqual(report["lines"][1]["held"], sum(start > 39 for start in starts))

    def test_jumbled_lines_get_diagnostics(self):
        dice = random.Random(1)
        words = (
            " ".join(MOVES).split()
            + "expect refused because count raw signals in as @ . / [ ] = tag: == 1e999 -1 あ ＃".split()
        )
        lines = [
            "".join(word + dice.choice([" ", " ", " ", ""]) for word in dice.choices(words, k=dice.randint(1, 6)))
            for _ in range(3000)
        ]
        (self.folder / "jumble.scenario").write_text("\n".join(lines))
        found = json.loads(codexc("test", COVE, self.folder, "--format", "json"))
        self.assertEqual({finding["code"] for finding in found}, {"E_SCENARIO_SYNTAX", "E_SCENARIO_NAME"})
        self.assertIn("explored 0 of 6", self.play(["new castaway", *lines]))


if __name__ == "__main__":
    unittest.main()
