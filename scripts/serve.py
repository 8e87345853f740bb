"""Serves a folder to this machine alone, and prints its address."""

import argparse
import contextlib
import functools
import threading
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # Otherwise a browser may mix the files of two builds.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--port", type=int, default=0, help="by default, any that is free")
    parser.add_argument("--open", action="store_true", help="open the address in a browser")
    options = parser.parse_args()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", options.port), functools.partial(Handler, directory=options.folder))
    except OSError as error:
        parser.exit(1, f"error: port {options.port}: {error.strerror}; `make serve PORT=N` takes another\n")
    address = f"http://localhost:{server.server_port}/"
    print(address, flush=True)
    if options.open:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
