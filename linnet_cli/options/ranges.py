"""Checks the options that only some writers read."""

import re
from dataclasses import replace
from typing import Any

from game_py.publish.printout.layout import LARGEST_CARD_MM, SMALLEST_CARD_MM, is_card_size
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED
from linnet_cli.options.keywords import Keywords
from linnet_cli.options.reading import read_option


def with_keywords(options: Keywords, **keywords: Any) -> Keywords:
    """A writer's own keywords override its recipe's."""
    given = {name: value for name, value in keywords.items() if value is not None}
    for name, value in given.items():
        DECLARED[name].check(value)
    changed = replace(options, **given)
    check_ranges(changed)
    return changed


def check_ranges(options: Keywords) -> None:
    if options.pass_mark is not None:
        read_option("pass_mark", options.pass_mark)
    if options.card_size is not None and not is_card_size(options.card_size):
        raise LinnetError(
            f"Cards cannot be {options.card_size:g} mm wide. "
            f"Give --card-size millimetres from {SMALLEST_CARD_MM} to {LARGEST_CARD_MM}."
        )


def unit_places(given: int | str, count: int) -> list[int]:
    """From 0, and in order, for numbers such as 2 or "1-3,5"."""
    if not count:
        raise LinnetError("--unit chooses among a deck's units, and this deck has none. Read it with --units.")
    numbers: set[int] = set()
    for span in str(given).split(","):
        found = re.fullmatch(r" *([0-9]{1,9}) *(?:[-–] *([0-9]{1,9}) *)?", span)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= count:
            raise LinnetError(f"There is no unit {span.strip()!r}. Give --unit a number from 1 to {count}.")
        numbers.update(range(first, last + 1))
    return sorted(number - 1 for number in numbers)


def check_gradable(edition: str | None, players: str | None) -> None:
    if edition == "classic":
        raise LinnetError("A SCORM package needs a score, which the classic edition lacks. Use --edition parlour.")
    if players not in (None, "solo"):
        raise LinnetError(f"A SCORM package scores one pupil, so --players cannot be {players}. Use --players solo.")
