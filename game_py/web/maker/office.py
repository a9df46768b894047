"""Opens a workbook or a Word document with the browser's XML parser. It is a program of its own, read on first use."""

from collections.abc import Iterator
from typing import Any

from javascript import JSON

from game_py.imports.number_formats import Conventions, Day
from game_py.imports.office import ABSENT, OfficeError, XmlElement
from game_py.maker.office_file import OfficeFile
from game_py.maker.ports import Done
from game_py.maker.sliced_work import SlicedWork, Steps
from game_py.web.maker.world import bridge
from game_py.web.world import BrowserClock

office = bridge.office


def read(name: str, files: list[Any], language: str, done: Done) -> None:
    """For the file that office.js has just unzipped. `files` are its entries."""

    def steps() -> Steps:
        file = OfficeFile(_part, _elements_in, Conventions() if language == "en" else _InLanguage(language))
        found: dict[str, Any] = {"fault": "damaged"}
        try:
            for _ in file.reading():
                yield 0
            pictures = [{**entry, "name": own} for path, own in file.files for entry in files if entry["name"] == path]
            found = {"fault": "empty"} if file.is_empty() else {"text": file.text(name), "pictures": pictures}
        except (OfficeError, ValueError, LookupError, OverflowError):
            pass
        office.forget()
        clock.after(0, lambda: done(found))

    clock = BrowserClock()
    SlicedWork(clock, lambda share: None).start(steps())


def _part(path: str) -> XmlElement:
    described = office.part(path)
    if described == "damaged":
        raise OfficeError
    return _element(JSON.parse(described)) if described else ABSENT


def _elements_in(path: str, names: tuple[str, ...]) -> Iterator[XmlElement]:
    return _part(path).among(names)


def _element(tree: list[Any]) -> XmlElement:
    name, attributes, text, inside = tree
    if isinstance(inside, int):
        return _Unopened(name, attributes, text, inside)
    return XmlElement(name, attributes, [_element(each) for each in inside], text)


class _Unopened(XmlElement):
    """Its children stay with the parser until they are wanted, so that no step of the reading is long."""

    def __init__(self, name: str, attributes: dict[str, str], text: str, handle: int) -> None:
        self.name, self.attributes, self.text, self._handle = name, attributes, text, handle

    def __getattr__(self, name: str) -> list[XmlElement]:
        if name != "children":
            raise AttributeError(name)
        self.children = [_element(each) for each in JSON.parse(office.children(self._handle))]
        return self.children


class _InLanguage(Conventions):
    def __init__(self, language: str) -> None:
        self._language = language
        self.decimal, self.group = JSON.parse(office.numberMarks(language))

    def name(self, day: Day, code: str) -> str:
        return self._written(day, code)

    def date(self, day: Day, is_long: bool) -> str:
        return self._written(day, "full" if is_long else "short")

    def _written(self, day: Day, form: str) -> str:
        text: str = office.dayIn(self._language, day.year, day.month, day.day, form)
        return text
