"""Which of a zip's files to read, by the same rules as the command's."""

from game_py.imports.h5p import CONTENT, FOLDER, PACKAGE, H5pError, H5pPackage
from game_py.imports.pairing import file_name
from game_py.imports.zips import ZipContents
from game_py.maker.ports import GivenFile


class Unzipped:
    def __init__(self, files: list[GivenFile], texts: dict[str, str]) -> None:
        """Each file's name is its path. `texts` has the small ones that are JSON or plain text."""
        self.package: H5pPackage | None = None
        self.fault = ""
        by_path = {file["name"]: file for file in files}
        paths = self._in_h5p(texts) if PACKAGE in by_path else self._in_zip(list(by_path), texts)
        self.files: list[GivenFile] = [{**by_path[path], "name": file_name(path)} for path in paths if path in by_path]

    def _in_h5p(self, texts: dict[str, str]) -> list[str]:
        try:
            self.package = H5pPackage(texts.get(PACKAGE, ""), texts.get(CONTENT, ""))
        except H5pError:
            self.fault = "zip_damaged"
            return []
        self.fault = "" if self.package.card_sets else "zip_empty"
        return list(dict.fromkeys([FOLDER + path for cards in self.package.card_sets for path in cards.paths]))

    def _in_zip(self, paths: list[str], texts: dict[str, str]) -> list[str]:
        contents = ZipContents(paths)
        for path in contents.doubtful:
            contents.look_at(path, texts.get(path, ""))
        self.fault = "" if contents.lists or contents.media else "zip_empty"
        return contents.lists + ([] if contents.is_game else contents.media)
