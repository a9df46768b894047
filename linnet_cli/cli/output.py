"""Writes a file whole or not at all."""

import os
import shutil
import webbrowser
from pathlib import Path

from linnet_cli.errors import LinnetError

STANDARD_OUTPUT = "-"
STANDARD_INPUT = Path("/dev/stdin")


def check_destination(name: str, opens: bool, inputs: list[Path]) -> None:
    """Fail before the slow work, where the fault can be seen in advance."""
    path = Path(name)
    if name == STANDARD_OUTPUT:
        if opens:
            raise LinnetError("--open needs a file to open. Give --output a file's name.")
        return
    if path.is_dir() or name.endswith(("/", os.sep)):
        raise LinnetError(f"{path} is a folder. Name a file, such as -o {path / 'linnet.html'}")
    if path.is_symlink() and Path(os.path.realpath(path)).is_symlink():
        raise LinnetError(f"{path} is a loop of links. Choose another --output.")
    if path.exists() and not os.access(path, os.W_OK):
        raise LinnetError(f"{path} is read-only. Allow writing to it, or choose another --output.")
    if path.is_file() and any(os.path.exists(read) and path.samefile(read) for read in [*inputs, STANDARD_INPUT]):  # noqa: PTH110
        raise LinnetError(
            f"{path} is one of this game's own inputs, and would be overwritten. Choose another --output."
        )


def open_in_browser(path: Path) -> bool:
    return webbrowser.open(path.resolve().as_uri())


def write_whole(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A device or a pipe, which a rename would destroy.
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise LinnetError(f"Cannot write {path}: {error.strerror}. Choose another --output.") from None


def _replace(target: Path, content: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".linnet-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
