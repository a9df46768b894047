"""Reads the shell: templates, styles, drawings, fonts and words."""

import base64
import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
# A wheel carries the shell inside this package; a checkout has it alongside.
SHELL = _PACKAGE / "_shell" if (_PACKAGE / "_shell").is_dir() else _PACKAGE.parent / "shell"


def read_text(name: str) -> str:
    return (SHELL / name).read_text(encoding="utf-8")


def read_words(name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(f"words/{name}.toml"))


def read_drawing(name: str) -> str:
    """The shapes inside one of the shell's SVG files, all of which are 24 by 24."""
    return read_text(f"{name}.svg").partition(">")[2].rpartition("</svg>")[0].replace("\n", "")


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
