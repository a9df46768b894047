"""Reads a zip as a folder of pictures and sounds, as the lists in it, or as a package's game."""

import io
import posixpath
from dataclasses import replace

from game_py.document.limits import MAX_LIST_BYTES
from game_py.imports.pairing import file_name
from game_py.imports.zips import ZipContents
from game_py.lists.file_names import stem
from game_py.lists.unit_names import in_counting_order
from linnet_cli.decks.files import MAX_PACKED_BYTES
from linnet_cli.decks.mends import MendableError
from linnet_cli.decks.model import Deck
from linnet_cli.decks.reader_contract import Found, Sheet, Source
from linnet_cli.decks.readers import detection
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.folder import album
from linnet_cli.options.keywords import ListOptions


def read(source: Source, options: ListOptions) -> Found:
    archive = Archive(source)
    contents = ZipContents(list(archive.names))
    for path in contents.doubtful:
        contents.look_at(path, archive.read(path, MAX_LIST_BYTES).decode(errors="replace"))
    lists = [] if options.pair_with or isinstance(source.files, Archive) else contents.lists

    def read_list(path: str) -> list[Sheet] | Deck:
        content = io.BytesIO(archive.read(path, MAX_PACKED_BYTES if contents.is_game else MAX_LIST_BYTES))
        beside = Archive(source, posixpath.join(posixpath.dirname(path), ""))
        found = detection.read_source(Source(archive.origin_of(path), content, beside), options)
        return [found] if isinstance(found, Sheet) else found

    if len(lists) == 1:
        found = read_list(lists[0])
        if isinstance(found, list):
            found[0].notes.insert(0, f"Read the list {archive.media(lists[0], lists[0]).name} in the zip.")
        return found
    if lists and options.wants_units:
        each = [(path, read_list(path)) for path in sorted(lists, key=in_counting_order)]
        return [
            replace(sheet, title=sheet.title or stem(path))
            for path, sheets in each
            if isinstance(sheets, list)
            for sheet in sheets
        ]
    if not contents.media:
        error = source.origin.error("is a zip with no pictures or sounds, and no single list. Unzip it, and name one.")
        raise MendableError(error, [{"units": True}] if lists else [])
    detection.check_options(source.origin, detection.FOLDER, options)
    return album(source.origin, {path: archive.media(path, file_name(path)) for path in contents.paths}, options)
