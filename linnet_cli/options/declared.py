"""Reads the keywords' declarations, to check values against them and to make flags of them."""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import DeckAlreadyRead, Flag, Keywords

TYPE_NAMES: dict[Any, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    Mapping: "a table",
}


@dataclass(frozen=True)
class Declared:
    name: str
    kinds: tuple[Any, ...]  # The members of its union.
    flag: Flag | None

    @property
    def flag_names(self) -> tuple[str, ...]:
        return (self.flag.names or ("--" + self.name.replace("_", "-"),)) if self.flag else ()

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(choice for kind in self.kinds if get_origin(kind) is Literal for choice in get_args(kind))

    @property
    def names_a_file(self) -> bool:
        return any(get_origin(kind) is os.PathLike for kind in self.kinds)

    def check(self, value: object) -> None:
        if self.names_a_file and isinstance(value, str | os.PathLike) and "\0" in str(value):
            raise LinnetError(f"{self.name}: {str(value)!r} cannot be a file's name. Check it.")
        if value is None or any(_is_of_type(value, kind) for kind in self.kinds):
            return
        if self.choices:
            hint = nearest(str(value), self.choices)
            raise LinnetError(f"{self.name}: {value!r} is not one of {', '.join(self.choices)}.{hint}")
        wanted = dict.fromkeys(filter(None, map(_type_name, self.kinds)))
        raise LinnetError(f"{self.name} takes {' or '.join(wanted)}, not {repr(value)[:60]}.")


def _declarations() -> Iterator[Declared]:
    for field in fields(Keywords):
        kind, flag = get_args(field.type) if get_origin(field.type) is Annotated else (field.type, None)
        kinds = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
        yield Declared(field.name, tuple(each for each in kinds if each is not NoneType), flag)


DECLARED = {option.name: option for option in _declarations()}


def flag_of(name: str) -> str:
    return (*DECLARED[name].flag_names, name)[0]


def checked_keywords(values: Mapping[str, Any]) -> Keywords:
    for name, value in values.items():
        if name not in DECLARED:
            raise LinnetError(f"There is no option {name!r}.{nearest(name, DECLARED, cutoff=0)}")
        DECLARED[name].check(value)
    return Keywords(**{name: value for name, value in values.items() if value is not None})


def checked_path(function: str, path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise LinnetError(f"{function} takes a file's path, not {repr(path)[:60]}.")
    return Path(path)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to end a message with, or nothing."""
    return "".join(f" Did you mean {match}?" for match in difflib.get_close_matches(word, list(known), 1, cutoff))


def names_in(value: str | Iterable[str]) -> list[str]:
    """From a list, text with commas, or a list of such texts."""
    texts = [value] if isinstance(value, str) else value
    return [name.strip() for text in texts for name in text.split(",") if name.strip()]


def _is_of_type(value: object, kind: Any) -> bool:
    origin = get_origin(kind) or kind
    if origin is Literal:
        return isinstance(value, str) and value in get_args(kind)
    if origin in (int, float):
        return isinstance(value, int | origin) and not isinstance(value, bool)
    if origin is Sequence and isinstance(value, str):
        return False
    if get_args(kind)[-1:] == (str,) and isinstance(value, Iterable) and origin is not os.PathLike:
        items = value.values() if isinstance(value, Mapping) else value
        return isinstance(value, origin) and all(isinstance(item, str) for item in items)
    return isinstance(value, origin)


def _type_name(kind: Any) -> str:
    origin = get_origin(kind) or kind
    if origin in (os.PathLike, DeckAlreadyRead):
        return ""
    return TYPE_NAMES.get(origin, "a list" if get_origin(kind) else origin.__name__)
