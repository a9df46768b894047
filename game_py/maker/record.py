"""A draft as it is stored: one JSON text, and beside it all that is too large for that. See docs/maker.md."""

from typing import Any

from game_py.document.options import PICTURE_OPTIONS, format_for, options_to_store
from game_py.maker.draft import AUTOMATIC, Draft, DraftRow, heading_row, with_room
from game_py.maker.editor import Editor
from game_py.maker.side_edits import FILE_KINDS, without_file
from game_py.plumbing import short_digest, to_json
from game_py.schema import Media, Side

FORMATS = [1, 2]
LONGEST_INSIDE = 100_000  # Letters of a pasted list. More would crowd the drafts out of storage.
NAME_LENGTH = 60


def draft_name(draft: Draft) -> str:
    first = [row.title or row.sides[0]["label"] for row in draft.used_rows()[:3]]
    return draft.options["title"] or ", ".join([text for text in first if text])[:NAME_LENGTH]


def write_record(editor: Editor, heading: dict[str, Any], unread_list: str = "") -> tuple[str, dict[str, str]]:
    """The text, and by name what is kept beside it. `unread_list` names a list that storage has yet to give back."""
    draft, pasted = editor.draft, editor.pasted
    chosen = draft.with_option("activities", draft.activities()).options
    options = options_to_store(chosen)
    pictures = {name: options[name] for name in PICTURE_OPTIONS if options.get(name)}
    options.update({name: _without_url(pictures[name]) for name in pictures})
    rows = [row.fact("stored", _stored_row) for row in draft.used_rows()]
    files = [file for row in rows for file in row[1]] + list(pictures.values())
    beside = {media_key(file): file["url"] for file in files if file["url"]}
    list_name = "" if pasted else unread_list
    if len(pasted) > LONGEST_INSIDE:
        list_name = "list#" + short_digest(pasted)
        beside[list_name] = pasted
    head = {
        "format": 2 if list_name or any(row[2] for row in rows) else format_for(chosen),
        "heading": {
            **{key: heading[key] for key in heading if heading[key] or key == "edited"},
            "name": draft_name(draft)[:NAME_LENGTH],
            "pairs": len(draft.pairs()),
        },
        "options": options,
        "kept": draft.kept,
        "pasted": "" if list_name else pasted,
    }
    extras = {
        "unchosen": draft.unchosen,
        "list_beside": list_name,
        "division": editor.division if pasted or list_name else {},
    }
    head.update({name: extras[name] for name in extras if extras[name]})
    fields = [to_json(field) + ":" + to_json(head[field]) for field in head]
    return "{" + ",".join(fields) + ',"rows":[' + ",".join([row[0] for row in rows]) + "]}", beside


class ReadRecord:
    def __init__(self, record: Any, beside: dict[str, str], is_all: bool) -> None:
        """Unless `beside` is all that there will be, what it lacks is awaited and not lost. Raises DocumentError."""
        from game_py.document.check import DocumentError, checked_options
        from game_py.document.version import DAMAGED

        self._beside, self._is_all = beside, is_all
        self.missing: list[str] = []  # Files' names.
        try:
            options, kept = record["options"], record["kept"]
            pictures = {name: options.pop(name) for name in PICTURE_OPTIONS if options.get(name)}
            if kept is not None and sorted(kept) != ["built_in", "cards_key", "deck_key", "locale"]:
                raise DocumentError(DAMAGED, "kept")
            found = {name: pictures[name] for name in pictures if self._restore(pictures[name], "picture")}
            unchosen = [name for name in AUTOMATIC if name in record.get("unchosen", [])]
            draft = Draft(
                with_room([self._row(row) for row in record["rows"]]), checked_options(options), kept, unchosen
            )
            self.draft = draft.with_options(found)
            list_name = record.get("list_beside", "")
            self.missing_list: str = "" if list_name in beside else list_name
            self.pasted: str = beside.get(list_name) or (record["pasted"] if isinstance(record["pasted"], str) else "")
            self.division: dict[str, Any] = {**record.get("division", {})}
        except (KeyError, TypeError, ValueError, AttributeError):
            raise DocumentError(DAMAGED, "rows") from None

    def _row(self, stored: Any) -> DraftRow:
        if isinstance(stored, str):
            return heading_row(stored)
        one, other, twin = stored
        return DraftRow([self._side(one), self._side(other)], bool(twin))

    def _side(self, stored: Any) -> Side:
        side: Side = stored
        if not (isinstance(stored["label"], str) and isinstance(stored["shows_label"], bool)):
            raise TypeError
        if len(stored) > 2:
            from game_py.document.check import is_emoji, is_math

            if ("math" in stored and not is_math(stored["math"])) or (
                "emoji" in stored and not is_emoji(stored["emoji"])
            ):
                raise TypeError
            for kind in FILE_KINDS:
                if kind in stored and not self._restore(stored[kind], kind):
                    side = without_file(side, kind)
        return side

    def _restore(self, file: Any, kind: str) -> bool:
        """Whether its card keeps it."""
        from game_py.document.values import is_media

        file["url"] = self._beside.get(media_key(file), "")
        if is_media(file, kind):
            return True
        file["url"] = ""
        self.missing.append(file["name"])
        return not self._is_all


def has_things_beside(text: str) -> bool:
    return '"digest":' in text or '"list#' in text


def media_key(file: Media) -> str:
    return "#" + file["digest"]  # Brython would reorder a key that is all digits.


def _stored_row(row: DraftRow) -> tuple[str, list[Media], bool]:
    """With its files, and whether it needs format 2."""
    if row.title is not None:
        return to_json(row.title), [], True
    sides: list[Any] = list(row.sides)
    files = []
    for which in () if row.is_plain else (0, 1):
        for kind in FILE_KINDS:
            if kind in sides[which]:
                files.append(sides[which][kind])
                sides[which] = {**sides[which], kind: _without_url(sides[which][kind])}
    return to_json([sides[0], sides[1], row.twin]), files, "emoji" in sides[0] or "emoji" in sides[1]


def _without_url(file: Any) -> dict[str, Any]:
    return {name: file[name] for name in file if name != "url"}
