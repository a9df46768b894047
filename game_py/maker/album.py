"""Many pictures and sounds at once, as rows. `cat.mp3` goes with `cat.jpg`, as it does in a folder."""

from __future__ import annotations

from game_py.imports.pairing import file_cards, namesake_key
from game_py.lists.file_names import is_file_name
from game_py.maker.draft import DraftRow
from game_py.maker.draft_edits import captioned_like
from game_py.maker.editor import Editor
from game_py.maker.marked_cells import file_key
from game_py.maker.side_edits import (
    FILE_KINDS,
    file_in,
    first_file,
    is_plain,
    text_side,
    with_caption,
    with_file,
    without_file,
)
from game_py.schema import Media, Side

SAME, NAME, SOUND = "same", "name", "sound"


class Album:
    """The rows that a run of drops made, which their author may still pair another way."""

    def __init__(self, editor: Editor, files: list[tuple[str, Media]], earlier: Album | None = None) -> None:
        self._editor = editor
        self._keys: set[int] = earlier._keys if earlier else set()
        way = self.way()
        rows, spare = _given_to_rows(editor.draft.used_rows(), files)
        self.awaited_count = _count_awaited(editor.draft.rows) - _count_awaited(rows)
        if self.awaited_count:
            spare = []  # They are from the folder in which Anki keeps every deck's files.
        rows, spare = _beside_namesakes(rows, spare)
        cards = _cards(spare)
        added = [_paired(DraftRow([card, text_side()]), way) for card in cards][: editor.room()]
        added = captioned_like(editor.draft, added)
        used = [file["digest"] for row in added for kind in FILE_KINDS for file in row.files(kind)]
        self.unpaired = [file["name"] for kind, file in spare if kind == "sound" and file["digest"] not in used]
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


def with_named_files(
    rows: list[DraftRow], listed: list[DraftRow], given: list[tuple[str, Media]], used: list[str]
) -> tuple[list[DraftRow], list[DraftRow]]:
    """Both. A listed cell that names a file takes it from those `given`, or from a row that held nothing else.

    `used` has the digests of any that the list has taken already.
    """
    lone = [row for row in rows if row.mirrors() and first_file(row.sides[0])]
    files = given + [(kind, file) for row in lone for kind in FILE_KINDS for file in row.files(kind)]
    if not files:
        return rows, listed
    listed, spare = _given_to_rows(listed, files)
    left = [file["digest"] for _, file in spare if file["digest"] not in used]
    taken = [row.key for row in lone if not any(f["digest"] in left for kind in FILE_KINDS for f in row.files(kind))]
    return [row for row in rows if row.key not in taken], listed


def _given_to_rows(
    rows: list[DraftRow], files: list[tuple[str, Media]]
) -> tuple[list[DraftRow], list[tuple[str, Media]]]:
    """The rows, with each file in the cells that name it; and the files that none names."""
    by_name = {file_key(file["name"]): (kind, file) for kind, file in files}
    used, given = set(), []
    for row in rows:
        awaited = row.awaited or [[], []]
        for which in (0, 1):
            side = row.sides[which]
            is_only_a_name = is_plain(side) and is_file_name(side["label"])
            names = [side["label"]] * is_only_a_name + awaited[which]
            found = [by_name[file_key(name)] for name in names if file_key(name) in by_name]
            if found:
                side = text_side() if is_only_a_name else side
                for kind, file in found:
                    used.add(file["digest"])
                    side = with_file(side, kind, file)
                row = row.with_side(which, side)
        if row.awaited:
            row = row.awaiting([[name for name in names if file_key(name) not in by_name] for names in awaited])
        given.append(row)
    return given, [(kind, file) for kind, file in files if file["digest"] not in used]


def _count_awaited(rows: list[DraftRow]) -> int:
    return sum([len(names) for row in rows if row.awaited for names in row.awaited])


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
                    lone[kind + namesake_key(file["name"])] = (place, which)
    rows, spare = rows[:], []
    for kind, file in files:
        if kind + namesake_key(file["name"]) in lone:
            place, which = lone.pop(kind + namesake_key(file["name"]))
            rows[place] = rows[place].with_side(which, with_file(rows[place].sides[which], kind, file))
        else:
            spare.append((kind, file))
    return rows, spare


def _cards(files: list[tuple[str, Media]]) -> list[Side]:
    """Two files may have one name, so each is given a folder of its own, which its namesake of that turn shares."""
    by_path: dict[str, Media] = {}
    paths: dict[str, list[str]] = {"picture": [], "sound": []}
    for kind, file in files:
        path = "/" + file["name"]
        while path in by_path:
            path = "/again" + path
        by_path[path] = file
        paths[kind].append(path)
    cards = []
    for found in file_cards(paths["picture"], paths["sound"]):
        card = with_file(text_side(), "picture", by_path[found.picture]) if found.picture else text_side()
        cards.append(with_file(card, "sound", by_path[found.sound]) if found.sound else card)
    return cards


def _paired(row: DraftRow, way: str) -> DraftRow:
    """From the row as it now is, so that a name that was corrected stays so."""
    card, voice = row.sides[0], file_in(row.sides[0], "sound") or file_in(row.sides[1], "sound")
    if voice:
        card = with_file(card, "sound", voice)
    if way == NAME:
        return DraftRow([card, text_side(card["label"])], False, row.key)
    if way == SOUND and voice and "picture" in card:
        return DraftRow(
            [without_file(card, "sound"), with_caption(without_file(card, "picture"), False)], False, row.key
        )
    return DraftRow([card, text_side()], True, row.key)


def _is_as_paired(row: DraftRow) -> bool:
    card, second = row.sides
    is_its_sound = "sound" in second and "sound" not in card and not ("picture" in second or second["shows_label"])
    return bool(first_file(card)) and (row.mirrors() or is_its_sound or second == text_side(card["label"]))
