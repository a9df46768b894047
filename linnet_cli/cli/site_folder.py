"""Writes the site into a folder that may hold other things, replacing only what Linnet wrote there."""

import hashlib
import re
from pathlib import Path

from linnet_cli.cli.output import write_whole
from linnet_cli.errors import LinnetError

RECORD = ".linnet-site"  # A digest of each file that Linnet has written there, one to a line.
# Linnet 1.2 kept no record. Its pages and scripts carry the worker's stamp, and these are its other files.
STAMP = re.compile(rb'const VERSION="([0-9a-f]{12})",GROUPS=')
UNSTAMPED_IN_1_2 = """
    18677718e93b1869 855229c668b9112c d09f6bb22288a8ad 4f1cbfe481d32f9c a74fb54a5823d187 6d3ec51b25376df2
    42e46ae5c02131ca 30bc6fe70fc90971 039f515ef97954d3 63c18e754f791f6b 2b9906047b46f73a 9a3b5f861109676e
"""


def check_site_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise LinnetError(f"{folder} is a file. Name a folder, such as -o public")


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Nothing is written unless all of it may be."""
    present = {name: _content(folder / name) for name in files if (folder / name).exists()}
    known = {*_content(folder / RECORD).decode(errors="replace").split(), *map(_digest, files.values())}
    recorded = (folder / RECORD).exists()
    others = [
        name
        for name, content in present.items()
        if _digest(content) not in known and (recorded or not _is_from_1_2(content, present.get("worker.js", b"")))
    ]
    if others:
        raise LinnetError(
            f"{folder} has files that are not Linnet's, or have been changed, and would be overwritten: "
            f"{', '.join(others)}. Move them away, or name a folder of its own."
        )
    # First, and with the old files too, so that a run which is cut short can be repeated.
    digests = sorted(set(map(_digest, [*present.values(), *files.values()])))
    write_whole(folder / RECORD, "".join(digest + "\n" for digest in digests).encode())
    for name, content in files.items():
        write_whole(folder / name, content)


def _is_from_1_2(content: bytes, worker: bytes) -> bool:
    stamp = STAMP.match(worker)
    is_stamped = stamp is not None and (stamp[1] in content or b'data-edition="maker"' in content)
    return is_stamped or _digest(content) in UNSTAMPED_IN_1_2.split()


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _digest(content: bytes) -> str:
    """Git may have changed the ends of its lines."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
