"""From an edit to its diagnostics, and the server's memory over 10,000 edits."""

import re
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent))
from worldcodex import checked_world  # noqa: E402


def resident_mib(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def edited_world(bench):
    checked_world(bench, bench.scratch / "world", 1)
    return bench.scratch / "world"


def run(bench):
    sys.path.insert(0, str(bench.root / "tests/lsp"))
    from client import Client

    folder = bench.workload(edited_world)
    name = max(folder.glob("*.yaml"), key=lambda path: path.stat().st_size).name
    client = Client(folder)
    client.open(name, "\n" + (folder / name).read_text(encoding="utf-8"))
    assert client.errors(name) == []
    waits, memory = [], []
    for n in range(10000):
        start = time.perf_counter()
        client.edit(name, 0, 0, 99, "" if n % 2 else "trats: {}")
        while client.receive()["params"]["uri"] != client.uri(name):
            pass
        waits.append(time.perf_counter() - start)
        assert any(found["severity"] == 1 for found in client.diagnostics[client.uri(name)]) != bool(n % 2)
        if n in (99, 9999):
            memory.append(resident_mib(client.server))
    client.stop()
    print(
        f"lsp, an edit to its diagnostics on {folder.name}: median {statistics.median(waits) * 1000:.1f} ms "
        f"(target 20); {memory[0]:.1f} MiB after 100 edits, {memory[1]:.1f} MiB after 10,000",
        flush=True,
    )
