"""Reads H5P's pairs, Dialog Cards and Flashcards, alone or inside a book or a column. Each is known by its shape."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game_py.document.limits import MAX_LIST_BYTES
from game_py.lists.rows import ListTable, tidy
from linnet_cli.decks.files import MediaFile, NoFiles, OutsideError
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import one_line, quoted
from linnet_cli.decks.readers.archive import DAMAGED, Archive
from linnet_cli.decks.readers.markup import parse_html
from linnet_cli.decks.sheet import About, Cell, Sheet, Source, choose_sheet, filled_rows
from linnet_cli.decks.wording import grouped

Json = dict[str, Any]
UNDISCLOSED = "U"


def read(source: Source, options: ListOptions) -> Sheet:
    archive = Archive(source, "content/")
    with source.origin.blamed(DAMAGED):
        package, content = (
            json.loads(archive.read(name, MAX_LIST_BYTES)) for name in ("h5p.json", "content/content.json")
        )
        activities = list(_activities(content, _plain(package.get("title"))))
        if not activities:
            raise source.origin.error(
                f"is an H5P activity of another kind, {quoted(str(package.get('mainLibrary')))}. "
                "Linnet reads pairs, Dialog Cards and Flashcards."
            )
        parts = [(title, (title, activity)) for title, activity in activities]
        return choose_sheet(
            source.origin, parts, options.sheet, lambda part: _sheet(*part, package, archive), "activity"
        )


def _activities(node: object, title: str) -> Iterator[tuple[str, Json]]:
    if isinstance(node, dict):
        if _cards(node):
            yield title, node
            return
        title = _plain(node.get("metadata", {}).get("title")) or title if "params" in node else title
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from _activities(child, title)


def _cards(activity: Json) -> list[Json]:
    cards = activity.get("dialogs") or activity.get("cards")
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        return []
    return cards if any(card.keys() & {"answer", "image", "audio"} for card in cards) else []


def _sheet(title: str, activity: Json, package: Json, archive: Archive) -> Sheet:
    origin, cards = replace(archive.origin, unit="card"), _cards(activity)
    has_answers = any("answer" in card for card in cards)
    pairs = [_question_and_answer(card, archive) if has_answers else _pair(card, archive) for card in cards]
    look = activity.get("lookNFeel") or {}
    files = [each for card in [*cards, look] for value in card.values() for each in _files(value)]
    lost = [each["path"] for each in files if not _file(each, archive)]
    colour, language = str(look.get("themeColor", "")).lower(), str(package.get("language", ""))
    about = About(
        title=one_line(title) or None,
        language=language if re.fullmatch(r"(?!und)[a-z]{2,3}(-\w{2,8})*", language, re.ASCII) else None,
        accent=colour
        if re.fullmatch("#[0-9a-f]{6}", colour) and len({colour[1:3], colour[3:5], colour[5:]}) > 1
        else None,
        card_back=_file(look.get("cardBack"), archive),
        credits=list(
            dict.fromkeys(filter(None, [_credit(package), *(_credit(each.get("copyright")) for each in files)]))
        ),
    )
    notes = grouped(("", f"Left out {quoted(path)}, which is not in the package.") for path in lost)
    return Sheet(origin, ListTable(filled_rows(origin, enumerate(pairs, 1)), names=["1", "2"]), NoFiles(), notes, about)


def _pair(card: Json, archive: Archive) -> list[str]:
    one = _side("", card.get("image"), card.get("audio"), card.get("imageAlt"), archive)
    if not (_files(card.get("match")) or _files(card.get("matchAudio"))):
        return [one, one]
    return [one, _side("", card.get("match"), card.get("matchAudio"), card.get("matchAlt"), archive)]


def _question_and_answer(card: Json, archive: Archive) -> list[str]:
    question = _side(card.get("text"), card.get("image"), card.get("audio"), card.get("imageAltText"), archive)
    return [question, Cell(_plain(card.get("answer")))]


def _side(text: object, picture: object, sound: object, description: object, archive: Archive) -> Cell:
    cell = Cell(_plain(text), _file(picture, archive), _file(sound, archive), _plain(description))
    if not cell and (lost := _files(picture) + _files(sound)):
        return Cell(
            one_line(lost[0]["path"]), fault=f"{quoted(lost[0]['path'])} is not in the package. Export it again."
        )
    return cell


def _files(value: object) -> list[Json]:
    """A picture is one file, and a sound is a list of the same in several formats."""
    return [
        each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict) and each.get("path")
    ]


def _file(value: object, archive: Archive) -> MediaFile | None:
    for each in _files(value):
        try:
            if file := archive.find(each["path"].removesuffix("#tmp")):
                return file
        except OutsideError:
            continue
    return None


def _credit(rights: Json | None) -> str:
    """Such as "Red fox, Ada Lind, 2019, CC BY 4.0, https://…". The package's own rights have other keys."""
    if not rights:
        return ""
    authors = [rights.get("author"), *(author.get("name") for author in rights.get("authors") or [])]
    licence = rights.get("license", UNDISCLOSED)
    version = rights.get("version") or rights.get("licenseVersion") or ""
    licence = "" if licence == UNDISCLOSED else f"{'©' if licence == 'C' else licence} {version}"
    if not (any(authors) or licence or rights.get("source")):
        return ""
    parts = [rights.get("title"), *authors, rights.get("year") or rights.get("yearFrom"), licence, rights.get("source")]
    return ", ".join(one_line(html.unescape(str(part)))[:300] for part in parts if part)


def _plain(text: object) -> str:
    return tidy(parse_html(text).text) if isinstance(text, str) else ""
