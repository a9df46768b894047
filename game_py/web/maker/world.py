"""The browser's side of `game_py/maker/ports.py`. Values cross the bridges as JSON."""

from collections.abc import Callable
from typing import Any

from browser import window
from javascript import JSON

from game_py.document import limits
from game_py.maker.ports import Done, GivenFile
from game_py.web.maker.panels import OFFICE, PACKAGE

bridge = window.linnetBridge
page = bridge.page

PICTURE_LIMITS = {
    "pixels": limits.MAX_PIXELS,
    "side": limits.LONGEST_SIDE,
    "bytes": limits.PICTURE_BYTES,
    "qualities": list(limits.PICTURE_QUALITIES),
    "step": limits.SHRINK_STEP,
    "sample": limits.SAMPLE_PX,
    "darkest_unseen": [level - limits.FAINT for level in limits.CARD_CREAM],
}
SOUND_LIMITS = {"rate": limits.SOUND_RATE, "seconds": limits.MAX_SOUND_SECONDS}
OFFICE_LIMITS = {"files": limits.MAX_ROWS, "bytes": limits.MAX_WORKBOOK_BYTES, "depth": limits.DEEPEST_XML}


def show(element_id: str, shown: object) -> None:
    page.flag(element_id, "hidden", not shown)


def fill(element_id: str, trees: list[Any]) -> None:
    page.fill(element_id, JSON.stringify(trees))


def fill_notes(element_id: str, sentences: list[str], tag: str = "p") -> None:
    fill(element_id, [[tag, {}, sentence] for sentence in sentences])


def fill_menu(element_id: str, options: list[list[str]], chosen: str) -> None:
    """Each option is its value and its text."""
    fill(element_id, [["option", {"value": value}, text] for value, text in options])
    page.setValue(element_id, chosen)


def language_names(tags: list[str]) -> list[list[str]]:
    """Each tag and its name in the maker's language, in that language's order."""
    return [*JSON.parse(bridge.languageNames(",".join(tags)))]


class BrowserReader:
    def picture(self, file: GivenFile, done: Done) -> None:
        _read("picture", file, PICTURE_LIMITS, done)

    def sound(self, file: GivenFile, done: Done) -> None:
        _read("sound", file, SOUND_LIMITS, done)

    def text(self, file: GivenFile, encodings: list[str], done: Done) -> None:
        _read("text", file, encodings, done)

    def page(self, file: GivenFile, done: Done) -> None:
        _read("page", file, [], done)

    def zip(self, file: GivenFile, done: Done) -> None:
        _read("zip", file, {"text": limits.MAX_LIST_BYTES, "files": limits.MAX_ROWS}, done)

    def office(self, file: GivenFile, language: str, done: Done) -> None:
        def unzipped(found: dict[str, Any]) -> None:
            if "fault" in found:
                done(found)
            else:
                bridge.loadProgram(
                    OFFICE, lambda: bridge.run(PACKAGE + OFFICE).read(file["name"], found["files"], language, done)
                )

        _read("office", file, OFFICE_LIMITS, unzipped)


def _read(kind: str, file: GivenFile, settings: object, done: Done) -> None:
    bridge.files.read(kind, file["handle"], JSON.stringify(settings), lambda found: done(JSON.parse(found)))


class BrowserStore:
    def keys(self) -> list[str]:
        return [*JSON.parse(bridge.store.keys())]

    def read(self, key: str) -> str:
        text: str = bridge.store.read(key)  # Not through str(), which in Brython alters combining accents.
        return text

    def read_heading(self, key: str) -> Any:
        return JSON.parse(bridge.store.readHeading(key))

    def write(self, key: str, text: str) -> bool:
        return bool(bridge.store.write(key, text))

    def remove(self, key: str) -> None:
        bridge.store.remove(key)

    def tab_key(self) -> str:
        return str(bridge.store.tabKey())

    def set_tab_key(self, key: str) -> None:
        bridge.store.setTabKey(key)

    def read_media(self, key: str, done: Callable[[dict[str, str] | None], None]) -> None:
        bridge.store.readMedia(key, lambda urls: done(JSON.parse(urls) if urls else None))

    def write_media(self, key: str, added: dict[str, str], dropped: list[str], done: Callable[[bool], None]) -> None:
        bridge.store.writeMedia(key, JSON.stringify(added), JSON.stringify(dropped), done)

    def remove_media(self, key: str) -> None:
        bridge.store.removeMedia(key)

    def unique(self) -> str:
        return str(bridge.store.unique())

    def date(self) -> int:
        return int(window.Date.now())
