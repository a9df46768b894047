"""Keeps slow results in the user's cache folder. Whatever state that is in, the result is the same."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

Result = TypeVar("Result")
MOST_ENTRIES = 200


def cached(inputs: object, make: Callable[[], Result]) -> Result:
    """`inputs` is all that the result depends on. Both must be JSON."""
    key = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
    with suppress(OSError, RuntimeError):  # RuntimeError is a user with no home.
        seal, _, content = (_folder() / key).read_bytes().partition(b"\n")
        if seal == _seal(key, content):
            kept: Result = json.loads(content)
            return kept
    result = make()
    with suppress(OSError, RuntimeError):
        _keep(key, json.dumps(result).encode())
    return result


def fingerprint(folders: Iterable[Path]) -> str:
    """Of the names and contents of their files."""
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if "__pycache__" not in path.parts and path.is_file():
                digest.update(f"{path.relative_to(folder).as_posix()}\0".encode())
                digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _folder() -> Path:
    return user_cache_path("linnet", appauthor=False)


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).hexdigest().encode()


def _keep(key: str, content: bytes) -> None:
    folder = _folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = folder / f"{key}.{os.urandom(6).hex()}"
    try:
        draft.write_bytes(_seal(key, content) + b"\n" + content)
        draft.replace(folder / key)
    finally:
        draft.unlink(missing_ok=True)
    for stale in sorted(folder.iterdir(), key=lambda entry: entry.stat().st_mtime)[:-MOST_ENTRIES]:
        stale.unlink()
