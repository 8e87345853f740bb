"""The manual as a whole: its references are complete, and its links lead somewhere. page.py checks each page."""

import re
import sys
import unittest
from collections import Counter

sys.dont_write_bytecode = True

from markdown import FENCE, ROOT, options_of, pages, sections, without_fences  # noqa: E402
from references import entries, listings  # noqa: E402

DECLARED = re.compile(r"^\w.*\b(codexc?_\w+)\(", re.M)


def links(page):
    prose = re.sub(r"`[^`\n]*`", "", without_fences(page.read_text(encoding="utf-8")))
    for target in re.findall(r'(?:\]\(|<img src=")([^)"\s]+)', prose):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


class ManualTest(unittest.TestCase):
    def test_every_entry_of_every_table_is_listed_once(self):
        listed = Counter((entry["table"], entry["name"]) for entry, _, _ in listings())
        wanted = [(entry["table"], entry["name"]) for entry in entries()]
        self.assertEqual({entry: listed[entry] for entry in wanted if listed[entry] != 1}, {})

    def test_every_function_of_the_libraries_has_its_signature_shown(self):
        headers = "".join((ROOT / path).read_text() for path in ("runtime/codexrt.h", "compiler/codexc.h"))
        fences = [fence for page in pages() for fence in FENCE.finditer(page.read_text(encoding="utf-8"))]
        quoted = "".join(fence["text"] for fence in fences if "from" in options_of(fence))
        self.assertEqual(set(re.findall(DECLARED, headers)) - set(re.findall(DECLARED, quoted)), set())

    def test_every_link_leads_somewhere(self):
        broken = []
        for page in [*pages(), *ROOT.glob("*.md")]:
            for path, anchor in links(page):
                if not path.exists() or anchor and anchor not in dict(sections(path.read_text(encoding="utf-8"))):
                    broken.append(f"{page.relative_to(ROOT)}: {path.name}#{anchor}")
        self.assertEqual(broken, [])


if __name__ == "__main__":
    unittest.main()
