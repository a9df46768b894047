"""The user's faults, and how they are told from the program's own."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# A wrong call, or a library that has changed. No file is ever to blame for these.
PROGRAMMING_ERRORS = (TypeError, AttributeError, NameError, ImportError)


class LinnetError(Exception):
    """A fault that the user can mend. The message names the cause and the mend.

    `file` and `line` say where it lies, if it lies in a file.
    """

    def __init__(self, message: str, *, file: Path | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line


@contextmanager
def raising_for_bad_input(fault: Exception, *expected: type[Exception]) -> Iterator[None]:
    """Raises `fault` for the `expected` errors, and for those that a library raises in its own code as it parses.

    Few libraries have an error type of their own. What else Linnet's own code raises is a bug, and goes on as it is.
    """
    try:
        yield
    except (LinnetError, MemoryError, *PROGRAMMING_ERRORS):
        raise
    except Exception as error:
        *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
        is_ours = frame.f_globals.get("__name__", "").startswith(("linnet_cli", "game_py"))
        if is_ours and not isinstance(error, expected):
            raise
        raise fault from None
