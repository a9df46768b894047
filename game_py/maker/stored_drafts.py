"""Drafts as they are stored: each one JSON text, and beside it all that is too large for that. See docs/maker.md."""

from typing import Any

from game_py.document.options import PICTURE_OPTIONS, format_for, options_to_store
from game_py.maker.draft import Draft, DraftRow
from game_py.maker.editor import SHEETS, Editor
from game_py.maker.ports import DraftStore
from game_py.maker.side_edits import FILE_KINDS
from game_py.plumbing import short_digest, to_json
from game_py.schema import Media

WITH_UNIT_IDS = WITH_LITTLE_ONES = 3
FORMATS = [1, 2, WITH_UNIT_IDS]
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
        "format": max(
            [
                WITH_UNIT_IDS if editor.division.get("promised") == SHEETS else 2 if list_name else 1,
                format_for(chosen),
                *[row[2] for row in rows],
            ]
        ),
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
        "given": editor.is_given,
        "list_beside": list_name,
        "division": editor.division if pasted or list_name else {},
    }
    head.update({name: extras[name] for name in extras if extras[name]})
    if draft.before_little_ones:
        head.update({"format": WITH_LITTLE_ONES, "before_little_ones": draft.before_little_ones})
    fields = [to_json(field) + ":" + to_json(head[field]) for field in head]
    return "{" + ",".join(fields) + ',"rows":[' + ",".join([row[0] for row in rows]) + "]}", beside


def has_things_beside(text: str) -> bool:
    return '"digest":' in text or '"list#' in text


def media_key(file: Media) -> str:
    return "#" + file["digest"]  # Brython would reorder a key that is all digits.


def _stored_row(row: DraftRow) -> tuple[str, list[Media], int]:
    """With its files, and the format that it needs."""
    if row.title is not None:
        return to_json({"title": row.title, "id": row.unit_id} if row.unit_id else row.title), [], WITH_UNIT_IDS
    sides: list[Any] = list(row.sides)
    files = []
    for which in () if row.is_plain else (0, 1):
        for kind in FILE_KINDS:
            if kind in sides[which]:
                files.append(sides[which][kind])
                sides[which] = {**sides[which], kind: _without_url(sides[which][kind])}
    if row.awaited:
        return to_json([sides[0], sides[1], row.twin, *row.awaited]), files, WITH_UNIT_IDS
    return to_json([sides[0], sides[1], row.twin]), files, 2 if "emoji" in sides[0] or "emoji" in sides[1] else 1


def _without_url(file: Any) -> dict[str, Any]:
    return {name: file[name] for name in file if name != "url"}


PREFIX = "linnet:draft:"
CLASS_PREFIX = "linnet:class:"
HOSTED_PREFIX = "linnet:maker-hosted:"
HEADING = {"revision": str, "edited": int, "name": str, "pairs": int}


class DraftIndex:
    def __init__(self, store: DraftStore) -> None:
        self._store = store

    def new_key(self) -> str:
        return PREFIX + self._store.unique()

    def heading(self, key: str) -> dict[str, Any]:
        """Empty for a draft that is missing, damaged or from a later version."""
        return heading_in(self._store.read_heading(key))

    def headings(self) -> list[dict[str, Any]]:
        """Of every draft that this version can read, the latest first."""
        keys = [key for key in self._store.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        found = [{**heading, "key": key} for key, heading in [(key, self.heading(key)) for key in keys] if heading]
        return sorted(found, key=lambda heading: -heading["edited"])

    def key_of_file(self, digest: str) -> str:
        """Of a draft that was opened from that game's file, or downloaded as it, and has not changed since."""
        return next((str(heading["key"]) for heading in self.headings() if heading.get("file") == digest), "")

    def delete(self, key: str) -> None:
        self._store.remove(key)
        self._store.remove(hosted_key(key))
        self._store.remove_media(key)


def heading_in(stored: Any) -> dict[str, Any]:
    heading = stored.get("heading") if isinstance(stored, dict) and stored.get("format") in FORMATS else None
    if isinstance(heading, dict) and all(isinstance(heading.get(name), HEADING[name]) for name in HEADING):
        return heading
    return {}


def hosted_key(draft_key: str) -> str:
    """Holds the address at which its author has put a draft's game online."""
    return HOSTED_PREFIX + draft_key[len(PREFIX) :]


def class_key(draft_key: str) -> str:
    """Where 1.2 kept the codes that were read for a draft, until the markbook takes them over."""
    return CLASS_PREFIX + draft_key[len(PREFIX) :]
