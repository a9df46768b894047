"""What a zip holds: an H5P activity, a game of ours, one list, or only pictures and sounds."""

from game_py.document.stored_page import MANIFEST, PAGE
from game_py.imports.pairing import file_name, is_hidden
from game_py.lists.file_names import is_file_name
from game_py.plumbing import Pattern

LIST = Pattern(r"\.(?:csv|tsv|xlsx|xls|ods)$", ignore_case=True)
PERHAPS_LIST = Pattern(r"\.(?:txt|md)$", ignore_case=True)  # Or a read-me, or a licence.
CREDITS = Pattern("read.?me|licen[cs]e|credit|attribution|source", ignore_case=True)  # These name the files too.
MOST_LOOKED_AT = 20


class ZipContents:
    def __init__(self, paths: list[str]) -> None:
        self.paths = [path for path in paths if not is_hidden(path)]
        self.media = [path for path in self.paths if is_file_name(path)]
        self.is_game = MANIFEST in paths and PAGE in paths
        self.lists = [PAGE] if self.is_game else [path for path in self.paths if LIST.search(path)]
        self.doubtful: list[str] = []  # Texts that are lists if they name the pictures and sounds.
        texts = [] if self.is_game else [path for path in self.paths if PERHAPS_LIST.search(path)]
        if not self.media:
            self.lists += texts
        elif not self.lists and len(self.paths) - len(self.media) <= MOST_LOOKED_AT:
            self.doubtful = [path for path in texts if not CREDITS.search(path)]

    def look_at(self, path: str, text: str) -> None:
        """For each that is doubtful."""
        names = [file_name(each) for each in self.media[:MOST_LOOKED_AT]]
        if len([name for name in names if name in text]) * 2 > len(names):
            self.lists.append(path)
