"""Reads the shell: templates, styles, drawings, fonts, themes and words."""

import base64
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game_py.document.resources import Supplies
from game_py.schema import Drawing

_PACKAGE = Path(__file__).parent
# A wheel carries the shell inside this package; a checkout has it alongside.
SHELL = _PACKAGE / "_shell" if (_PACKAGE / "_shell").is_dir() else _PACKAGE.parent / "shell"
ENGLISH = "en"
INCLUSION = re.compile(r"\{\{>([\w/-]+) ?([\w -]*)\}\}")


def read_text(name: str) -> str:
    return (SHELL / name).read_text(encoding="utf-8")


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(f"{name}.toml"))


def files_in(folder: str) -> list[str]:
    return sorted(path.stem for path in (SHELL / folder).glob("*.toml"))


def read_words(code: str, folder: str = "words") -> dict[str, dict[str, Any]]:
    """By section. Any sentence that the language lacks, or all of them, is in English."""
    own = read_toml(f"{folder}/{code}") if code in files_in(folder) else {}
    return {name: section | own.get(name, {}) for name, section in read_toml(f"{folder}/{ENGLISH}").items()}


def read_template(name: str) -> str:
    """With `{{>name}}` replaced by that template, and `{{>name classes}}` by that mark."""

    def included(found: re.Match[str]) -> str:
        if not found[2]:
            return read_template(found[1])
        return (
            f'<svg class="{found[2]}" viewBox="0 0 24 24" aria-hidden="true">{read_drawing(f"marks/{found[1]}")}</svg>'
        )

    return INCLUSION.sub(included, read_text(f"templates/{name}.html"))


def read_drawing(name: str) -> str:
    """The shapes inside one of the shell's SVG files, all of which are 24 by 24."""
    return read_text(f"{name}.svg").partition(">")[2].rpartition("</svg>")[0].replace("\n", "")


@cache
def read_supplies() -> Supplies:
    def drawing(name: str) -> Drawing:
        shapes = ElementTree.fromstring(f"<svg>{read_drawing(name)}</svg>")
        return {"name": name, "shapes": [[shape.tag, shape.attrib] for shape in shapes]}

    themes = {name: read_toml(f"themes/{name}") for name in files_in("themes")}
    return {
        "themes": {name: {"colors": theme["colors"], "shades": theme["shades"]} for name, theme in themes.items()},
        "decks": {
            deck: [drawing(f"faces/{deck}/{face}") for face in faces]
            for deck, faces in read_toml("faces/order").items()
        },
    }


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
