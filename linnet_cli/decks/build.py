"""Makes pairs of any reader's rows: each side's text, formula, picture and sound."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game_py.imports.furigana import has_readings
from game_py.imports.marked_side import worded_side
from game_py.lists.emoji_cells import side_in
from game_py.lists.file_names import is_file_name, is_picture_name, spoken_name
from game_py.lists.joining import remarks_among
from game_py.lists.maths_checks import is_latex
from game_py.lists.read import Reading, read_table
from game_py.lists.rows import tidy
from game_py.schema import Unit
from linnet_cli.decks import wording
from linnet_cli.decks.assembly import RawDeck, joined
from linnet_cli.decks.files import Files, MediaFile, OutsideError
from linnet_cli.decks.media.maths import BadMathError, typeset
from linnet_cli.decks.media.prepare import PreparedMedia, Preparer
from linnet_cli.decks.model import Deck, Face, Math
from linnet_cli.decks.origin import Origin, quoted
from linnet_cli.decks.reader_contract import Cell, Sheet, span_of
from linnet_cli.options.keywords import ListOptions

URL = re.compile(r"(?:https?|ftp|file)://\S+|data:(?:image|audio)/\S+", re.IGNORECASE)


class BadSideError(Exception):
    """Its message says why a row is no pair."""


def build_raw_deck(sheet: Sheet, options: ListOptions, prepare: Preparer) -> RawDeck:
    origin, about = sheet.origin, sheet.about
    units = options.units if options.unit_column is None else options.unit_column
    reading = read_table(sheet.table, options.header, options.columns, span_of(options.rows), units)
    if reading.fault:
        raise wording.stopped(reading.fault, reading, origin)
    notes = sheet.notes + wording.guesses(reading.notes, origin)
    lines, sides, bad_rows = _sides(reading, sheet, options)
    if bad_rows and not options.skip_bad_rows:
        raise wording.bad_rows_error(bad_rows, origin, sheet.alternatives)
    if bad_rows:
        notes.append(wording.skipped_rows(bad_rows, origin))
    if (
        not options.math
        and (at := next((at for at, side in enumerate(sides) if is_latex(side.text) and not side.math), -1)) >= 0
    ):
        notes.append(f"{origin.place(lines[at // 2]).capitalize()} looks like LaTeX, kept as typed. --math sets it.")

    pictures = [side.picture for side in sides if side.picture] + ([about.card_back] if about.card_back else [])
    sounds = [side.sound for side in sides if side.sound]
    media = prepare(origin, pictures, sounds)
    faces = [_face(side, media) for side in sides]
    pairs = list(zip(faces[::2], faces[1::2], strict=True))
    deck = Deck(
        pairs,
        warnings=notes + media.notes,
        languages=(reading.languages[0], reading.languages[1]) if reading.languages else None,
        headings=reading.headings,
        credits=about.credits,
        title=about.title,
        language=about.language,
        accent=about.accent,
        card_back=media.pictures.get(about.card_back) if about.card_back else None,
        inputs=list(dict.fromkeys(file.origin.file for file in pictures + sounds if file.origin.file)),
        remarks=_remarks(reading, pairs),
    )
    return RawDeck(deck, origin, list(map(origin.place, lines)), reading.sections.units(lines), skipped=len(bad_rows))


def join_sheets(sheets: list[Sheet], origin: Origin, options: ListOptions, prepare: Preparer) -> RawDeck:
    """Each is a unit, unless a column names the units. Those of one title are one unit."""
    is_remark = remarks_among([sheet.table for sheet in sheets])

    def raw_decks() -> Iterator[RawDeck]:
        for sheet, left_out in zip(sheets, is_remark, strict=True):
            own = replace(sheet.origin, name=f"{sheet.origin.name}: {sheet.title}")
            if left_out:
                yield RawDeck(
                    Deck([], warnings=["Left it out, as it has one column and the rest have two."]), own, [], []
                )
            else:
                raw = build_raw_deck(replace(sheet, origin=own), options, prepare)
                yield raw if options.unit_column else raw.as_unit(sheet.title)

    whole = joined(raw_decks(), origin)
    merged: dict[str, list[int]] = {}
    for unit in whole.units:
        merged.setdefault(unit["title"], []).extend(unit["pairs"])
    units: list[Unit] = [{"title": title, "pairs": places} for title, places in merged.items()]
    return replace(whole, deck=replace(whole.deck, title=sheets[0].about.title), units=units)


def _sides(reading: Reading, sheet: Sheet, options: ListOptions) -> tuple[list[int], list[Cell], list[tuple[int, str]]]:
    """Each good row's line; their sides, two by two; and each bad row's line and fault."""
    lines, sides = [], []
    bad_rows = [(note.line, wording.bad_row(note, reading.separator)) for note in reading.bad_rows]
    for pair in reading.pairs:
        try:
            sides += [_side(cells, sheet.files, options.math) for cells in pair.sides]
            lines.append(pair.line)
        except BadSideError as error:
            bad_rows.append((pair.line, str(error)))
    return lines, sides, sorted(bad_rows)


def _remarks(reading: Reading, pairs: list[tuple[Face, Face]]) -> list[str]:
    if reading.header_reason != "no_evidence" or not pairs:
        return []
    first = " and ".join(dict.fromkeys(quoted(face.label) for face in pairs[0]))
    return [f"Read {len(pairs):,} pairs, the first being {first}. If that is a header, --header skips it."]


def _side(cells: list[str], files: Files, has_math: bool) -> Cell:
    if len(cells) == 1 and not has_math and _is_plain(cells[0]) and not has_readings(cells[0]):
        side = side_in(cells[0])
        return Cell(side["label"] * side["shows_label"], description=side["label"], emoji=side.get("emoji"))
    whole = [_resolved(cell, files) for cell in cells]
    if fault := next((cell.fault for cell in whole if cell.fault), ""):
        raise BadSideError(fault)
    picture = _only("pictures", [cell.picture for cell in whole if cell.picture])
    sound = _only("sounds", [cell.sound for cell in whole if cell.sound])
    text = " ".join(cell.text for cell in whole if cell.text)
    if not text:
        return Cell("", picture, sound, next((cell.description for cell in whole if cell.description), ""))
    if any(cell.math for cell in whole):
        formulas = [cell.math or Math(cell.text, [cell.text]) for cell in whole if cell.text]
        runs = [run for formula in formulas for run in [" ", *formula.runs]][1:]
        return Cell(text, picture, sound, math=Math(" ".join(each.source for each in formulas), runs))
    if has_readings(text):
        side = worded_side(text)
        return Cell(side["label"], picture, sound, math=Math(**side["math"]))
    try:
        label, math = typeset(text) if has_math else (text, None)
    except BadMathError as error:
        raise BadSideError(f"{quoted(text)} is not LaTeX that Linnet can set: {error}. Mend the formula.") from None
    return Cell(tidy(label), picture, sound, math=math)


def _face(side: Cell, media: PreparedMedia) -> Face:
    return Face(
        side.text or side.description or spoken_name(side),
        picture=media.pictures.get(side.picture) if side.picture else None,
        sound=media.sounds.get(side.sound) if side.sound else None,
        captioned=bool(side.text and (side.picture or side.sound)),
        math=side.math,
        emoji=side.emoji,
    )


def _is_plain(cell: str) -> bool:
    return type(cell) is str and not is_file_name(cell) and not (":" in cell and URL.fullmatch(cell))


def _only(what: str, files: list[MediaFile]) -> MediaFile | None:
    if len(set(files)) > 1:
        raise BadSideError(f"one side has two {what}, {quoted(files[0].name)} and {quoted(files[-1].name)}. Keep one.")
    return files[0] if files else None


def _resolved(cell: str, files: Files) -> Cell:
    """With the file that it names, if it names one."""
    if isinstance(cell, Cell):
        return cell
    if _is_plain(cell):
        return Cell(cell)
    if URL.fullmatch(cell):
        raise BadSideError(
            f"{quoted(cell)} is a URL, and Linnet fetches nothing. Save the file beside the list and name it."
        )
    try:
        file = files.find(cell)
    except OutsideError:
        raise BadSideError(
            f"{quoted(cell)} is outside the list's folder. Copy it in, and name it from there."
        ) from None
    if file is None:
        kind = "picture" if is_picture_name(cell) else "sound"
        raise BadSideError(f"there is no {kind} {quoted(cell)} beside the list. Add it, or mend the name.")
    return Cell(picture=file) if is_picture_name(cell) else Cell(sound=file)
