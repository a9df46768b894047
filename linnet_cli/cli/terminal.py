"""All that the commands print goes through here, so that no file can send control codes to a terminal."""

import os
import re
import sys
import time

from linnet_cli.errors import LinnetError

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
PROGRESS_SECONDS = 1


def printable(text: str) -> str:
    return CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def say(text: str) -> None:
    """On standard output."""
    if sys.stdout is not None:
        lines = (printable(text) + "\n").replace("\n", os.linesep)
        write(lines.encode(sys.stdout.encoding or "utf-8", "backslashreplace"))


def write(content: bytes) -> None:
    """Every byte, now: a failure at exit could not change the exit code."""
    if sys.stdout is None:
        raise LinnetError("Standard output is closed. Give --output a file's name.")
    try:
        rest = memoryview(content)
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) or 0 :]
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # What is left would fail again at exit.
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        raise LinnetError(f"Cannot write to standard output: {error.strerror}. Send it somewhere else.") from None


def remark(text: str) -> None:
    """On standard error."""
    print(printable(text), file=sys.stderr)


def warn(notes: list[str]) -> None:
    for note in notes:
        remark(f"Note: {note}")


class ProgressLine:
    """Says how a deck's files are getting on, once that has taken a while."""

    def __init__(self) -> None:
        self._shown_at = time.monotonic()

    def __call__(self, what: str, done: int, total: int) -> None:
        if time.monotonic() - self._shown_at >= PROGRESS_SECONDS:
            self._shown_at = time.monotonic()
            print(f"{what}: {done} of {total}", end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)
