"""Writes Java's NBT from ints, strings, lists and dicts, for the tests of the readers."""

import struct


def text(value):
    return struct.pack(">H", len(value)) + value.encode()


def payload(value):
    if isinstance(value, int):
        return 3, struct.pack(">i", value)
    if isinstance(value, str):
        return 8, text(value)
    if isinstance(value, list):
        items = [payload(it) for it in value]
        return 9, struct.pack(">bi", items[0][0] if items else 0, len(items)) + b"".join(it for _, it in items)
    tags = [(key, *payload(it)) for key, it in value.items()]
    return 10, b"".join(bytes([kind]) + text(key) + data for key, kind, data in tags) + b"\0"


def nbt(root):
    return b"\n\0\0" + payload(root)[1]


def structure(palette, **changes):
    blocks = [{"pos": [i, 0, 0], "state": i} for i in range(len(palette))]
    return nbt({"size": [len(palette), 1, 1], "palette": palette, "blocks": blocks, "DataVersion": 1631, **changes})
