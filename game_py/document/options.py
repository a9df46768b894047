"""Every option of a game, one to a row. Defaults, checks, flags, keys, keywords and copying all follow from here.

`linnet --help` loads this module, so it stays light.
"""

from collections.abc import Callable, Container, Iterable, Sized
from typing import Any

from game_py.document import choices
from game_py.document.values import is_list, is_media, is_table, is_text, matches
from game_py.schema import Options
from game_py.seeds import DAILY, RANDOM, is_seed

# What an option is of no use without. Each implies the one before it.
PARLOUR = "parlour"
OWN_DECK = "own deck"
QUIZ = "quiz"

# Each kind of value: its usual default, and whether a stored one is sound, given the option's choices.
KINDS: dict[str, tuple[Any, Callable[[Any, list[str]], bool]]] = {
    "switch": (False, lambda value, _: isinstance(value, bool)),
    "choice": (None, lambda value, known: value in known),
    "names": ([], lambda value, known: is_list(value, lambda name: name in known and value.count(name) == 1)),
    "text": (None, lambda value, _: value is None or is_text(value)),
    "lines": ([], lambda value, _: is_list(value, is_text)),
    "picture": (None, lambda value, _: value is None or is_media(value, "picture")),
    "percentage": (None, lambda value, _: value is None or choices.is_pass_mark(value)),
    "seed": (RANDOM, lambda value, _: is_seed(value) or value in (RANDOM, DAILY)),
    "size": ("medium", lambda value, known: value in known or value in choices.NUMBERED_SIZES),
    "language": ("en", lambda value, _: _is_language(value)),
    "languages": ([], lambda value, _: is_list(value, _is_language) and len(value) in (0, 2)),
    "headings": ([], lambda value, _: is_list(value, is_text) and len(value) in (0, 2)),
    "words": ({}, lambda value, _: is_table(value, lambda key, text: is_text(text))),
    "colors": (
        {},
        lambda value, known: is_table(value, lambda name, color: name in known and matches(choices.COLOR, color)),
    ),
}


class Option:
    def __init__(
        self,
        name: str,
        kind: str,
        meaning: str,
        known: list[str] | None = None,
        default: str | None = None,
        needs: str = "",
        since: int = 1,
        newer: list[str] | None = None,
    ) -> None:
        self.name = name
        self.kind = kind
        self.meaning = meaning  # Its flag's help. With none, it has no flag of its own.
        self.known = known or []
        self.default = default or KINDS[kind][0]
        self.needs = needs
        self.since = since  # The document format that brought it.
        self.newer = newer or []  # Those of its values that came with format 2.

    def allows(self, value: object) -> bool:
        return KINDS[self.kind][1](value, self.known)

    def format_of(self, value: Any) -> int:
        """The first format in which this value is not lost."""
        if any(each in self.newer for each in (value if self.kind == "names" else [value])):
            return 2
        return 1 if value == self.default else self.since


OPTIONS = [
    Option("edition", "choice", "By default classic, unless an option needs the parlour.", choices.EDITIONS, "parlour"),
    Option("seed", "seed", "The first deal. By default 20261004 in the classic edition, and random in the parlour."),
    Option(
        "size",
        "size",
        "6, 8 or 15 pairs, all of a small deck, or any number from 2 to 15. By default medium.",
        [*choices.SIZES, choices.WHOLE_DECK],
        needs=PARLOUR,
        newer=choices.NUMBERED_SIZES,
    ),
    Option("players", "choice", "Who plays, on a first visit. By default solo.", choices.MODES, "solo", PARLOUR),
    Option("title", "text", "The page's title and wordmark."),
    Option("language", "language", ""),  # Its flag is among those that read a list.
    Option("words", "words", "Your own sentences, as `linnet words` prints."),
    Option("theme", "choice", "The table's look. By default walnut.", choices.THEMES, "walnut"),
    Option("colors", "colors", "Set frame, felt, card, back, ink, accent or focus. Repeatable.", choices.COLOR_NAMES),
    Option("card_back", "picture", "A logo or photo for the backs."),
    Option(
        "hide",
        "names",
        "Any of clock, review, settings and restart, or none.",
        choices.HIDEABLE,
        needs=PARLOUR,
        newer=["restart"],
    ),
    Option("speak", "switch", "Read word cards aloud, with a voice on the player's device.", needs=OWN_DECK),
    Option("deck_languages", "languages", "The language of each side, such as en,ja.", needs=OWN_DECK),
    Option("credits", "lines", ""),  # They come with the cards.
    Option("source", "switch", "Pack readable Python and the stock Brython."),
    Option("pass_mark", "percentage", "For scorm: the score that passes, from 0 to 100."),
    Option(
        "activities",
        "names",
        "Any of look, match, pairs and quiz, or all. The first one opens.",
        choices.ACTIVITIES,
        needs=OWN_DECK,
        since=2,
    ),
    Option("ask", "choice", "Which side the quiz asks. By default first.", choices.ASKED, "first", QUIZ, 2),
    Option(
        "answers",
        "choice",
        "Whether the quiz's answers are chosen or typed. By default choose.",
        choices.ANSWERS,
        "choose",
        QUIZ,
        3,
    ),
    Option(
        "instruction", "text", "What the quiz says above each question, such as: Which is equal?", needs=QUIZ, since=3
    ),
    Option("headings", "headings", "", needs=QUIZ, since=3),  # What the list calls its two sides.
    Option("hand_in", "switch", "End each quiz with a code for the pupil to hand in.", needs=QUIZ, since=2),
    Option("grow", "switch", "Deal one pair more after each win, up to 8.", needs=PARLOUR, since=2),
    Option("effects", "switch", "Play soft sounds for a match and a win.", needs=PARLOUR, since=2),
    Option("logo", "picture", "A school's or a company's mark, for the rail.", needs=PARLOUR, since=2),
    Option("fractions", "switch", "Set 3/4 and 1 1/2 stacked, and match equal values.", needs=OWN_DECK, since=2),
]
OPTION = {option.name: option for option in OPTIONS}
PICTURE_OPTIONS = [option.name for option in OPTIONS if option.kind == "picture"]


def default_options() -> Options:
    options: Any = {}
    for option in OPTIONS:
        options[option.name] = option.default.copy() if isinstance(option.default, (list, dict)) else option.default
    defaults: Options = options
    return defaults


def changed_options(options: Options) -> dict[str, Any]:
    """Those that are not at their defaults."""
    values: Any = options
    return {option.name: values[option.name] for option in OPTIONS if values[option.name] != option.default}


def options_to_store(options: Options) -> dict[str, Any]:
    """Without the later ones that are at their defaults, so that format 1 is written as it always was."""
    values: Any = options
    kept = [option.name for option in OPTIONS if option.since == 1 or values[option.name] != option.default]
    return {name: values[name] for name in kept}


def format_for(options: Options, units: Sized | None = None, sides: Iterable[Container[str]] = ()) -> int:
    """The lowest that loses nothing, so that an earlier Linnet opens all that it can."""
    values: Any = options
    has_newer_cards = units or any("emoji" in side for side in sides)
    return max([2 if has_newer_cards else 1, *[option.format_of(values[option.name]) for option in OPTIONS]])


def _is_language(value: object) -> bool:
    return matches(choices.LANGUAGE_TAG, value)
