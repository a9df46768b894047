"""Changes to many rows at once: a draft's units, and its captions.

A unit is a heading and the rows down to the next; `place` is its heading's.
"""

from game_py.maker.draft import Draft, DraftRow, heading_row
from game_py.maker.side_edits import can_hide_name, with_caption


def heading_places(draft: Draft) -> list[int]:
    return [place for place, row in enumerate(draft.rows) if row.title is not None]


def end_of(draft: Draft, place: int) -> int:
    later = [each for each in heading_places(draft) if each > place]
    return later[0] if later else len(draft.used_rows())


def with_unit_at(draft: Draft, place: int) -> Draft:
    """Any rows above the first heading get one too."""
    above = draft.rows[:place]
    return draft.with_rows([*_headed(above, ""), heading_row(""), *draft.rows[place:]])


def with_unit_added(draft: Draft, title: str, rows: list[DraftRow]) -> Draft:
    """Rows that have headings keep their own units, but not an identity that the draft has already."""
    taken = [row.unit_id for row in draft.rows if row.unit_id]
    added = [heading_row(row.title or "", row.key) if row.unit_id in taken else row for row in rows]
    return draft.with_rows(_headed(draft.used_rows(), draft.options["title"] or "") + _headed(added, title))


def without_unit(draft: Draft, place: int) -> Draft:
    return draft.with_rows(draft.rows[:place] + draft.rows[end_of(draft, place) :])


def with_unit_moved(draft: Draft, place: int, step: int) -> Draft:
    """Past its neighbour, if it has one that way."""
    starts = heading_places(draft)
    at = starts.index(place)
    if not 0 <= at + step < len(starts):
        return draft
    first, second = starts[min(at, at + step)], starts[max(at, at + step)]
    rows, end = draft.rows, end_of(draft, second)
    return draft.with_rows(rows[:first] + rows[second:end] + rows[first:second] + rows[end:])


def with_row_in_unit(draft: Draft, row_place: int, place: int) -> Draft:
    rows, end = draft.rows[:], end_of(draft, place)
    rows.insert(end - 1 if row_place < end else end, rows.pop(row_place))
    return draft.with_rows(rows)


def _headed(rows: list[DraftRow], title: str) -> list[DraftRow]:
    return [heading_row(title), *rows] if rows and not rows[0].is_heading() else rows


def captions_shown(draft: Draft) -> list[bool]:
    """For each picture that could have one."""
    return [row.sides[which]["shows_label"] for row in draft.rows if not row.is_plain for which in _pictures(row)]


def with_captions(draft: Draft, shown: bool) -> Draft:
    return draft.with_rows([_captioned(row, shown) for row in draft.rows])


def captioned_like(draft: Draft, added: list[DraftRow]) -> list[DraftRow]:
    """New pictures show their names if all of the draft's do."""
    shown = captions_shown(draft)
    return [_captioned(row, True) for row in added] if shown and all(shown) else added


def _captioned(row: DraftRow, shown: bool) -> DraftRow:
    for which in _pictures(row):
        row = row.with_side(which, with_caption(row.sides[which], shown))
    return row


def _pictures(row: DraftRow) -> list[int]:
    """Not one that is paired with its name, since a caption would give that away."""
    return [
        which
        for which, side in enumerate(row.sides)
        if ("picture" in side or "emoji" in side)
        and can_hide_name(side)
        and (row.mirrors() or row.sides[1 - which]["label"] != side["label"])
    ]
