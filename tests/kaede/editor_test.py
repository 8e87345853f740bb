"""Completion and hover in both notations. `|` marks the cursor."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lsp"))
from client import Client  # noqa: E402

KS = "oil = 1\n*dawn\n"
KSC = "oil = 1\np.seen = true\n*dawn\ndef hours(cans: number) { return cans }\n"

# A file, its last line, a completion that it must offer, and one that it must not.
COMPLETIONS = [
    ("a.ks", "@ch_|", "ch_move", "oil"),
    ("a.ks", "Wait.@|", "l", "bg"),
    ("a.ks", "@ch maren calm |", "center", "fade="),
    ("a.ks", "@ch maren calm L |", "fade=", "center"),
    ("a.ks", "@layer overlay visible=|", "true", "opacity="),
    ("a.ks", "@jump d|", "dawn", "oil"),
    ("a.ks", "if (o|", "oil", "dawn"),
    ("a.ksc", "wa|", "waitclick", "dawn"),
    ("a.ksc", 'jump("|', "dawn", "oil"),
    ("a.ksc", 'ch("a, b", toString(1), "|', "left", "fade"),
    ("a.ksc", "wait(p.|", "seen", "oil"),
    ("a.ksc", "#Maren\nWe have {|", "hours", "dawn"),
    ("a.ksc", "#Maren\nWe have o|", None, "oil"),
]
HOVERS = [
    ("a.ks", "@ch_mo|ve maren left", "`time` is how many milliseconds the move takes. By default it is 500."),
    ("a.ks", "@wa|it 1", "seconds"),
    ("a.ks", "@bgm storm v|ol 1", "[vol int]"),
    ("a.ksc", "wa|it(1)", "wait(ms)"),
    ("a.ksc", "x = fl|oor(1)", "floor(number): number"),
    ("a.ksc", "x = ho|urs(1)", "def hours(cans: number)"),
    ("a.ksc", "wait(o|il)", "`number`"),
]


def ask(client, method, name, marked):
    text = (KS if name.endswith(".ks") else KSC) + marked
    before = text[: text.index("|")].split("\n")
    client.open(name, text.replace("|", ""))
    return client.at(method, name, len(before) - 1, len(before[-1]))


with tempfile.TemporaryDirectory() as scratch:
    client = Client(scratch)
    for name, line, wanted, unwanted in COMPLETIONS:
        labels = [item["label"] for item in ask(client, "completion", name, line) or []]
        assert (not wanted or wanted in labels) and unwanted not in labels, (line, labels)
    for name, line, wanted in HOVERS:
        answer = ask(client, "hover", name, line)
        assert answer and wanted in answer["contents"]["value"], (line, answer)
    assert client.stop() == 0
