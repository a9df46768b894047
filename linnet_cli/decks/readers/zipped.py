"""Reads a zip as a folder of pictures and sounds, as the one list in it that names them, or as a package's game."""

import io
import posixpath
import re

from game_py.document.limits import MAX_LIST_BYTES
from game_py.lists.names import is_file_name
from game_py.publish.scorm.manifest import MANIFEST, PAGE
from linnet_cli.decks.files import is_hidden
from linnet_cli.decks.model import Deck
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.readers import table
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.folder import album
from linnet_cli.decks.sheet import Sheet, Source

LISTS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
PERHAPS_LISTS = (".txt", ".md")  # Or a read-me, or a licence.
CREDITS = re.compile("read.?me|licen[cs]e|credit|attribution|source", re.IGNORECASE)  # These name the files too.
MOST_LOOKED_AT = 20


def read(source: Source, options: ListOptions) -> Sheet | Deck:
    archive = Archive(source)
    names = [name for name in archive.names if not is_hidden(name)]
    has_media = any(map(is_file_name, names))
    media = [posixpath.basename(name).encode() for name in names if is_file_name(name)]

    def names_media(name: str) -> bool:
        content = archive.read(name, MAX_LIST_BYTES) if len(names) - len(media) <= MOST_LOOKED_AT else b""
        return sum(each in content for each in media[:MOST_LOOKED_AT]) * 2 > len(media[:MOST_LOOKED_AT])

    lists = [name for name in names if name.lower().endswith(LISTS)]
    texts = [name for name in names if name.lower().endswith(PERHAPS_LISTS)]
    if MANIFEST in names and PAGE in names:
        lists = [PAGE]
    elif not has_media:
        lists += texts
    elif not lists:
        lists = [name for name in texts if not CREDITS.search(name) and names_media(name)]
    if len(lists) == 1 and not options.pair_with and not isinstance(source.files, Archive):
        folder = posixpath.join(posixpath.dirname(lists[0]), "")
        content = io.BytesIO(archive.read(lists[0], MAX_LIST_BYTES))
        found = table.read_source(Source(archive.origin_of(lists[0]), content, Archive(source, folder)), options)
        if isinstance(found, Sheet):
            found.notes.insert(0, f"Read the list {archive.media(lists[0], lists[0]).name} in the zip.")
        return found
    if not has_media:
        raise source.origin.error("is a zip with no pictures or sounds, and no single list. Unzip it, and name a list.")
    table.check_options(source.origin, table.FOLDER, options)
    return album(source.origin, [archive.media(name, posixpath.basename(name)) for name in names], options)
