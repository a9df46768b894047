"""The names under pictures, for all of a draft's cards at once."""

from game_py.maker.draft import Draft, DraftRow
from game_py.maker.side_edits import can_hide_name, with_caption


def captions_shown(draft: Draft) -> list[bool]:
    """For each picture that could have one."""
    return [row.sides[which]["shows_label"] for row in draft.rows if not row.is_plain for which in _pictures(row)]


def with_captions(draft: Draft, shown: bool) -> Draft:
    rows = []
    for row in draft.rows:
        for which in _pictures(row):
            row = row.with_side(which, with_caption(row.sides[which], shown))
        rows.append(row)
    return draft.with_rows(rows)


def _pictures(row: DraftRow) -> list[int]:
    """Not one that is paired with its name, since a caption would give that away."""
    return [
        which
        for which, side in enumerate(row.sides)
        if ("picture" in side or "emoji" in side)
        and can_hide_name(side)
        and (row.mirrors() or row.sides[1 - which]["label"] != side["label"])
    ]
