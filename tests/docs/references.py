"""Lays out the manual's references from the compiler's tables.

A page writes `<!-- reference: TABLE WANTED... -->` and `<!-- end -->`, where WANTED are groups or names of the entries
in tests/docs/tables/. Each entry becomes a row, whose example is quoted from the fenced examples under the same
heading. Those are compiled, so an entry cannot be listed without an example that works.
"""

import json
import os
import re
import subprocess
from collections import Counter
from functools import cache

import yaml

from markdown import FENCE, REFERENCE, options_of, pages, sections

WIDEST_QUOTE = 60


@cache
def entries():
    return json.loads(subprocess.check_output([f"{os.environ['BUILD_DIR']}/tests/docs/tables"]))


def selected(reference):
    chosen = []
    for word in reference["wanted"].split():
        found = [e for e in entries() if e["table"] == reference["table"] and word in (e["group"], e["name"])]
        if not found:
            raise ValueError(f"the table `{reference['table']}` has no `{word}`")
        chosen += found
    return chosen


def listings():
    """Each entry that the manual lists, with its page and the anchor of its section."""
    for page in pages():
        for anchor, section in sections(page.read_text(encoding="utf-8")):
            for reference in REFERENCE.finditer(section):
                for entry in selected(reference):
                    yield entry, page, anchor


@cache
def homes():
    """For each group, the first section that lists it, on the page that lists most of its entries."""
    listed = [((entry["table"], entry["group"]), page, anchor) for entry, page, anchor in listings()]
    counts = Counter((group, page) for group, page, _ in listed)
    best_first = sorted(listed, key=lambda it: -counts[it[:2]])
    return {group: (page, anchor) for group, page, anchor in reversed(best_first)}


@cache
def schema():
    return json.loads(subprocess.check_output(["codexc", "schema"]))


def flow(node, depth):
    """A YAML node on one line. Collections below `depth` keep only their brackets, and at it only their first item."""
    if isinstance(node, yaml.ScalarNode):
        return f'"{node.value}"' if node.style else node.value
    if isinstance(node, yaml.SequenceNode):
        brackets, items = "[]", [flow(item, depth - 1) for item in node.value]
    else:
        brackets, items = "{}", [f"{key.value}: {flow(value, depth - 1)}" for key, value in node.value]
    kept = items if depth > 0 else items[: depth == 0]
    return brackets[0] + ", ".join(kept + ["…"] * (len(kept) < len(items))) + brackets[1]


def yaml_uses(node, rule):
    """Walks a document beside the schema, and gives each key's sentence there with a quotation of that key."""
    if "$ref" in rule:
        yield from yaml_uses(node, schema()["$defs"][rule["$ref"].split("/")[-1]])
    for alternative in rule.get("anyOf", []):
        yield from yaml_uses(node, alternative)
    if isinstance(node, yaml.SequenceNode) and "items" in rule:
        for item in node.value:
            yield from yaml_uses(item, rule["items"])
    for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
        known = rule.get("properties", {}).get(key.value)
        if known:
            quotes = [f"{key.value}: {flow(value, depth)}" for depth in range(6, -1, -1)]
            yield known["description"], next((quote for quote in quotes if len(quote) <= WIDEST_QUOTE), quotes[-1])
        yield from yaml_uses(value, known or rule.get("additionalProperties") or {})


def quotation(entry, examples):
    for example in examples:
        if entry["use"] != "schema":
            if found := re.search(entry["use"], example["text"], flags=re.M):
                return found[1]
        elif example["language"] == "yaml":
            for sentence, quote in yaml_uses(yaml.compose(example["text"]), schema()):
                if sentence == entry["sentence"]:
                    return quote
    raise ValueError(f"no example under its heading shows `{entry['name']}` of the table `{entry['table']}`")


def table(reference, examples, page):
    def link(found):
        home, anchor = homes().get((reference["table"], found[2]), (None, None))
        path = "" if home in (page, None) else os.path.relpath(home, page.parent)
        return f"[{found[1]}]({path}#{anchor})" if home else found[1]

    rows = []
    for entry in selected(reference):
        quote = {"Example": f"`{quotation(entry, examples)}`"} if entry["use"] else {}
        rows.append({entry["kind"]: entry["sentence"], **entry["columns"], **quote})
    headings = [heading for heading in rows[0] if any(row.get(heading) for row in rows)]
    lines = [headings, ["---"] * len(headings), *([row.get(heading, "") for heading in headings] for row in rows)]
    text = "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)
    return re.sub(r"\[([^]]*)\]\(@(\w+)\)", link, text)


def with_references(section, page):
    examples = [fence for fence in FENCE.finditer(section) if "expect" not in options_of(fence)]
    return REFERENCE.sub(lambda found: found[1] + table(found, examples, page) + found[4], section)
