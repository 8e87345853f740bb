"""Writes NBT from ints, strings, lists and dicts, for the tests of the readers. Bedrock's has the byte order `<`."""

import struct


def text(value, order=">"):
    return struct.pack(order + "H", len(value)) + value.encode()


def payload(value, order):
    if isinstance(value, int):
        return 3, struct.pack(order + "i", value)
    if isinstance(value, str):
        return 8, text(value, order)
    if isinstance(value, list):
        items = [payload(it, order) for it in value]
        return 9, struct.pack(order + "bi", items[0][0] if items else 0, len(items)) + b"".join(it for _, it in items)
    tags = [(key, *payload(it, order)) for key, it in value.items()]
    return 10, b"".join(bytes([kind]) + text(key, order) + data for key, kind, data in tags) + b"\0"


def nbt(root, order=">"):
    return b"\n\0\0" + payload(root, order)[1]


def structure(palette, **changes):
    blocks = [{"pos": [i, 0, 0], "state": i} for i in range(len(palette))]
    return nbt({"size": [len(palette), 1, 1], "palette": palette, "blocks": blocks, "DataVersion": 1631, **changes})
