"""The editor on a work: listed names are completed, a called script sees the pages, and lines show translations."""

import shutil
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "lsp"))
from client import Client  # noqa: E402

PAGE, SCRIPT = "last-ferry/scenario/2_deck.ks", "last-ferry/scenario/bell.ksc"

# A file, the line to add to it, and all that is offered at the end of that line.
COMPLETIONS = [
    (PAGE, "@bg ", {"pier", "deck", "fog", "island"}),
    (PAGE, "@ch ", {"mio", "gen"}),
    (PAGE, "@ch mio ", {"calm"}),
    (PAGE, "@ch nobody ", set()),
    (SCRIPT, 'setBg("', {"pier", "deck", "fog", "island"}),
    (SCRIPT, 'ch("gen", "', {"calm"}),
]
HOVERS = [(PAGE, "お茶を出す", "Bring him some tea"), (SCRIPT, "鐘の音が", "The bell sounded nearer.")]

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    shutil.copytree(TESTS.parent / "examples/stories/last-ferry", folder / "last-ferry")
    client = Client(folder)
    for file, words, translation in HOVERS:
        text = (folder / file).read_text(encoding="utf-8")
        client.open(file, text)
        assert not client.errors(file), file
        number, line = next((number, line) for number, line in enumerate(text.splitlines()) if words in line)
        assert f"**en**: {translation}" in client.at("hover", file, number, line.index(words))["contents"]["value"]
    for file, line, wanted in COMPLETIONS:
        text = (folder / file).read_text(encoding="utf-8")
        client.open(file, text + line)
        got = {item["label"] for item in client.at("completion", file, text.count("\n"), len(line))}
        assert got == wanted, (line, got)
    client.stop()
