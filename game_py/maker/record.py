"""A draft as it is stored: one JSON text, and beside it the pictures and sounds by digest. See docs/maker.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.document.options import options_to_store
from game_py.maker.draft import Draft, DraftRow, with_room
from game_py.maker.side_edits import FILE_KINDS, without_file
from game_py.plumbing import to_json

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.schema import Media, Side

FORMAT = 1
MOST_PASTED = 500_000  # Letters. More would crowd the draft itself out of storage.
NAME_LENGTH = 60


def write_record(draft: Draft, pasted: str, revision: str, edited: int) -> tuple[str, dict[str, str]]:
    """The text, and each file's URL."""
    options = options_to_store(draft.options)
    back, used = draft.options["card_back"], draft.used_rows()
    options["card_back"] = _without_url(back) if back else None
    rows = [row.fact("stored", _stored_row) for row in used]
    name = draft.options["title"] or ", ".join([row.sides[0]["label"] for row in used[:3]])
    head = {
        "format": FORMAT,
        "heading": {"revision": revision, "edited": edited, "name": name[:NAME_LENGTH], "pairs": len(draft.pairs())},
        "options": options,
        "kept": draft.kept,
        "pasted": pasted if len(pasted) <= MOST_PASTED else "",
    }
    fields = [to_json(field) + ":" + to_json(head[field]) for field in head]
    text = "{" + ",".join(fields) + ',"rows":[' + ",".join([row[0] for row in rows]) + "]}"
    files = [file for row in rows for file in row[1]] + ([back] if back else [])
    return text, {media_key(file): file["url"] for file in files}


def read_record(record: Any, urls: dict[str, str]) -> tuple[Draft, list[str]]:
    """With the names of any files that were not stored in time. Raises DocumentError."""
    from game_py.document.check import DocumentError, checked_options, is_math
    from game_py.document.values import is_media
    from game_py.document.version import DAMAGED

    lost = []

    def restored(file: Any, kind: str) -> bool:
        file["url"] = urls.get(media_key(file), "")
        if is_media(file, kind):
            return True
        lost.append(file["name"])
        return False

    def side_from(stored: Any) -> Side:
        is_whole = isinstance(stored["label"], str) and isinstance(stored["shows_label"], bool)
        if not is_whole or ("math" in stored and not is_math(stored["math"])):
            raise DocumentError(DAMAGED, "rows")
        side: Side = stored
        for kind in FILE_KINDS:
            if kind in stored and not restored(stored[kind], kind):
                side = without_file(side, kind)
        return side

    try:
        options, kept = record["options"], record["kept"]
        if options.get("card_back") and not restored(options["card_back"], "picture"):
            options["card_back"] = None
        if kept is not None and sorted(kept) != ["built_in", "cards_key", "deck_key", "locale"]:
            raise DocumentError(DAMAGED, "kept")
        rows = [DraftRow([side_from(one), side_from(other)], bool(twin)) for one, other, twin in record["rows"]]
        return Draft(with_room(rows), checked_options(options), kept), lost
    except (KeyError, TypeError, ValueError, AttributeError):
        raise DocumentError(DAMAGED, "rows") from None


def media_key(file: Media) -> str:
    return "#" + file["digest"]  # Brython would reorder a key that is all digits.


def _stored_row(row: DraftRow) -> tuple[str, list[Media]]:
    sides: list[Any] = list(row.sides)
    files = []
    for which in (0, 1):
        for kind in FILE_KINDS:
            if kind in sides[which]:
                files.append(sides[which][kind])
                sides[which] = {**sides[which], kind: _without_url(sides[which][kind])}
    return to_json([sides[0], sides[1], row.twin]), files


def _without_url(file: Media) -> dict[str, str]:
    return {"name": file["name"], "digest": file["digest"]}
