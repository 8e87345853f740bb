"""A program at a pseudo-terminal."""

import os
import pty
import re
import select
import termios
import time

LOCAL_MODES = 3
CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Terminal:
    def __init__(self, command, folder):
        self.shown, self.seen = b"", 0
        self.process, self.line = pty.fork()
        if not self.process:
            termios.tcsetwinsize(0, (50, 160))
            os.chdir(folder)
            os.execvpe(command[0], command, {**os.environ, "TERM": "xterm", "NO_COLOR": "", "LANGUAGE": "en"})

    def text(self):
        """What was shown, without codes and white space: Wine's console moves the cursor in place of spaces."""
        return "".join(CODE.sub("", self.shown.decode(errors="ignore")).split())

    def read(self, deadline):
        assert select.select([self.line], [], [], max(deadline - time.monotonic(), 0))[0], self.shown
        try:
            self.shown += os.read(self.line, 65536)
        except OSError:
            return False
        return True

    def wait_for(self, wanted):
        wanted, deadline = "".join(wanted.split()), time.monotonic() + 120
        while (at := self.text().find(wanted, self.seen)) < 0:
            assert self.read(deadline), (wanted, self.shown)
        self.seen = at + len(wanted)

    def wait_for_prompt(self):
        """Waits for a world's prompt, and then until the keys go to its editor: the kernel would edit earlier ones."""
        self.wait_for(":00>")
        deadline = time.monotonic() + 120
        while termios.tcgetattr(self.line)[LOCAL_MODES] & termios.ICANON:
            assert time.monotonic() < deadline, self.shown
            time.sleep(0.05)

    def type(self, keys):
        os.write(self.line, keys.encode())

    def status(self):
        deadline = time.monotonic() + 120
        while not (ended := os.waitpid(self.process, os.WNOHANG))[0]:
            assert time.monotonic() < deadline, self.shown
            time.sleep(0.05)
        os.close(self.line)
        return os.waitstatus_to_exitcode(ended[1])
