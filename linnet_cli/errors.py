from pathlib import Path


class LinnetError(Exception):
    """A fault that the user can mend. The message names the cause and the mend.

    `file` and `line` say where it lies, if it lies in a file.
    """

    def __init__(self, message: str, *, file: Path | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line
