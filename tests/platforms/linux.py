"""Test an unpacked archive for Linux: its prompt, which has no ncurses behind it, and its runtime libraries."""

import platform
import re
import unittest

from common import ARCHIVE, InJapaneseFolder, compile_c
from terminal import Terminal

PROCESSOR = "aarch64" if ARCHIVE.name.endswith("arm64") else "x86_64"


class Archive(InJapaneseFolder):
    def test_the_programs_are_static(self):
        for program in ARCHIVE.glob("bin/*"):
            self.assertNotIn("INTERP", self.call("readelf", "--program-headers", program))

    def test_the_prompt_edits_and_completes(self):
        self.copy_example("world")
        terminal = Terminal(["codexc", "play", "world"], self.folder)
        terminal.wait_for("Tab completes them")
        terminal.wait_for_prompt()
        terminal.type("sp\t灯台だ\033[D\033[3~\r")
        terminal.wait_for("`灯台`")
        terminal.wait_for_prompt()
        terminal.type("\033[A守\r")
        terminal.wait_for("`灯台守`")
        terminal.wait_for_prompt()
        terminal.type("quit\r")
        self.assertEqual(terminal.status(), 1)  # as there is no such type

    def test_the_shared_runtime_exports_its_header(self):
        symbols = self.call("readelf", "--dyn-syms", "--wide", ARCHIVE / "lib/libcodexrt.so")
        exported = set(re.findall(r"(?:GLOBAL|WEAK) +\w+ +\d+ (\w+)", symbols))
        header = (ARCHIVE / "include/codexrt.h").read_text(encoding="utf-8")
        self.assertEqual(exported, set(re.findall(r"^\w.*?\b(codex_\w+)\(", header, re.M)))

    def test_a_game_links_either_runtime(self):
        for library in ("libcodexrt.a", "libcodexrt.so"):
            source, flags = ARCHIVE / "examples/embed/day.c", (ARCHIVE / "lib" / library, f"-Wl,-rpath,{ARCHIVE}/lib")
            compile_c(f"{PROCESSOR}-linux-gnu.2.17", source, self.folder / library, *flags)
        # qemu would need a glibc for the other processor.
        if PROCESSOR == platform.machine():
            self.assertIn("+ keeper", self.play_a_day("./libcodexrt.a"))
            self.assertIn("+ keeper", self.play_a_day("./libcodexrt.so"))


unittest.main()
