"""The cap on memory and processor time under which the tests of limits run the programs."""

import os
import resource

SANITIZED = "-fsanitize" in os.environ.get("CFLAGS", "")


def capped(seconds):
    """A `preexec_fn` that allows 1 GiB and that much time. Under a sanitizer it allows six times as long, and any
    memory, because AddressSanitizer reserves terabytes of address space."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds * (6 if SANITIZED else 1),) * 2)
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    return cap
