"""A small client of `codexc lsp`, for the tests and the benchmark."""

import json
import subprocess
from pathlib import Path


class Client:
    def __init__(self, folder, spell=Path.as_uri, **initialize):
        self.spell = spell
        self.folder = Path(folder)
        self.server = subprocess.Popen(["codexc", "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.diagnostics = {}
        self.count = 0
        self.capabilities = self.ask("initialize", rootUri=spell(self.folder), **initialize)["capabilities"]
        self.tell("initialized")

    def uri(self, name):
        return self.spell(self.folder / name)

    def send(self, body):
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self):
        length = int(self.server.stdout.readline().split(b":")[1])
        self.server.stdout.readline()
        message = json.loads(self.server.stdout.read(length))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def response(self):
        while "method" in (message := self.receive()):
            pass
        return message["result"] if "result" in message else message["error"]

    def tell(self, method, **params):
        self.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode())

    def ask(self, method, **params):
        self.count += 1
        self.send(json.dumps({"jsonrpc": "2.0", "id": self.count, "method": method, "params": params}).encode())
        return self.response()

    def at(self, method, name, line, character, **params):
        position = {"line": line, "character": character}
        return self.ask(f"textDocument/{method}", textDocument={"uri": self.uri(name)}, position=position, **params)

    def open(self, name, text=None):
        text = (self.folder / name).read_text(encoding="utf-8") if text is None else text
        self.tell("textDocument/didOpen", textDocument={"uri": self.uri(name), "version": 1, "text": text})

    def edit(self, name, line, start, end, text):
        span = {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}
        self.tell(
            "textDocument/didChange",
            textDocument={"uri": self.uri(name), "version": 2},
            contentChanges=[{"range": span, "text": text}],
        )

    def errors(self, name):
        """The file's errors, once the server has caught up: each as its code, line and column."""
        self.ask("textDocument/documentSymbol", textDocument={"uri": self.uri(name)})
        found = self.diagnostics.get(self.uri(name), [])
        return [(d["code"], *d["range"]["start"].values()) for d in found if d["severity"] == 1]

    def stop(self):
        self.ask("shutdown")
        self.tell("exit")
        self.server.communicate()
        return self.server.returncode
