"""Completion and hover in Lattice. `|` marks the cursor."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lsp"))
from client import Client  # noqa: E402

STORY = """story main (entry: shore);
entity item lamp;
predicate burns (subject: item);
state lit (title: "Lit"): event { predicate: burns, subject: lamp };
pool chores (title: "Chores", exit_requires: [lit]);
scene night { block shore { text: { Dark; {very}. }; enter chores -> dawn; } block dawn { end; } }
module light (title: "Light", pool: chores, entry: match) { scene s { block match { complete (add: [lit]); } } }
"""

# What follows the story, a completion that it must offer, and one that it must not.
COMPLETIONS = [
    ("mod|", "module", "block"),
    ('module m (title: "M", req|', "requires_any", "exit_requires"),
    ("module m (forbids: [lit, |", "lit", "title"),
    ("module m (forbids: [lit], pool: |", "chores", "lit"),
    ("state group g (|", "members", "title"),
    ('state s (title: "S"): event { predicate: burns, |', "subject", "title"),
    ('state s (title: "S"): event { subject: |', "lamp", "lit"),
    ("scene x { block y { |", "choice", "option"),
    ("scene x { block y { purpose: |", "climax", "next"),
    ("scene x { block y { next -> |", "dawn", "lit"),
    ("scene x { block y { enter |", "chores", "dawn"),
    ("scene x { block y { text: { It is |", None, "next"),
    ("scene x { block y { // then |", None, "next"),
    ("scene x { block y { /* then |", None, "next"),
    ('scene x { block y { text: "It is |', None, "next"),
    ("predicate p (subject: |", "character", "lamp"),
    ("entity character c (role: |", "protagonist", "novel"),
    ("entity |", "location", "scene"),
]


def ask(client, method, marked):
    client.open("a.lattice", STORY + marked.replace("|", ""))
    return client.at(method, "a.lattice", STORY.count("\n"), marked.index("|"))


with tempfile.TemporaryDirectory() as scratch:
    client = Client(scratch)
    ask(client, "completion", "|")
    for line, wanted, unwanted in COMPLETIONS:
        labels = [item["label"] for item in ask(client, "completion", line) or []]
        assert (not wanted or wanted in labels) and unwanted not in labels, (line, labels)
    assert "inactive" in str(ask(client, "hover", "pool p (exit_for|bids: [lit]);"))
    assert client.stop() == 0
