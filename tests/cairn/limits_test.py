"""Each of the front end's limits at its value and past it, and the forms in which people save a file."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

HEAD = "struct a size=3x3\n"


def run(text, *command):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.crn").write_bytes(text.encode())
        done = subprocess.run([*command, "a.crn", "--format", "json"], cwd=folder, capture_output=True, timeout=120)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def codes(text, tool="cairn"):
    return [finding["code"] for finding in run(text, tool, "check")]


def any_of(count):
    return (
        HEAD
        + "".join(f"  pressure_plate -> sig.s{i}\n" for i in range(count))
        + f"  logic sig.any = {' or '.join(f'sig.s{i}' for i in range(count))}\n"
        + "  assert truth(sig.any -> sig.any) { 0->1; 1->1 }\n"
    )


class Limits(unittest.TestCase):
    def test_syntax(self):
        forms = [
            (63, lambda n: HEAD + f"  window shape={'[' * n}{']' * n}\n"),
            (63, lambda n: HEAD + f"  logic a = {'(' * n}b{')' * n}\n"),
            (63, lambda n: HEAD + f"  logic a = {'not ' * n}b and {'not ' * n}b\n"),
            (128, lambda n: HEAD + f"  logic a = {' or '.join('b' * n)}\n"),
            (64, lambda n: HEAD + "".join(f"{'  ' * (i + 1)}level y=1\n" for i in range(min(n, 500)))),
        ]
        for limit, form in forms:
            self.assertNotIn("E_PARSE", codes(form(limit)))
            self.assertEqual(codes(form(limit + 1)), ["E_PARSE"])
            self.assertIn("E_PARSE", codes(form(200_000), "codexc"))

    def test_numbers(self):
        for limit, form in [
            (2**63 - 1, "walls height={}"),
            (2**32 - 1, "window size=1x{}"),
            (2**32 - 1, "assert always(a -> eventually b within {})"),
        ]:
            self.assertNotIn("E_PARSE", codes(f"{HEAD}  {form.format(limit)}"))
            self.assertEqual(codes(f"{HEAD}  {form.format(limit + 1)}"), ["E_PARSE"])

    def test_syntax_errors_are_capped(self):
        self.assertEqual(codes("?\n" * 5000, "codexc"), ["E_PARSE"] * 1000)

    def test_sensors(self):
        self.assertEqual(codes(any_of(20)), ["E_SIM_ASSERTION_FAILED"])
        self.assertEqual(codes(any_of(21)), ["W_SIM_ASSERTION_UNCHECKED"])

    def test_table_size(self):
        for width, code in [(65536, "W_TRUTH_TABLE_PARTIAL"), (65537, "E_LIMIT")]:
            self.assertEqual(
                codes(HEAD + f"  assert truth({','.join('a' * width)} -> b) {{ {'0' * width}->1 }}"), [code]
            )

    def test_forward_references_have_no_limit(self):
        chain = "".join(f"  logic sig.s{i} = not sig.s{i + 1}\n" for i in range(50_001))
        self.assertEqual(
            codes(
                HEAD + chain + "  pressure_plate -> sig.s50001\n  assert truth(sig.s50001 -> sig.s0) { 0->1; 1->0 }\n"
            ),
            [],
        )

    def test_columns_on_a_long_line(self):
        line = "  roof " + " ".join(f'k{i}="𠮷野{i}"' for i in range(50_000))
        wanted = [match.start() + 2 for match in re.finditer("=", line)]
        self.assertEqual([finding["col"] for finding in run(f"# 灯台\n{HEAD}{line}", "cairn", "check")], wanted)

    def test_one_def_with_many_themes(self):
        def form(count):
            return (
                "".join(f"theme t{i}\n" for i in range(count))
                + "def d size=1x1\n"
                + "  roof kind=flat\n" * 512
                + "site s\n"
                + "".join(f"  place id=p{i} use=d theme=t{i} at=origin\n" for i in range(count))
            )

        self.assertEqual(codes(form(1025)), [])
        self.assertEqual(codes(form(1026)), ["E_LIMIT"])

    def test_many_copies_of_a_large_def(self):
        for count, wanted in [(128, []), (129, ["E_LIMIT"])]:
            places = "".join(f"  place id=p{i} use=d theme=t at=origin\n" for i in range(count))
            text = f"theme t\n  slot s -> @stone\ndef d size=256x256\n  walls mat_slot=s height=255\nsite s\n{places}"
            self.assertEqual([it for it in codes(text, "codexc") if it != "W_PLACEMENT_OVERLAP"], wanted)

    def test_saved_forms(self):
        text = "@requires version>=1.21  # 灯台\n" + HEAD + '  roof kind=flat\n\n     # 屋根\n  door id="入口"\n'
        tree = run(text, "cairn", "parse")
        self.assertEqual(tree["headers"], [{"kind": "Requires", "requirement": "version>=1.21"}])
        for form in [
            "\ufeff" + text,
            text.replace("\n", "\r\n"),
            text.replace("\n", "\r"),
            text.replace("\n", "  \n"),
            text.rstrip(),
        ]:
            self.assertEqual(run(form, "cairn", "parse"), tree)


unittest.main()
