"""No command passes an escape character of a source, or of a file's name, to a terminal."""

import os
import pty
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

# A new window title, hidden text, the one-character CSI, and an override of the direction of writing.
EVIL = "\033]0;zq\007\033[8m\u009b2J\u202e"
IN_YAML = r"\e]0;zq\a\e[8m\x9b2J\u202e"
OUR_OWN = re.compile(r"\033\[(0|1|2|32|1;3[136])m|\r\033\[K|\r")
FILES = {
    "good/a.ks": f'@bg {EVIL}\n#{EVIL}\n{EVIL}@p\nv = "{EVIL}"\nchoice {{\n"{EVIL}" {{\n}}\n}}\n*{EVIL}\nend@p\n',
    "good/b.ksc": f'v = "{EVIL}"\n#{EVIL}\n{{v}}\n#\nchoice {{ "{EVIL}" {{ se(v) }} }}\nwait(len(v) / 0.1)\n',
    "good/c.lattice": f'story c (title: "{EVIL}", entry: a);\nscene s {{ block a {{ text: {{ {EVIL} }}; end; }} }}\n',
    f"good/{EVIL}.ksc": 'bg("x")\n',
    "good/w.yaml": "object_defs:\n  world: {singleton: true, slots: {things: {cell: {accept: {tag: item}}}}}\n"
    "  oar: {tags: [item]}\n",
    "good/locale/en.yaml": f'object_texts:\n  oar: {{display_name: "{IN_YAML}"}}\n',
    "good/t.scenario": f'spawn oar in world # {EVIL}\nshow oar\nexpect count oar in world == 2 # {EVIL}\n',
    "good/h.crn": f'theme t:\n  slot s -> @stone\nstruct h size=3x3\n  walls id="{EVIL}" mat_slot=s height=2\n',
    "bad/a.ks": f"@jump {EVIL}\n",
    "bad/b.ksc": f'jump("{EVIL}")\n{EVIL}\n',
    "bad/c.lattice": f'import "{EVIL}";\n',
    "bad/w.yaml": f'object_defs: {{"{IN_YAML}": {{}}}}\n',
    "bad/h.crn": f"struct h size=3x3\n  {EVIL}\n",
}
STORIES = [f"{folder}/{name}" for folder in ("good", "bad") for name in ("a.ks", "b.ksc", "c.lattice")]
BUILDINGS = ["good/h.crn", "bad/h.crn"]
TREES = ["good", "bad"]
# What is tried on each command. Any other gets every source, so a new command is covered without a row here.
RUNS = {
    "codexc build": ["good -o out", "bad -o out2"],
    "codexc dump": ["out/a.cxb", "out/c.cxb"],
    "codexc query": [f"out {it} --format {to}" for it in ("speakers", "assets") for to in ("table", "csv", "json")],
    "codexc show": ["good oar", f"good '{EVIL}'"],
    "codexc sim": ["good good/t.scenario --seeds 2"],
    "codexc explain": [f"'{EVIL}'"],
    "codexc lsp": [],
    "cairn compile": [f"{it} --edition java" for it in BUILDINGS],
}
TYPED = f"print v\nvars\nwhere\ncontinue\n0\nchoose 0\nspawn oar in world\nshow oar\n{EVIL}\nquit\n"


def at_terminal(command, folder):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen(
        shlex.split(command), stdin=subprocess.PIPE, stdout=theirs, stderr=theirs, cwd=folder, env=environment
    ) as program:
        os.close(theirs)
        try:
            program.stdin.write(TYPED.encode())
            program.stdin.close()
        except BrokenPipeError:
            pass
        shown = b""
        try:
            while piece := os.read(ours, 1 << 16):
                shown += piece
        except OSError:  # Linux ends a terminal's output with EIO
            pass
    os.close(ours)
    return shown.decode(errors="replace")


def commands_of(program):
    text = subprocess.run([program, "--help"], capture_output=True, encoding="utf-8", check=True).stdout
    return [f"{program} {name}" for name in re.findall(r"^  ([a-z-]+) +[A-Z]", text, flags=re.M)]


class EscapesTest(unittest.TestCase):
    def test_every_command(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in FILES.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        showed_it = set()
        for command in [*commands_of("codexc"), *commands_of("cairn"), "ks2op"]:
            for words in RUNS.get(command, BUILDINGS if command.startswith("cairn") else STORIES + TREES):
                shown = at_terminal(f"{command} {words}", folder)
                controls = re.findall(r"[\0-\010\013-\037\x7f-\x9f\u202e]", OUR_OWN.sub("", shown))
                self.assertEqual(controls, [], f"{command} {words}: {shown!r}")
                if "0;zq" in shown:
                    showed_it.add(command)
        tried = "build check debug dump graph ir lines play query test units verify".split()
        self.assertLessEqual({*(f"codexc {name}" for name in tried), "cairn check", "cairn parse", "ks2op"}, showed_it)


if __name__ == "__main__":
    unittest.main()
