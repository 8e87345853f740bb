"""At a terminal, a choice is asked for until the answer fits, and `q` leaves a save."""

import os
import pty
import subprocess
import tempfile
from pathlib import Path

SCRIPT = '#Mio\nWhich way?\n#\nchoice { "Left" { } "Right" { se("steps") } }\nchoice { "Rest" { } }\n'

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "way.ksc").write_text(SCRIPT)
    ours, theirs = pty.openpty()
    os.write(ours, "7\n１\nq\n".encode())
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    subprocess.run(
        ["codexc", "play", "way.ksc", "--save", "slot.json"],
        stdin=theirs,
        stdout=theirs,
        cwd=folder,
        env=environment,
        timeout=60,
        check=True,
    )
    os.write(theirs, b"OVER")
    shown = b""
    while not shown.endswith(b"OVER"):
        shown += os.read(ours, 4096)
    for piece in ("\033[1;36mMio", "Type a number from 0 to 1", "> Right", "[se play: steps]", "waits for a choice"):
        assert piece in shown.decode(), (piece, shown)
    assert Path(folder, "slot.json").exists()
