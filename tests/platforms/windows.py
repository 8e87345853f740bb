"""Test an unpacked archive for Windows under Wine, where the drive Z: is the root of this machine's files."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from urllib.parse import quote

from common import ARCHIVE, ROOT, InJapaneseFolder, compile_c
from terminal import Terminal

sys.path.append(str(ROOT / "tests/lsp"))
from client import Client  # noqa: E402

TARGET = "x86_64-windows-gnu"
HUT = "theme t:\n  slot wall -> @stone\nstruct hut size=3x3\n  walls mat_slot=wall height=2\n"
SCRIPT = "#澪\nおはよう。@l\n"


def spelt(path):
    return "z:" + str(path).replace("/", "\\")


class Paths(InJapaneseFolder):
    def test_backslashes_and_drives_lead_to_new_folders(self):
        self.write("物語/朝.ks", SCRIPT)
        self.call("codexc", "build", ".\\物語\\", "-o", "出力\\a\\b")
        self.call("codexc", "build", spelt(self.folder / "物語"), "--out=" + spelt(self.folder / "新/c"))
        self.call("codexc", "build", "Z:物語", "-o", "\\\\?\\" + spelt(self.folder / "d"))
        images = {(self.folder / out / "朝.cxb").read_bytes() for out in ("出力/a/b", "新/c", "d")}
        self.assertEqual(len(images), 1)

    def test_a_second_build_finds_nothing_changed(self):
        self.copy_example("buildings")
        self.call("codexc", "build", "buildings", "-o", "out")
        self.assertIn(" 0 built", self.call("codexc", "build", "BUILDINGS\\.", "-o", "OUT"))

    def test_a_missing_drive_is_an_error(self):
        self.write("a.ks", SCRIPT)
        self.assertIn("cannot write `Q:/out/", self.call("codexc", "build", "a.ks", "-o", "q:\\out", status=1))

    def test_paths_may_pass_260_characters(self):
        deep = "/".join(["long-name-" * 5] * 6)
        self.write(f"in/{deep}/a.ks", SCRIPT)
        self.call("codexc", "build", "in", "-o", "out")
        self.assertTrue((self.folder / "out" / deep / "a.cxb").exists())

    def test_diagnostics_name_files_with_slashes_and_lines_end_plainly(self):
        self.write("章/一.ks", "@jump どこか\n")
        said = self.call("codexc", "check", spelt(self.folder / "章"), "--format", "json", status=1)
        self.assertEqual(json.loads(said)[0]["file"], f"Z:{self.folder}/章/一.ks")
        self.assertNotIn("\r", said)
        sarif = self.call("codexc", "check", spelt(self.folder / "章"), "--format", "sarif", status=1)
        self.assertIn("file:///Z:" + quote(f"{self.folder}/章/一.ks"), sarif)

    def test_wildcards_are_expanded_in_operands_only(self):
        for name in ("in/a.ks", "in/B.KS", "in/c.ks"):
            self.write(name, SCRIPT)
        self.write("in/old/d.ks", "@jump nowhere\n")
        self.assertIn(" 3 built", self.call("codexc", "build", "in\\*.ks", "-o", "out"))
        self.call("codexc", "check", "in", "--exclude", "old\\*.ks")

    def test_a_backslash_in_a_source_fails_as_it_does_elsewhere(self):
        self.write("parts/more.lattice", "")
        self.write("main.lattice", 'import "parts\\\\more.lattice";\n')
        self.assertIn("uses `/`", self.call("codexc", "check", "main.lattice", status=1))

    def test_saves_of_a_world(self):
        self.copy_example("world")
        for typed in (b"new keeper\r\nsave one\r\n", b"load one\r\n"):
            saves = spelt(self.folder / "記録.db")
            self.finish(self.start("codexc", "play", "world", "--saves", saves, stdin=subprocess.PIPE), typed=typed)
        self.assertTrue((self.folder / "記録.db").exists())

    def test_output_to_nul(self):
        self.write("a.ks", SCRIPT)
        self.call("ks2op", "a.ks", "-o", "NUL")
        self.assertEqual(os.listdir(self.folder), ["a.ks"])


class Case(InJapaneseFolder):
    def test_outputs_that_differ_only_in_case_collide(self):
        self.write("in/Été.ks", SCRIPT)
        self.call("codexc", "build", "in", "-o", "out")
        self.write("in/été.ksc", "#Mio\nGood morning.\n#\n")
        said = self.call("codexc", "build", "in", "-o", "out", status=1)
        self.assertIn("E_OUTPUT_NAME_COLLISION", said)
        self.assertIn("upper from lower case", said)

    def test_an_output_follows_its_source_to_another_case(self):
        self.write("in/Intro.ks", SCRIPT)
        self.call("codexc", "build", "in", "-o", "out")
        (self.folder / "in/Intro.ks").rename(self.folder / "in/intro.ks")
        self.call("codexc", "build", "in", "-o", "out")
        self.assertEqual([path.name for path in self.folder.glob("out/*.cxb")], ["intro.cxb"])

    def test_a_source_is_spared_in_any_spelling(self):
        self.write("hut.txt", HUT)
        self.call("cairn", "render", "hut.txt", "-o", spelt(self.folder / "HUT.TXT").upper(), status=2)
        self.assertEqual((self.folder / "hut.txt").read_text(), HUT)

    def test_two_new_files_are_seen_to_be_one(self):
        self.write("hut.crn", HUT)
        said = self.call("cairn", "compile", "hut.crn", "--edition", "java", "--lock", "HUT.NBT", status=1)
        self.assertIn("would overwrite", said)

    def test_a_file_imported_in_two_spellings_is_read_once(self):
        self.write("hut.crn", HUT.replace("struct", "def"))
        self.write("main.crn", '@cairn 2026.11\n@import "hut.crn"\n@import "HUT.crn"\n')
        self.call("codexc", "check", "main.crn", "--language", "latest")


class Editor(InJapaneseFolder):
    def connect(self, spell):
        self.copy_example("world")
        client = Client(self.folder, spell=spell)
        self.addCleanup(client.stop)
        return client

    def check_world(self, client, name):
        text = (self.folder / "world/island.yaml").read_text(encoding="utf-8")
        client.open(name, text)
        self.assertEqual(client.errors(name), [])
        symbols = client.ask("workspace/symbol", query="keeper")
        self.assertRegex(symbols[0]["location"]["uri"], "^" + re.escape("file:///Z:" + quote(f"{self.folder}/world/")))
        client.edit(name, 0, 0, 0, "nonsense: 1\n")
        self.assertEqual(len(client.errors(name)), 1)

    def test_uris_as_vs_code_writes_them(self):
        self.check_world(self.connect(lambda path: "file:///z%3A" + quote(str(path))), "world/island.yaml")

    def test_a_document_in_another_case_is_the_file_on_the_disk(self):
        self.check_world(self.connect(lambda path: "file:///Z:" + quote(str(path))), "WORLD/Island.yaml")


class Sharing(InJapaneseFolder):
    def test_builds_into_one_folder_take_turns(self):
        self.copy_example("buildings")
        builds = [self.start("codexc", "build", "buildings", "-o", out) for out in ("out", "OUT", ".\\out\\", "out")]
        self.assertEqual(sum(" 0 built" in self.finish(build) for build in builds), 3)

    def test_a_file_that_is_open_elsewhere_leaves_all_as_it_was(self):
        compile_c(TARGET, ROOT / "tests/platforms/windows/hold.c", self.folder / "hold.exe")
        for name in "ab":
            self.write(f"in/{name}.ks", SCRIPT)
        self.call("codexc", "build", "in", "-o", "out")
        before = {path.name: path.read_bytes() for path in self.folder.glob("out/*")}
        for name in "ab":
            self.write(f"in/{name}.ks", SCRIPT * 2)
        holder = self.start("wine", "hold.exe", "out/b.cxb", stdin=subprocess.PIPE)
        self.assertEqual(holder.stdout.readline().strip(), b"held")
        said = self.call("codexc", "build", "in", "-o", "out", status=1)
        self.assertIn("cannot write `out/b.cxb`: another program has it open", said)
        self.assertEqual({path.name: path.read_bytes() for path in self.folder.glob("out/*")}, before)
        self.finish(holder)
        self.assertIn(" 2 built", self.call("codexc", "build", "in", "-o", "out"))

    def test_what_a_killed_build_left_is_swept(self):
        self.write("a.ks", SCRIPT)
        self.write("out/.codexc-999996-0-0.tmp", "")
        self.call("codexc", "build", "a.ks", "-o", "out")
        self.assertEqual(list(self.folder.glob("out/.*")), [])

    def test_watching_sees_a_save(self):
        self.write("in/a.ks", SCRIPT)
        terminal = Terminal(["codexc", "build", "in", "-o", "out", "--watch"], self.folder)
        terminal.wait_for("watching for changes")
        self.write("in/b.ks", SCRIPT)
        terminal.wait_for("1 built, 1 unchanged")
        terminal.type("\x03")
        terminal.status()

    def test_a_closed_pipe_ends_the_output_quietly(self):
        self.write("a.ks", SCRIPT * 5000)
        with self.start("ks2op", "a.ks", stderr=subprocess.PIPE) as process:
            process.stdout.read(1)
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", 0))


class Console(InJapaneseFolder):
    def test_japanese_and_colour(self):
        self.write("章.ks", "@jump どこか\n")
        terminal = Terminal(["codexc", "check", "章.ks", "--messages", "ja"], self.folder)
        for piece in ("章.ks:1", "ラベル `どこか`", "エラー 1 件"):
            terminal.wait_for(piece)
        self.assertRegex(terminal.shown.decode(), "\033\\[91m(\033\\[[0-9;?]*[A-Za-z])*error")
        self.assertNotIn("[1;31m", terminal.shown.decode())
        self.assertEqual(terminal.status(), 1)

    def test_the_prompt_has_the_consoles_editing_and_history(self):
        self.copy_example("world")
        terminal = Terminal(["codexc", "play", "world"], self.folder)
        terminal.wait_for("`quit` leaves")
        for keys, answer in [("spawn 灯台だ\x7f\r", "`灯台`"), ("\033[A守\r", "`灯台守`")]:
            terminal.wait_for_prompt()
            terminal.type(keys)
            terminal.wait_for(answer)
        terminal.wait_for_prompt()
        terminal.type("quit\r")
        self.assertEqual(terminal.status(), 1)  # as there is no such type

    def test_ctrl_c_at_the_prompt_does_not_end_the_game(self):
        self.copy_example("world")
        terminal = Terminal(["codexc", "play", "world"], self.folder)
        terminal.wait_for_prompt()
        terminal.type("#")
        terminal.wait_for("#")
        terminal.type("\x03")
        time.sleep(1)  # for the handler, which has a thread of its own. Unlike Windows, Wine goes on reading the line
        terminal.type("\r")
        terminal.wait_for_prompt()
        terminal.type("quit\r")
        self.assertEqual(terminal.status(), 0)

    def test_ctrl_c_stops_a_story_and_says_where(self):
        self.write("main.ks", "The night goes on.@p\n" * 400 + "*night\n@jump night\n")
        terminal = Terminal(["sh", "-c", "exec codexc play main.ks < /dev/null"], self.folder)
        terminal.wait_for("goes on")
        terminal.type("\x03")
        terminal.wait_for("stopped by Ctrl-C at main.ks:")
        self.assertEqual(terminal.status(), 130)

    def test_messages_follow_the_language_of_windows(self):
        # Wine takes that language from LC_ALL, which codexc must then not see.
        command = f"set LC_ALL=& set LANG=& set LANGUAGE=& {spelt(ARCHIVE / 'bin/codexc.exe')} check nothing"
        japanese = {**os.environ, "LC_ALL": "ja_JP.UTF-8"}
        self.assertIn("は存在しません", self.call("wine", "cmd", "/c", command, status=2, cwd="/", env=japanese))


class Runtime(InJapaneseFolder):
    def test_a_game_links_either_runtime(self):
        source = ARCHIVE / "examples/embed/day.c"
        compile_c(TARGET, source, self.folder / "static.exe", ARCHIVE / "lib/libcodexrt.a")
        day = self.play_a_day("wine", "static.exe")
        self.assertIn("+ keeper", day)
        compile_c(TARGET, source, self.folder / "shared.exe", ARCHIVE / "lib/codexrt.lib")
        shutil.copy(ARCHIVE / "lib/codexrt.dll", self.folder)
        self.assertEqual(self.play_a_day("wine", "shared.exe"), day)


unittest.main()
