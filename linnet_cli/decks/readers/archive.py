"""A zip, within limits. Its entries are read into memory, and never written anywhere."""

import io
import zipfile
from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from game_py.document.limits import DEEPEST_XML, MAX_LIST_BYTES
from game_py.imports.office import ABSENT, XmlElement
from game_py.imports.pairing import comparable
from linnet_cli.decks.files import MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MAX_ENTRY_BYTES, MediaFile, parts_of
from linnet_cli.decks.origin import Origin, megabytes, one_line
from linnet_cli.decks.reader_contract import Source

DAMAGED = "is damaged, or locked by a password. Save or export it again."
UTF8_NAME = 0x800


class Archive:
    def __init__(self, source: Source, folder: str = "") -> None:
        self.origin = source.origin
        self._folder = folder  # Where `find` starts.
        with self.origin.blamed(DAMAGED):
            self._zip = zipfile.ZipFile(source.stream)
        entries = self._zip.infolist()
        if len(entries) > MAX_ARCHIVE_ENTRIES:
            raise self.origin.error(f"has more than {MAX_ARCHIVE_ENTRIES:,} entries. Split it into smaller decks.")
        # An entry that lies about its size is cut off at that size when it is read.
        if sum(entry.file_size for entry in entries) > MAX_ARCHIVE_BYTES:
            raise self.origin.error(f"inflates to over {megabytes(MAX_ARCHIVE_BYTES)}. Split it into smaller decks.")
        self.names = {_name(entry): entry for entry in entries if not entry.is_dir()}

    def read(self, name: str, most: int = MAX_ENTRY_BYTES) -> bytes:
        with self.origin.blamed(DAMAGED):
            entry = self.names.get(name)
            if entry is None:
                raise self.origin.error(DAMAGED)
            if entry.file_size > most:
                raise self.origin_of(name).error(f"inflates to over {megabytes(most)}. Make it smaller.")
            with self._zip.open(entry) as content:
                return content.read(entry.file_size)

    def office_part(self, name: str) -> XmlElement:
        if name not in self.names:
            return ABSENT
        from defusedxml.ElementTree import fromstring

        with self.origin.blamed(DAMAGED):
            return self._converted(fromstring(self.read(name, MAX_LIST_BYTES)), 0)

    def office_elements(self, name: str, wanted: tuple[str, ...]) -> Iterator[XmlElement]:
        """Each is let go once it has been used."""
        from defusedxml.ElementTree import iterparse

        for _, element in iterparse(io.BytesIO(self.read(name))) if name in self.names else []:
            if element.tag.rpartition("}")[2] in wanted:
                yield self._converted(element, 0)
                element.clear()

    def _converted(self, element: Element, depth: int) -> XmlElement:
        if depth > DEEPEST_XML:
            raise self.origin.error("is nested too deeply to be a list. Copy its words to a new document.")
        attributes = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        children = [self._converted(child, depth + 1) for child in element]
        return XmlElement(element.tag.rpartition("}")[2], attributes, children, element.text or "")

    def origin_of(self, name: str) -> Origin:
        return Origin(f"{self.origin.name}: {name}", self.origin.file)

    def media(self, entry: str, name: str) -> MediaFile:
        return MediaFile(one_line(name), self.origin_of(entry), lambda: io.BytesIO(self.read(entry)))

    def find(self, name: str) -> MediaFile | None:
        path = self._folder + "/".join(parts_of(name))
        entry = path if path in self.names else self._loose_names.get(comparable(path))
        return self.media(entry, name) if entry else None

    @cached_property
    def _loose_names(self) -> dict[str, str]:
        return {comparable(name): name for name in self.names}


def _name(entry: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and some Windows programs write backslashes."""
    name = entry.filename
    if not entry.flag_bits & UTF8_NAME:
        as_utf8 = name.encode("cp437", "replace").decode("utf-8", "replace")
        name = name if "\ufffd" in as_utf8 or "?" in as_utf8 else as_utf8
    return name.replace("\\", "/").removeprefix("./")
