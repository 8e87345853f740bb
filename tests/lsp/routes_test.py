"""The language server proves routes, and never makes the editor wait for a proof."""

import sys
import tempfile
import unittest
from pathlib import Path

from client import Client

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench/suites"))
from lattice import errands, story_of  # noqa: E402

SHOP = """trust = 0
choice {
    "Carry the crates" {
        trust += 2
    }
    "Watch" {
    }
}
if (trust >= 3) {
    We run the shop together.@p
}
The shop closes.@p
"""

# The first branch is soon shown to be dead. Nothing can be shown of the second, since `x` goes both ways without end.
ENDLESS = """x = 0
y = 0
*top
choice {
    "Up" {
        x += 2
        @jump top
    }
    "Down" {
        x -= 2
        @jump top
    }
    "Stop" {
    }
}
if (y == 1) {
    Never.@p
}
if (x == 1) {
    Odd.@p
}
The end.@p
"""


class RoutesTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.client = Client(folder.name)
        self.addCleanup(lambda: self.assertEqual(self.client.stop(), 0))

    def codes(self, name):
        return [it["code"] for it in self.client.diagnostics.get(self.client.uri(name), [])]

    def wait_for(self, name, codes):
        while self.codes(name) != codes:
            self.client.receive()

    def test_a_dead_branch_is_shown_until_it_is_mended(self):
        self.client.open("shop.ks", SHOP)
        self.wait_for("shop.ks", ["W_DEAD_BRANCH"])
        self.client.edit("shop.ks", 3, 17, 18, "3")
        self.assertEqual(self.client.errors("shop.ks"), [])
        self.assertEqual(self.codes("shop.ks"), [])

    def test_a_large_story_is_proved_after_its_other_diagnostics_are_out(self):
        self.client.open("long.lattice", story_of(errands, 600, locked=True).text())
        while self.client.uri("long.lattice") not in self.client.diagnostics:
            self.client.receive()
        self.assertEqual(self.codes("long.lattice"), [])
        self.wait_for("long.lattice", ["E_SOFT_LOCK"])

    def test_a_long_proof_gives_way_to_each_request_and_is_then_finished(self):
        self.client.open("endless.ks", ENDLESS)
        for _ in range(5):
            self.assertEqual(self.client.errors("endless.ks"), [])
            self.assertEqual(self.codes("endless.ks"), [])
        self.wait_for("endless.ks", ["W_DEAD_BRANCH"])


if __name__ == "__main__":
    unittest.main()
