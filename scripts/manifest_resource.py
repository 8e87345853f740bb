#!/usr/bin/env python3
"""Wrap the manifest on standard input as a Windows resource file, for the linker.

`zig rc` would do the same, but first spends minutes compiling itself.
"""
import struct
import sys

HEADER_SIZE = 32
BY_NUMBER = 0xFFFF
RT_MANIFEST = 24
PROGRAM_MANIFEST = 1


def resource(kind: int, name: int, data: bytes) -> bytes:
    """A RESOURCEHEADER with no version, flags or language, and then the data."""
    header = struct.pack("<IIHHHH16x", len(data), HEADER_SIZE, BY_NUMBER, kind, BY_NUMBER, name)
    return header + data + bytes(-len(data) % 4)


if __name__ == "__main__":
    # An empty first resource marks the format.
    sys.stdout.buffer.write(resource(0, 0, b"") + resource(RT_MANIFEST, PROGRAM_MANIFEST, sys.stdin.buffer.read()))
