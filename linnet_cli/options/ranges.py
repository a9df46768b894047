"""Checks the options that only a SCORM package or a printout reads."""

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


def check_gradable(edition: str | None, players: str | None) -> None:
    if edition == "classic":
        raise LinnetError("A SCORM package needs a score, which the classic edition lacks. Use --edition parlour.")
    if players not in (None, "solo"):
        raise LinnetError(f"A SCORM package scores one pupil, so --players cannot be {players}. Use --players solo.")
