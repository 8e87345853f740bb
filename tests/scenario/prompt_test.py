"""The prompt at a real terminal: completion, history and the keys that interrupt and end it."""

import fcntl
import os
import pty
import select
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

COVE = Path(__file__).resolve().parent / "cove"
ERASE_LINE, INTERRUPT, END, UP = "\x15", "\x03", "\x04", "\x1b[A"


class Terminal(unittest.TestCase):
    def start(self, *arguments, prompt="00:00> ", stdout=None):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        Path(folder.name, "tale.ksc").write_text("x = 41\nx += 1\nx = 0\n")
        self.ours, self.theirs = pty.openpty()
        self.addCleanup(os.close, self.ours)
        self.addCleanup(os.close, self.theirs)
        self.program = subprocess.Popen(
            ["codexc", *arguments],
            stdin=self.theirs,
            stdout=stdout or self.theirs,
            stderr=self.theirs,
            cwd=folder.name,
            env={**os.environ, "TERM": "xterm", "LC_ALL": "C", "NO_COLOR": "1"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.kill)
        return self.answer("", prompt)

    def await_reading(self):
        """The prompt shows just before the editor takes the terminal, and Ctrl-C or Ctrl-D would be lost between."""
        while Path(f"/proc/{self.program.pid}/stat").read_text().split()[2] in "RD":
            time.sleep(0.001)

    def answer(self, keys, *wanted):
        """Types, waits for each text in turn, and gives all that was shown."""
        self.await_reading()
        os.write(self.ours, keys.encode())
        seen, at = b"", 0
        for text in wanted:
            while text.encode() not in seen[at:]:
                self.assertTrue(select.select([self.ours], [], [], 20)[0], seen)
                seen += os.read(self.ours, 4096)
            at = seen.index(text.encode(), at) + len(text.encode())
        return seen.decode()

    def completed(self, typed):
        """What the line holds after a Tab. A stray word makes the prompt quote it back."""
        shown = self.answer(typed + "\t? ?\n", "error[", "^", "> ")
        return shown.split(" | ")[1].split("? ?")[0]

    def listed(self, typed):
        shown = self.answer(typed + "\t", "\n", "> " + typed)
        self.answer(ERASE_LINE + "\n", "\n", "> ")
        return shown.split("\n", 1)[1].split("\x1b")[0].split()

    def test_a_game_with_completion_and_history(self):
        self.assertIn("To play a game: `new castaway`", self.start("play", COVE))
        self.answer("ne\t\t\n", "explored 0 of 6", "> ")
        self.answer("do he\te\t\n", "15 min passed", "> ")
        self.answer(UP + "\n", "+ path to", "> ")
        self.answer("why cas\tw\t\n", "castaway.water = ", "> ")
        self.answer("expect took 15\n", "\nok", "> ")
        self.answer(END)
        self.assertEqual(self.program.wait(20), 0)

    def test_every_kind_of_word_completes(self):
        self.start("play", COVE)
        for line in ["spawn grove in world", "spawn castaway in grove", "save 朝", "save 朝露", "save 望月"]:
            self.answer(line + "\n", "\n", "> ")
        for typed, whole in {
            "spawn coc": "spawn coconut ",
            "spawn jar[": "spawn jar[content=rain] ",
            "spawn twig in gr": "spawn twig in grove ",
            "spawn twig in castaway/": "spawn twig in castaway/hand ",
            "craft ": "craft stick ",
            "craft stick ": "craft stick bound ",
            "find an": "find any ",
            "find ta": "find tag:",
            "find tag:li": "find tag:liquid ",
            "expect castaway.water stage p": "expect castaway.water stage parched ",
            "expect castaway.water !": "expect castaway.water != ",
            "expect refused des": "expect refused destroy ",
            "set world.sky @c": "set world.sky @castaway ",
            "help rec": "help recipes ",
            "load 望": "load 望月 ",
            "do nobody ": "do nobody ",
            "wait soon ": "wait soon ",
        }.items():
            self.assertEqual(self.completed(typed), whole)
        self.assertEqual(self.listed("spawn st"), ["stick", "stone"])
        self.assertEqual(self.listed("load "), ["望月", "朝", "朝露"])
        self.answer(END)
        self.assertEqual(self.program.wait(20), 1)

    def test_an_interrupt_drops_the_line_and_not_the_game(self):
        self.start("play", COVE)
        self.answer("wait 500", "wait 500")
        self.answer(INTERRUPT, "> ")
        self.answer("wait 5\n", "5 min passed; day 1, 00:05", "> ")
        self.answer("quit\n")
        self.assertEqual(self.program.wait(20), 0)

    def test_the_prompt_stays_out_of_redirected_output(self):
        self.start("play", COVE, stdout=subprocess.PIPE)
        self.answer("wait 5\n", "00:05> ")
        self.answer(END)
        self.assertEqual(self.program.communicate(timeout=20)[0], b"5 min passed; day 1, 00:05\n")

    def test_the_debugger_has_the_same_editor(self):
        self.start("debug", "tale.ksc", prompt="(debug) ")
        self.answer("\tstep\n", "x += 1", "(debug) ")
        self.answer(UP + "\n", "x = 0", "(debug) ")
        self.answer("quit\n")
        self.assertEqual(self.program.wait(20), 0)


if __name__ == "__main__":
    unittest.main()
