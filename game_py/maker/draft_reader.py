"""Reads a stored draft of any format, and checks it. An empty maker starts without this."""

from typing import Any

from game_py.document.check import UNIT_ID, DocumentError, checked_options, is_emoji, is_math
from game_py.document.options import PICTURE_OPTIONS
from game_py.document.values import is_list, is_media, is_text, matches
from game_py.maker.draft import AUTOMATIC, Draft, DraftRow, heading_row, with_room
from game_py.maker.draft_units import identified
from game_py.maker.little_ones import checked_before
from game_py.maker.side_edits import FILE_KINDS, without_file
from game_py.maker.sliced_work import Steps
from game_py.maker.stored_drafts import WITH_UNIT_IDS, media_key
from game_py.plumbing import from_json
from game_py.schema import Side

ROWS_A_STEP = 50


class ReadRecord:
    def __init__(self, text: str, beside: dict[str, str], is_all: bool) -> None:
        """Unless `beside` is all that there will be, what it lacks is awaited and not lost."""
        self.text, self._beside, self._is_all = text, beside, is_all
        self.missing: list[str] = []  # Files' names.
        self.is_whole = False

    def steps(self) -> Steps:
        """If it is damaged, it is not whole even after these."""
        try:
            yield from self._reading(from_json(self.text))
            self.is_whole = True
        except (DocumentError, KeyError, TypeError, ValueError, AttributeError):
            pass

    def _reading(self, record: Any) -> Steps:
        beside, rows = self._beside, []
        options, kept = record["options"], record["kept"]
        pictures = {name: options.pop(name) for name in PICTURE_OPTIONS if options.get(name)}
        if kept is not None and sorted(kept) != ["built_in", "cards_key", "deck_key", "locale"]:
            raise TypeError
        found = {name: pictures[name] for name in pictures if self._restore(pictures[name], "picture")}
        unchosen = [name for name in AUTOMATIC if name in record.get("unchosen", [])]
        for stored in record["rows"]:
            rows.append(self._row(stored))
            rows[-1].pair()  # The table counts its pairs as soon as it is shown.
            if len(rows) % ROWS_A_STEP == 0:
                yield len(rows) / len(record["rows"])
        draft = Draft(
            with_room(rows), checked_options(options), kept, unchosen, checked_before(record.get("before_little_ones"))
        )
        # An earlier maker may have given its units to a gradebook, under their titles' identities.
        self.draft = (draft if record["format"] >= WITH_UNIT_IDS else identified(draft)).with_options(found)
        list_name = record.get("list_beside", "")
        self.missing_list: str = "" if list_name in beside else list_name
        self.pasted: str = beside.get(list_name) or (record["pasted"] if isinstance(record["pasted"], str) else "")
        self.division: dict[str, Any] = {**record.get("division", {})}
        self.is_given = bool(record.get("given"))

    def _row(self, stored: Any) -> DraftRow:
        if isinstance(stored, str):
            return heading_row(stored)
        if isinstance(stored, dict):
            if not (is_text(stored["title"]) and matches(UNIT_ID, stored["id"])):
                raise TypeError
            return heading_row(stored["title"], 0, stored["id"])
        one, other, twin, *awaited = stored
        row = DraftRow([self._side(one), self._side(other)], bool(twin))
        if awaited and not (len(awaited) == 2 and all(is_list(names, is_text) for names in awaited)):
            raise TypeError
        return row.awaiting(awaited) if awaited else row

    def _side(self, stored: Any) -> Side:
        side: Side = stored
        if not (isinstance(stored["label"], str) and isinstance(stored["shows_label"], bool)):
            raise TypeError
        if len(stored) > 2:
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
        file["url"] = self._beside.get(media_key(file), "")
        if is_media(file, kind):
            return True
        file["url"] = ""
        self.missing.append(file["name"])
        return not self._is_all


def read_record(text: str, beside: dict[str, str], is_all: bool) -> ReadRecord | None:
    """At one go. None if it is damaged."""
    read = ReadRecord(text, beside, is_all)
    list(read.steps())
    return read if read.is_whole else None
