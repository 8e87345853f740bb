"""WorldCodex's limits, each at its value and one past it; and long flat worlds, which must meet none."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path


def errors(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.yaml").write_text(text, encoding="utf-8")
        done = subprocess.run(
            ["codexc", "build", "--format", "json", ".", "-o", "out"], cwd=folder, capture_output=True
        )
    return [found["code"] for found in json.loads(done.stdout) if found["severity"] == "error"]


def lines(pattern, count):
    return "".join(pattern.replace("#", str(number)) + "\n" for number in range(count))


def nested(depth):
    return (
        "object_defs: {a: {resists: ["
        + "{not: " * (depth - 5)
        + "{in_slot: s}"
        + "}" * (depth - 5)
        + "], slots: {s: {}}}}"
    )


def aliased(nodes):
    thousands, ones = divmod(nodes, 1000)
    return f"property_tags: {{a: &a [{'x,' * 999}], b: &b x, c: [{'*a,' * thousands}{'*b,' * ones}]}}"


def patched(names):
    tree = "{not: " * 190 + "{}" + "}" * 190
    path = "a.variation_axes.v.of"
    first = f"{{add: {path}.not, value: {tree}}}"
    second = f"{{add: {path}{'.not' * 192}, value: {tree}}}"
    third = f"{{set: {path}{'.not' * (names - 4)}, value: {{tag: t}}}}"
    return (
        f"object_defs: {{a: {{variation_axes: {{v: {{of: {{}}}}}}}}}}\npatch_object_defs: [{first}, {second}, {third}]"
    )


LIMITS = [
    (200, nested),
    (1_000_000, aliased),
    (200, patched),
    (4096, lambda length: f"object_defs: {{? {'a' * length} : {{}}}}"),
    (4096, lambda length: f"object_defs: {{a: {{art: {'a' * length}}}}}"),
    (10_000, lambda count: f"object_defs: {{a: {{slots: {{s: {{cell_count: {count}}}}}}}}}"),
    (10_000, lambda n: "object_defs: {a: {interactions: {i: {trigger: menu, spawn: {object: a, count: %d}}}}}" % n),
]


class LimitsTest(unittest.TestCase):
    def test_both_sides_of_each(self):
        for limit, world in LIMITS:
            with self.subTest(world(limit)[:60]):
                self.assertEqual(errors(world(limit)), [])
                self.assertIn("E_LIMIT", errors(world(limit + 1)))

    def test_a_long_text_counts_as_many_nodes(self):
        self.assertEqual(errors(f"property_tags: {{a: &a {'x' * 1_000_000}, b: [{'*a,' * 300}]}}"), ["E_LIMIT"])

    def test_effects_count_for_each_type_that_shares_them(self):
        trait = "traits: {t: {interactions: {i: {trigger: menu, spawn: [" + "{object: a0}," * 10_000 + "]}}}}\n"
        self.assertEqual(errors(trait + "object_defs:\n" + lines("  a#: {traits: [t]}", 10_000)), ["E_LIMIT"])

    def test_many_patches_to_one_mapping(self):
        adds, removes = "- {add: a.props.p#, value: {value: 0}}", "- {remove: a.props.p#}"
        world = "object_defs: {a: {props: {}}}\npatch_object_defs:\n" + lines(adds, 60_000) + lines(removes, 59_999)
        self.assertEqual(errors(world + "- {add: a.stack_order, value: {property: p59999}}"), [])


if __name__ == "__main__":
    unittest.main()
