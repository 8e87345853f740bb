"""The language server, through its protocol."""

import tempfile
import unittest
from pathlib import Path

from client import Client

TRAITS = "traits:\n  burning:\n    props:\n      fuel: {value: 3}\n"
LAMP = "object_defs:\n  lamp:\n    traits: [burning]\n"


class ServerTest(unittest.TestCase):
    def start(self, files, **initialize):
        scratch = tempfile.TemporaryDirectory(prefix="灯台 ")
        self.addCleanup(scratch.cleanup)
        for name, text in files.items():
            Path(scratch.name, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch.name, name).write_text(text, encoding="utf-8")
        client = Client(scratch.name, **initialize)
        self.addCleanup(lambda: self.assertEqual(client.stop(), 0))
        return client

    def test_an_edit_in_one_file_of_a_world_updates_the_others(self):
        client = self.start({"traits.yaml": TRAITS, "lamp.yaml": LAMP, "ci.yml": "jobs:\n  build: {}\n"})
        client.open("traits.yaml")
        client.open("ci.yml")
        client.edit("traits.yaml", 1, 2, 9, "burnt")
        self.assertEqual(client.errors("lamp.yaml"), [("E_UNKNOWN_TRAIT", 2, 13)])
        client.tell("textDocument/didClose", textDocument={"uri": client.uri("traits.yaml")})
        self.assertEqual(client.errors("lamp.yaml"), [])
        self.assertNotIn(client.uri("ci.yml"), client.diagnostics)

    def test_the_editor_is_asked_to_watch_the_files_beside_a_story(self):
        watching = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
        client = self.start({}, capabilities=watching)
        [registration] = client.receive()["params"]["registrations"]
        patterns = {watcher["globPattern"] for watcher in registration["registerOptions"]["watchers"]}
        self.assertLessEqual({"**/*.ks", "**/*.csv", "**/{assets,characters,work}.json"}, patterns)

    def test_messages_follow_the_editors_locale(self):
        client = self.start({"lamp.yaml": LAMP}, locale="ja-JP")
        client.open("lamp.yaml")
        client.errors("lamp.yaml")
        self.assertEqual(client.diagnostics[client.uri("lamp.yaml")][0]["message"], "トレイト `burning` はありません")

    def test_the_setting_divides_worlds(self):
        files = {"a/all.yaml": TRAITS + LAMP, "b/all.yaml": TRAITS + LAMP}
        client = self.start(files)
        client.open("b/all.yaml")
        self.assertIn(("E_DUPLICATE_DEF", 1, 2), client.errors("b/all.yaml"))
        client.tell("workspace/didChangeConfiguration", settings={"codexc": {"worlds": ["a", "b"]}})
        self.assertEqual(client.errors("b/all.yaml"), [])

    def test_columns_follow_the_encoding_in_a_file_that_is_not_saved(self):
        for encoding, column in (("utf-16", 15), ("utf-32", 14), ("utf-8", 19)):
            client = self.start({}, capabilities={"general": {"positionEncodings": [encoding]}})
            self.assertEqual(client.capabilities["positionEncoding"], encoding)
            client.open("新しい.ksc", 'oil = 1\r\nsaid = "灯😀" + oyl\r\n')
            self.assertEqual(client.errors("新しい.ksc"), [("E_UNKNOWN_VARIABLE", 1, column)])
            client.edit("新しい.ksc", 1, column, column + 3, "oil")
            self.assertEqual(client.errors("新しい.ksc"), [])

    def test_definition_references_and_rename_cross_files(self):
        client = self.start({"traits.yaml": TRAITS + "  wet: {}\n", "lamp.yaml": LAMP})
        client.open("lamp.yaml")
        [place] = client.at("definition", "lamp.yaml", 2, 15)
        self.assertEqual(
            (place["uri"], place["range"]["start"]), (client.uri("traits.yaml"), {"line": 1, "character": 2})
        )
        self.assertEqual(len(client.at("references", "lamp.yaml", 2, 15, context={"includeDeclaration": False})), 1)
        changes = client.at("rename", "lamp.yaml", 2, 15, newName="alight")["changes"]
        self.assertEqual(set(changes), {client.uri("traits.yaml"), client.uri("lamp.yaml")})
        for name in ("wet", "Not a name"):
            self.assertEqual(client.at("rename", "lamp.yaml", 2, 15, newName=name)["code"], -32803)
        self.assertEqual([s["name"] for s in client.ask("workspace/symbol", query="BURN")], ["burning"])

    def test_an_imported_file_is_checked_with_its_story(self):
        client = self.start(
            {
                "main.lattice": 'import "parts/end.lattice";\nstory s (entry: a);\n'
                "scene one { block a { next -> b; } }\n",
                "parts/end.lattice": "scene two { block b { end; } }\n",
            }
        )
        client.open("parts/end.lattice")
        self.assertEqual(client.errors("parts/end.lattice"), [])
        client.edit("parts/end.lattice", 0, 18, 19, "c")
        self.assertEqual(client.errors("main.lattice"), [("E_UNKNOWN_BLOCK", 2, 30)])

    def test_a_rename_in_a_shared_file_reaches_every_story_that_imports_it(self):
        story = 'import "end.lattice";\nstory %s (entry: a);\nscene start { block a { next -> last; } }\n'
        files = {"a.lattice": story % "one", "b.lattice": story % "two"}
        client = self.start({**files, "end.lattice": "scene finish { block last { end; } }\n"})
        client.open("end.lattice")
        self.assertEqual(client.errors("end.lattice"), [])
        self.assertEqual(client.at("prepareRename", "end.lattice", 0, 22)["placeholder"], "last")
        self.assertIsNone(client.at("prepareRename", "end.lattice", 0, 1))
        changes = client.at("rename", "end.lattice", 0, 22, newName="dawn")["changes"]
        self.assertEqual(set(changes), {client.uri(name) for name in [*files, "end.lattice"]})

    def test_folders_come_and_go(self):
        client = self.start({"a/traits.yaml": TRAITS, "b/lamp.yaml": LAMP})
        client.open("b/lamp.yaml")
        inner = [{"uri": client.uri("b"), "name": "b"}]
        client.tell("workspace/didChangeWorkspaceFolders", event={"added": inner, "removed": []})
        self.assertEqual(client.errors("b/lamp.yaml"), [("E_UNKNOWN_TRAIT", 2, 13)])
        client.tell("workspace/didChangeWorkspaceFolders", event={"added": [], "removed": inner})
        self.assertEqual(client.errors("b/lamp.yaml"), [])

    def test_a_change_on_the_disk_or_of_the_whole_text_is_seen(self):
        client = self.start({"lamp.yaml": LAMP})
        client.open("lamp.yaml")
        self.assertEqual(client.errors("lamp.yaml"), [("E_UNKNOWN_TRAIT", 2, 13)])
        (client.folder / "traits.yaml").write_text(TRAITS, encoding="utf-8")
        client.tell("workspace/didChangeWatchedFiles", changes=[{"uri": client.uri("traits.yaml"), "type": 1}])
        self.assertEqual(client.errors("lamp.yaml"), [])
        document = {"uri": client.uri("lamp.yaml"), "version": 2}
        client.tell(
            "textDocument/didChange", textDocument=document, contentChanges=[{"text": "\n" + LAMP + "    x: 1"}]
        )
        self.assertEqual(client.errors("lamp.yaml"), [("E_UNKNOWN_KEY", 4, 4)])

    def test_completion_works_on_a_half_typed_line(self):
        client = self.start({"traits.yaml": TRAITS})
        for name, text, wanted in (
            ("a.yaml", "object_defs:\n  lamp:\n    traits: [bur", "burning"),
            ("b.yaml", "object_defs:\n  wick:\n    sing", "singleton"),
            ("a.ks", "@bg", "bgm"),
            ("a.ksc", "wait(1)\nch_", "ch_hide"),
            ("a.crn", "struct hut size=3x3\n  walls hei", "height"),
            ("b.crn", "theme t:\n  slot a -> @oak_pl", "oak_planks"),
        ):
            client.open(name, text)
            items = client.at("completion", name, text.count("\n"), len(text.split("\n")[-1]))
            self.assertIn(wanted, [item["label"].strip("@=") for item in items], name)
            client.tell("textDocument/didClose", textDocument={"uri": client.uri(name)})

    def test_hover_shows_a_merged_type_and_a_variables_type(self):
        client = self.start({"traits.yaml": TRAITS, "lamp.yaml": LAMP, "a.ksc": "oil = 1\n"})
        client.open("lamp.yaml")
        client.open("a.ksc")
        self.assertIn("fuel", client.at("hover", "lamp.yaml", 1, 3)["contents"]["value"])
        self.assertIn("number", client.at("hover", "a.ksc", 0, 1)["contents"]["value"])

    def test_bad_messages_get_errors_and_the_server_lives(self):
        client = self.start({})
        for body, code in (
            (b"{", -32700),
            (b"[]", -32600),
            (b'{"id": 1}', -32600),
            (b'{"id": 1, "method": "x"}', -32601),
            (b'{"id": 1, "method": "textDocument/hover", "params": 3}', -32602),
        ):
            client.send(body)
            self.assertEqual(client.response()["code"], code)
        client.server.stdin.write(b"Content-Length: many\r\n\r\n{}")
        client.send(b'{"id": 7, "method": "workspace/symbol", "params": {"query": ""}}')
        self.assertEqual([client.response()["code"], client.response()], [-32700, []])


if __name__ == "__main__":
    unittest.main()
