"""Reads JSON: what `linnet deck --json` prints, a list of pairs, a list of objects, or one object of pairs."""

import json
import re
from dataclasses import replace
from typing import Any

from game_py.document.check import UNIT_ID, is_emoji, is_math
from game_py.document.choices import LANGUAGE_TAG
from game_py.document.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_PICTURES, MAX_ROWS, MAX_SOUNDS
from game_py.document.values import is_media, matches
from game_py.lists.emoji_cells import cell_of, emoji_side
from game_py.lists.rows import ListTable, tidy
from game_py.schema import Unit
from linnet_cli.decks.assembly import advise
from linnet_cli.decks.files import MAX_PACKED_BYTES
from linnet_cli.decks.model import Deck, Face, Math, Picture, Sound, built_in_deck
from linnet_cli.decks.origin import Origin, one_line, quoted
from linnet_cli.decks.reader_contract import Cell, Sheet, Source, filled_rows
from linnet_cli.decks.readers import detection
from linnet_cli.decks.readers.encoding import decode
from linnet_cli.decks.readers.given import numbered_pairs
from linnet_cli.options.keywords import ListOptions
from linnet_cli.shell import read_supplies

LISTING = detection.Format("a finished deck", "json_deck", "encoding")
PLACE = re.compile("[0-9]{1,9}")
MOST_VALUES = 150 * MAX_ROWS  # Enough for a formula on every card.
AGAIN = "Print it again with `linnet deck --json`."


class _Object(dict[str, Any]):
    def __init__(self, entries: list[tuple[str, Any]]) -> None:
        super().__init__(entries)
        self.entries = entries  # A word with two meanings is a key that comes twice.


def read(source: Source, options: ListOptions) -> Sheet | Deck:
    text, notes = decode(source, options, MAX_PACKED_BYTES)
    if sum(map(text.count, ",[{")) > MOST_VALUES:  # Parsed, each would take a hundred times the room.
        raise source.origin.error(f"holds far more than {MAX_ROWS:,} pairs. Split it into smaller decks.")
    try:
        found = json.loads(text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        raise source.origin.fault(error.lineno, f"this is not JSON: {error.msg.lower()}. Mend it.") from None
    except RecursionError:
        raise source.origin.error(f"is nested too deeply to be a deck. {AGAIN}") from None
    origin = replace(source.origin, unit="pair")
    if isinstance(found, dict) and found.keys() - {"pairs", "warnings"} and isinstance(found.get("pairs"), list):
        detection.check_options(origin, LISTING, options)
        return _Listing(found, origin).deck()
    return Sheet(origin, _table(found, origin), source.files, notes)


def _table(found: Any, origin: Origin) -> ListTable:
    """For JSON that carries no files, so that any it names are beside it."""
    if isinstance(found, _Object):
        lists = [value for name, value in found.items() if isinstance(value, list) and name != "warnings"]
        found = lists[0] if len(lists) == 1 else [list(entry) for entry in found.entries]
    if not isinstance(found, list):
        raise origin.error('is JSON, but not a deck. Write its pairs as [["cat", "chat"], ["dog", "chien"]].')
    if found and all(isinstance(entry, dict) for entry in found):
        names = list(dict.fromkeys(name for entry in found for name in entry))[:MAX_COLUMNS]
        cells = ([tidy(value) if isinstance(value, str) else "" for value in map(entry.get, names)] for entry in found)
        return ListTable(filled_rows(origin, enumerate(cells, 1)), names=list(map(one_line, names)))

    def cell(side: Any) -> Any:
        if not isinstance(side, dict):
            return side
        text = side.get("text")
        if isinstance(text, str) and is_emoji(side.get("emoji")):
            return cell_of(emoji_side(side["emoji"], tidy(text)))
        return side.get("picture") or side.get("sound") or (Cell(tidy(text)) if isinstance(text, str) else None)

    pairs = (list(map(cell, pair)) if isinstance(pair, list) else pair for pair in found)
    return ListTable(filled_rows(origin, numbered_pairs(pairs, origin)), names=["1", "2"])


class _Listing:
    """It may have been edited or come from anywhere, so all that is kept from it is checked."""

    def __init__(self, found: dict[str, Any], origin: Origin) -> None:
        self._found, self._origin = found, origin

    def deck(self) -> Deck:
        rows = self._found["pairs"]
        if not 2 <= len(rows) <= MAX_ROWS:
            raise self._origin.error(f"has {len(rows):,} pairs. A deck needs from two to {MAX_ROWS:,}.")
        self._require("pictures", len(self._field("pictures", dict)) <= MAX_PICTURES + 1)
        self._require("sounds", len(self._field("sounds", dict)) <= MAX_SOUNDS)
        captioned = self._field("captioned", list) or [[], []]
        self._require("captioned", len(captioned) == 2 and all(isinstance(sides, list) for sides in captioned))
        shown = [{json.dumps(row, sort_keys=True) for row in each} for each in captioned]
        pairs = []
        for number, row in enumerate(rows, 1):
            if not isinstance(row, list) or len(row) != 2:
                raise self._origin.fault(number, f"this is not two sides. {AGAIN}")
            key = json.dumps(row, sort_keys=True)
            pairs.append((self._face(row[0], key in shown[0], number), self._face(row[1], key in shown[1], number)))
        if name := self._field("built_in", str):
            drawings = [each["name"].rpartition("/")[2] for each in read_supplies()["decks"].get(name, [])]
            self._require("built_in", len(drawings) == len(pairs))
            return built_in_deck(name, {each: face.label for each, (face, _) in zip(drawings, pairs, strict=True)})
        units = self._units(len(pairs))
        return self._described(Deck(pairs, warnings=advise(pairs, self._origin.place, units), units=units))

    def _units(self, pair_count: int) -> list[Unit]:
        """Whoever edits the file may leave a unit small or empty, but not a pair in two units or in none."""
        units: list[Unit] = []
        for unit in self._field("units", list):
            self._require("units", isinstance(unit, dict) and isinstance(unit.get("title"), str))
            places = unit.get("pairs")
            self._require("units", isinstance(places, list) and all(PLACE.fullmatch(str(each)) for each in places))
            units.append({"title": one_line(unit["title"]), "pairs": sorted(map(int, places))})
            if "id" in unit:
                self._require("units", matches(UNIT_ID, unit["id"]))
                units[-1]["id"] = unit["id"]
        if units and sorted(place for unit in units for place in unit["pairs"]) != list(range(pair_count)):
            raise self._origin.error(
                f'has "units" that do not hold each of its pairs once, from 0 to {pair_count - 1}. Mend them.'
            )
        return units

    def _described(self, deck: Deck) -> Deck:
        tags, language, credits = (
            self._field("languages", list),
            self._field("language", str),
            self._field("credits", list),
        )
        accent, back, key = (
            self._field("accent", str),
            self._field("card_back", str),
            self._field("keys", dict).get(deck.key),
        )
        self._require(
            "languages", len(tags) in (0, 2) and all(isinstance(tag, str) and LANGUAGE_TAG.matches(tag) for tag in tags)
        )
        headings = self._field("headings", list)
        self._require("headings", len(headings) in (0, 2) and all(isinstance(name, str) for name in headings))
        self._require("language", not language or LANGUAGE_TAG.matches(language))
        self._require("credits", all(isinstance(line, str) for line in credits))
        self._require("accent", not accent or bool(re.fullmatch("#[0-9a-fA-F]{6}", accent)))
        self._require("keys", key is None or (isinstance(key, str) and bool(re.fullmatch("[0-9a-f]{12}", key))))
        return replace(
            deck,
            languages=(tags[0], tags[1]) if tags else None,
            headings=list(map(one_line, headings)),
            credits=list(map(one_line, credits)),
            title=one_line(self._field("title", str)) or None,
            language=language or None,
            accent=accent or None,
            card_back=Picture(*self._file("picture", back)) if back else None,
            kept_key=key,
        )

    def _face(self, side: Any, captioned: bool, number: int) -> Face:
        side = {"text": side} if isinstance(side, str) else side
        is_side = isinstance(side, dict) and all(isinstance(value, str) for value in side.values())
        if not is_side or not 0 < len(tidy(side.get("text", ""))) <= MAX_CELL_LENGTH * MAX_COLUMNS:
            raise self._origin.fault(number, f'a side has no "text", or it is too long. {AGAIN}')
        self._require("pairs", "emoji" not in side or is_emoji(side["emoji"]))
        math = None
        if "math" in side:
            math = Math(side["math"], self._field("maths", dict).get(side["math"]))
            self._require(
                "maths", is_math({"source": math.source, "runs": math.runs}) and "\\ud" not in ascii(math.runs)
            )
        return Face(
            tidy(side["text"]),
            picture=Picture(*self._file("picture", side["picture"])) if "picture" in side else None,
            sound=Sound(*self._file("sound", side["sound"])) if "sound" in side else None,
            captioned=captioned and bool(side.keys() & {"picture", "sound", "emoji"}),
            math=math,
            emoji=side.get("emoji"),
        )

    def _file(self, kind: str, name: str) -> tuple[str, str, str]:
        file = self._field(kind + "s", dict).get(name)
        if not (isinstance(file, dict) and is_media({**file, "name": name}, kind)):
            raise self._origin.error(f"is damaged: the {kind} {quoted(name)} is missing, or cannot be read. {AGAIN}")
        return one_line(name), file["digest"], file["url"]

    def _field(self, name: str, kind: type) -> Any:
        value = self._found.get(name)
        self._require(name, value is None or isinstance(value, kind))
        return value or kind()

    def _require(self, name: str, is_sound: bool) -> None:
        if not is_sound:
            raise self._origin.error(f'is damaged: its "{name}" cannot be read. {AGAIN}')
