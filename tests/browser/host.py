"""A plain static host for the site, which can be taken down."""

import functools
import http.server
import threading
from contextlib import contextmanager

from linnet_cli import build_site

site_files = functools.cache(build_site)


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


@contextmanager
def hosting_site(root):
    """Not at the host's root. `folder` has its files."""
    folder = root / "class" / "pairs"
    folder.mkdir(parents=True)
    for name, content in site_files().items():
        (folder / name).write_bytes(content)
    with serving(root, "class/pairs/") as server:
        server.folder = folder
        yield server
