"""The parts of a page of the manual that the tests read: fenced examples, headings and references."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^```(?P<language>\w*)(?P<options>.*)\n(?P<text>(?s:.*?))^```$", re.M)
REFERENCE = re.compile(r"^(<!-- reference: (?P<table>\S+) (?P<wanted>(?s:.*?)) -->\n)(?s:.*?)(<!-- end -->)", re.M)


def pages():
    return sorted(ROOT.glob("docs/**/*.md"))


def options_of(fence):
    return dict(option.partition("=")[::2] for option in fence["options"].split())


def without_fences(text):
    """The page with its examples blanked, so that every offset stays."""
    return FENCE.sub(lambda fence: " " * len(fence[0]), text)


def sections(text):
    """Cuts a page before each heading. Gives each part with its heading's anchor, as GitHub makes it."""
    headings = list(re.finditer(r"^#+ (.*)", without_fences(text), flags=re.M))
    starts = [0, *(heading.start() for heading in headings), len(text)]
    anchors = ["", *(re.sub(r"[^\w\- ]", "", heading[1].lower()).replace(" ", "-") for heading in headings)]
    return [(anchor, text[start:end]) for anchor, start, end in zip(anchors, starts, starts[1:])]
