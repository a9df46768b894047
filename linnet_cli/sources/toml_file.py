"""A TOML file that a user wrote."""

import re
import tomllib
from pathlib import Path

import chardet

from linnet_cli.errors import LinnetError

MAX_BYTES = 20_000_000


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise LinnetError(f"Cannot read {path}: {error.strerror}. Check its name.", file=path) from None
        if len(content) > MAX_BYTES:
            raise LinnetError(f"{path} is over {MAX_BYTES // 10**6} MB. Put its pairs in a list file.", file=path)
        try:
            # Notepad may add a byte order mark, and PowerShell's > writes UTF-16.
            found = chardet.detect(
                content,
                include_encodings=["utf-8", "utf-8-sig", "utf-16"],
                no_match_encoding="utf-8",
                empty_input_encoding="utf-8",
            )
            self._text = content.decode(found["encoding"] or "utf-8")
            self.values = tomllib.loads(self._text)
        except UnicodeError:
            raise LinnetError(f"{path} is not UTF-8 text. Save it again as UTF-8.", file=path) from None
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            at = re.search(r"line (\d+)", str(error))
            mend = "Put text in straight quotes, and a Windows path in single ones."
            raise LinnetError(f"{path} is not TOML: {error}. {mend}", file=path, line=at and int(at[1])) from None

    def fault(self, key: str, message: str) -> LinnetError:
        found = re.search(rf"""^[ \t\["']*{re.escape(key)}["']?[ \t]*[=\].]""", self._text, re.MULTILINE)
        line = found and self._text.count("\n", 0, found.start()) + 1
        return LinnetError(f"{self.path}{f', line {line}' if line else ''}: {message}", file=self.path, line=line)
