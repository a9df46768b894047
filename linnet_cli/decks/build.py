"""Makes pairs of any reader's rows."""

import re

from game_py.lists.read import Reading, read_table
from linnet_cli.decks import wording
from linnet_cli.decks.media.maths import looks_like_math
from linnet_cli.decks.media.prepare import prepare_media
from linnet_cli.decks.model import Deck, Face
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import quoted
from linnet_cli.decks.sheet import Sheet
from linnet_cli.decks.sides import BadSideError, Parts, side_parts
from linnet_cli.decks.stack import Stack
from linnet_cli.errors import LinnetError
from linnet_cli.progress import Progress


def build_stack(sheet: Sheet, options: ListOptions, progress: Progress | None) -> Stack:
    origin, about = sheet.origin, sheet.about
    units = options.units if options.unit_column is None else options.unit_column
    reading = read_table(sheet.table, options.header, options.columns, _span(options.rows), units)
    if reading.fault:
        raise wording.stopped(reading.fault, reading, origin)
    notes = sheet.notes + wording.guesses(reading.notes, origin)
    lines, sides, bad_rows = _sides(reading, sheet, options)
    if bad_rows and not options.skip_bad_rows:
        raise wording.bad_rows_error(bad_rows, origin)
    if bad_rows:
        notes.append(wording.skipped_rows(bad_rows, origin))
    if not options.math and (at := next((at for at, side in enumerate(sides) if looks_like_math(side.label)), -1)) >= 0:
        notes.append(f"{origin.place(lines[at // 2]).capitalize()} looks like LaTeX, kept as typed. --math sets it.")

    pictures = [side.picture for side in sides if side.picture] + ([about.card_back] if about.card_back else [])
    sounds = [side.sound for side in sides if side.sound]
    media = prepare_media(origin, pictures, sounds, progress)
    faces = [
        Face(
            side.label,
            picture=media.pictures[side.picture] if side.picture else None,
            sound=media.sounds[side.sound] if side.sound else None,
            captioned=side.shows_label and bool(side.picture or side.sound),
            math=side.math,
            emoji=side.emoji,
        )
        for side in sides
    ]
    pairs = list(zip(faces[::2], faces[1::2], strict=True))
    deck = Deck(
        pairs,
        warnings=notes + media.notes,
        languages=(reading.languages[0], reading.languages[1]) if reading.languages else None,
        credits=about.credits,
        title=about.title,
        language=about.language,
        accent=about.accent,
        card_back=media.pictures[about.card_back] if about.card_back else None,
        inputs=list(dict.fromkeys(file.origin.file for file in pictures + sounds if file.origin.file)),
        remarks=_remarks(reading, pairs),
    )
    return Stack(deck, origin, list(map(origin.place, lines)), reading.sections.units(lines))


def _span(rows: str | None) -> tuple[int, int] | None:
    if rows is None:
        return None
    found = re.fullmatch(r" *([0-9]{0,9}) *(?:[-–:]|\.\.) *([0-9]{0,9}) *", rows)
    first, last = (int(found[1] or 1), int(found[2] or 10**9)) if found else (0, 0)
    if not 1 <= first <= last:
        raise LinnetError(f"--rows takes a first and a last row, not {quoted(rows)}. Try --rows 10-40.")
    return first, last


def _sides(
    reading: Reading, sheet: Sheet, options: ListOptions
) -> tuple[list[int], list[Parts], list[tuple[int, str]]]:
    """Each good row's line; their sides, two by two; and each bad row's line and fault."""
    lines, sides = [], []
    bad_rows = [(note.line, wording.bad_row(note, reading.separator)) for note in reading.bad_rows]
    for pair in reading.pairs:
        try:
            sides += [side_parts(cells, sheet.files, options.math) for cells in pair.sides]
            lines.append(pair.line)
        except BadSideError as error:
            bad_rows.append((pair.line, str(error)))
    return lines, sides, sorted(bad_rows)


def _remarks(reading: Reading, pairs: list[tuple[Face, Face]]) -> list[str]:
    if reading.header_reason != "no_evidence" or not pairs:
        return []
    first = " and ".join(dict.fromkeys(quoted(face.label) for face in pairs[0]))
    return [f"Read {len(pairs):,} pairs, the first being {first}. If that is a header, --header skips it."]
