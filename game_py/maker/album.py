"""Many pictures and sounds at once, as rows. `cat.mp3` goes with `cat.jpg`, as it does in a folder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.lists.names import is_file_name, stem
from game_py.maker.draft import DraftRow
from game_py.maker.side_edits import FILE_KINDS, file_in, first_file, is_plain, text_side, with_file, without_file
from game_py.plumbing import composed

if TYPE_CHECKING:
    from game_py.document.schema import Media, Side
    from game_py.maker.editor import Editor

SAME, NAME, SOUND = "same", "name", "sound"


class Album:
    """The rows that a run of drops made, which their author may still pair another way."""

    def __init__(self, editor: Editor, files: list[tuple[str, Media]], earlier: Album | None = None) -> None:
        self._editor = editor
        self._keys: set[int] = earlier._keys if earlier else set()
        way = self.way()
        rows, spare = _given_to_rows(editor.draft.used_rows(), files)
        rows, spare = _beside_namesakes(rows, spare)
        added = [_paired(DraftRow([card, text_side()]), way) for card in _cards(spare)][: editor.room()]
        self._keys = self._keys | {row.key for row in added}
        editor.change(editor.draft.with_rows(rows + added))

    def is_in_draft(self) -> bool:
        return bool(self._rows())

    def has_voices(self) -> bool:
        return any(row.files("picture") and row.files("sound") for row in self._rows())

    def way(self) -> str:
        """As the rows are now, whatever has been undone."""
        seconds = [row.sides[1] for row in self._rows() if not row.mirrors()]
        return SOUND if any("sound" in side for side in seconds) else NAME if seconds else SAME

    def pair_with(self, way: str) -> None:
        draft, keys = self._editor.draft, {row.key for row in self._rows()}
        self._editor.change(draft.with_rows([_paired(row, way) if row.key in keys else row for row in draft.rows]))

    def _rows(self) -> list[DraftRow]:
        """Without any whose second card is its author's own work."""
        return [row for row in self._editor.draft.rows if row.key in self._keys and _is_as_paired(row)]


def with_named_files(rows: list[DraftRow], listed: list[DraftRow]) -> list[DraftRow]:
    """Both, where a listed cell that names a file takes it from the row that held nothing else."""
    lone = [row for row in rows if row.mirrors() and first_file(row.sides[0])]
    files = [(kind, file) for row in lone for kind in FILE_KINDS for file in row.files(kind)]
    if not files:
        return rows + listed
    listed, spare = _given_to_rows(listed, files)
    left = [file["digest"] for _, file in spare]
    taken = [row.key for row in lone if not any(f["digest"] in left for kind in FILE_KINDS for f in row.files(kind))]
    return [row for row in rows if row.key not in taken] + listed


def _given_to_rows(
    rows: list[DraftRow], files: list[tuple[str, Media]]
) -> tuple[list[DraftRow], list[tuple[str, Media]]]:
    """The rows, with each file in the cells that name it; and the files that none names."""
    by_name = {_plain(file["name"]): (kind, file) for kind, file in files}
    used, given = set(), []
    for row in rows:
        for which in (0, 1):
            side = row.sides[which]
            if is_plain(side) and is_file_name(side["label"]) and _plain(side["label"]) in by_name:
                kind, file = by_name[_plain(side["label"])]
                used.add(file["digest"])
                row = row.with_side(which, with_file(text_side(), kind, file))
        given.append(row)
    return given, [(kind, file) for kind, file in files if file["digest"] not in used]


def _beside_namesakes(
    rows: list[DraftRow], files: list[tuple[str, Media]]
) -> tuple[list[DraftRow], list[tuple[str, Media]]]:
    """The rows, with `cat.mp3` on the card that has only `cat.jpg`, and the other way round; and the files left."""
    lone = {}
    for place, row in enumerate(rows):
        for which, side in enumerate(row.sides):
            file = first_file(side)
            for kind in FILE_KINDS:
                if file and not row.files(kind):
                    lone[kind + _stem_of(file)] = (place, which)
    rows, spare = rows[:], []
    for kind, file in files:
        if kind + _stem_of(file) in lone:
            place, which = lone.pop(kind + _stem_of(file))
            rows[place] = rows[place].with_side(which, with_file(rows[place].sides[which], kind, file))
        else:
            spare.append((kind, file))
    return rows, spare


def _cards(files: list[tuple[str, Media]]) -> list[Side]:
    ordered = sorted(files, key=lambda entry: _plain(entry[1]["name"]))
    cards = [with_file(text_side(), kind, file) for kind, file in ordered if kind == "picture"]
    places = {_stem_of(card["picture"]): place for place, card in enumerate(cards)}
    for kind, file in ordered:
        if kind == "sound":
            place = places.pop(_stem_of(file), None)
            if place is None:
                cards.append(with_file(text_side(), kind, file))
            else:
                cards[place] = with_file(cards[place], kind, file)
    return cards


def _paired(row: DraftRow, way: str) -> DraftRow:
    """From the row as it now is, so that a name that was corrected stays so."""
    card, voice = row.sides[0], file_in(row.sides[0], "sound") or file_in(row.sides[1], "sound")
    if voice:
        card = with_file(card, "sound", voice)
    if way == NAME:
        return DraftRow([card, text_side(card["label"])], False, row.key)
    if way == SOUND and voice and "picture" in card:
        return DraftRow([without_file(card, "sound"), without_file(card, "picture")], False, row.key)
    return DraftRow([card, text_side()], True, row.key)


def _is_as_paired(row: DraftRow) -> bool:
    card, second = row.sides
    is_its_sound = "sound" in second and "sound" not in card and not ("picture" in second or second["shows_label"])
    return bool(first_file(card)) and (row.mirrors() or is_its_sound or second == text_side(card["label"]))


def _stem_of(file: Media) -> str:
    return "#" + stem(file["name"]).lower()  # Brython would reorder a key that is all digits.


def _plain(path: str) -> str:
    return composed(path).strip().replace("\\", "/").split("/")[-1].lower()
