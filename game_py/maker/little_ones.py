"""A game for a small child. The rows stay as typed and are only played as twins, so unticking loses nothing."""

from typing import Any

from game_py.document.choices import LITTLE_ONES
from game_py.document.options import OPTION
from game_py.maker.draft import Draft, DraftRow
from game_py.maker.side_edits import text_side, with_caption
from game_py.schema import Side

OPTIONS: dict[str, Any] = {**LITTLE_ONES, "activities": [], "players": "solo"}


def is_for_little_ones(draft: Draft) -> bool:
    """So is a game that was downloaded as one, and has been opened again."""
    if draft.before_little_ones is not None:
        return True
    options: Any = {**draft.options, "activities": draft.activities()}
    is_set = all(options[name] == OPTIONS[name] for name in OPTIONS)
    return is_set and as_played(for_little_ones(draft)).pairs() == draft.pairs()


def for_little_ones(draft: Draft) -> Draft:
    options: Any = draft.options
    before = {name: options[name] for name in OPTIONS if name not in draft.unchosen}
    ticked = draft.with_options(OPTIONS)
    return Draft(ticked.rows, ticked.options, ticked.kept, ticked.unchosen, before)


def as_it_was(draft: Draft) -> Draft:
    """What has been chosen since the tick stays."""
    options: Any = draft.options
    before, untouched = draft.before_little_ones or {}, [name for name in OPTIONS if options[name] == OPTIONS[name]]
    restored = draft.with_options({name: before.get(name, OPTION[name].default) for name in untouched})
    left_open = ["activities"] if "activities" in untouched and "activities" not in before else []
    return Draft(draft.rows, restored.options, draft.kept, restored.unchosen + left_open)


def as_typed(draft: Draft) -> Draft:
    return Draft(draft.rows, draft.options, draft.kept, draft.unchosen)


def as_played(draft: Draft) -> Draft:
    """With each picture paired with itself, and no units, whose names would have to be read."""
    if draft.before_little_ones is None:
        return draft
    rows = [row for row in draft.rows if row.pair()]
    played = as_typed(draft).with_rows([row if row.is_plain else row.fact("wordless", _wordless) for row in rows])
    tags, pictured = draft.options["deck_languages"], [_pictured(row) for row in rows]
    if tags and pictured and pictured[0] in ([0], [1]) and all(each == pictured[0] for each in pictured):
        return played.with_option("deck_languages", [tags[pictured[0][0]]] * 2)
    return played


def pairs_to_read(draft: Draft) -> int:
    """How many have no picture, and show words."""
    return len(
        [pair for pair in draft.pairs() if not (has_picture(pair[0]) or has_picture(pair[1])) and _shows_words(pair)]
    )


def has_picture(side: Side) -> bool:
    return "picture" in side or "emoji" in side


def checked_before(stored: Any) -> dict[str, Any] | None:
    """Raises TypeError if it is damaged."""
    if stored is None:
        return None
    if not (isinstance(stored, dict) and all(name in OPTIONS and OPTION[name].allows(stored[name]) for name in stored)):
        raise TypeError
    return stored


def _shows_words(pair: list[Side]) -> bool:
    return pair[0]["shows_label"] or pair[1]["shows_label"]


def _pictured(row: DraftRow) -> list[int]:
    return [which for which in (0, 1) if has_picture(row.pair()[which])]


def _wordless(row: DraftRow) -> DraftRow:
    """Two pictures stay a pair. One alone takes its partner's recording, which most likely names it."""
    pair, pictured = row.pair(), _pictured(row)
    if len(pictured) != 1:
        return DraftRow([with_caption(side, False) for side in pair], False, row.key) if pictured else row
    side, partner = pair[pictured[0]], pair[1 - pictured[0]]
    if "sound" in partner and "sound" not in side:
        side = {**side, "sound": partner["sound"]}
    return DraftRow([with_caption(side, False), text_side()], True, row.key)
