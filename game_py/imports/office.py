"""What Word's and Excel's files share: a zip of XML parts, which name each other by relationships.

The caller unzips and parses. It gives each part as a tree of `XmlElement`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias

from game_py.plumbing import percent_decoded


class OfficeError(Exception):
    """A part that it must have is missing or damaged."""


class XmlElement:
    """Names have no namespace, since Strict Open XML has its own for the same things."""

    def __init__(self, name: str, attributes: dict[str, str], children: list[XmlElement], text: str = "") -> None:
        self.name = name
        self.attributes = attributes
        self.children = children
        self.text = text  # Before its first child.

    def child(self, *path: str) -> XmlElement:
        """One with no name, if there is none."""
        for each in self.children:
            if each.name == path[0]:
                return each.child(*path[1:]) if len(path) > 1 else each
        return ABSENT

    def descendants(self, name: str) -> list[XmlElement]:
        """The outermost of that name."""
        found = []
        for each in self.children:
            found += [each] if each.name == name else each.descendants(name)
        return found

    def among(self, names: tuple[str, ...]) -> Iterator[XmlElement]:
        """The outermost of those names, one at a time."""
        for each in self.children:
            if each.name in names:
                yield each
            else:
                yield from each.among(names)

    def value(self, name: str = "val", otherwise: str = "") -> str:
        return self.attributes.get(name, otherwise)

    def is_on(self) -> bool:
        """A switch is on by being there, unless it says that it is off."""
        return self is not ABSENT and self.value() not in ("0", "false", "off")


ABSENT = XmlElement("", {}, [])
Parts: TypeAlias = Callable[[str], XmlElement]  # By path in the zip. ABSENT for one that is not there.
# `among`, for a part that may be too large to hold as one tree.
ElementsIn: TypeAlias = Callable[[str, tuple[str, ...]], Iterator[XmlElement]]


def related(parts: Parts, part: str, kind: str) -> dict[str, str]:
    """The paths of one kind that a part refers to, by id. The package itself is the part ""."""
    *folders, name = part.split("/")
    return {
        each.value("Id"): _resolved(folders, each.value("Target"))
        for each in parts("/".join([*folders, "_rels", name + ".rels"])).children
        if each.value("Type").endswith("/" + kind) and each.value("TargetMode") != "External"
    }


def related_part(parts: Parts, part: str, kind: str, usual: str) -> str:
    return [*related(parts, part, kind).values(), usual][0]


def main_part(parts: Parts, usual: str = "") -> str:
    """It need not have the usual name: Word Online has written word/document2.xml."""
    return related_part(parts, "", "officeDocument", usual)


def _resolved(folders: list[str], target: str) -> str:
    path = [] if target.startswith("/") else list(folders)
    for step in percent_decoded(target).split("/"):
        if step == "..":
            path = path[:-1]
        elif step not in ("", "."):
            path.append(step)
    return "/".join(path)
