"""A plain static host for the site, which can be taken down."""

import functools
import http.server
import threading
from contextlib import contextmanager


class Quiet(http.server.SimpleHTTPRequestHandler):
    def handle(self):
        if not self.server.is_down:
            super().handle()

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(root, path=""):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=root))
    server.is_down, server.address = False, f"http://127.0.0.1:{server.server_port}/{path}"
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
