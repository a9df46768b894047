"""What `linnet pack` can write. A new format is one module, and one row here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from game_py.document.options import OPTIONS
from game_py.publish.printout.layout import DEFAULT_LAYOUT
from linnet_cli.decks.wording import ScreenNote
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import flag_of
from linnet_cli.recipe import Recipe
from linnet_cli.writers.csv import build_csv, csv_notes, csv_summary
from linnet_cli.writers.page import build_page
from linnet_cli.writers.printout import HEEDED_BY, build_printout, print_notes, print_summary
from linnet_cli.writers.scorm import build_scorm, scorm_notes

# What a file of each name is taken for, and how to get one.
SUFFIXES = {
    ".html": "a web page, which --format html or print writes",
    ".htm": "a web page, which --format html or print writes",
    ".zip": "a zip, which --format scorm writes",
    ".csv": "a spreadsheet, which --format csv writes",
    ".pdf": "a PDF, which a browser can save from --format print",
}


@dataclass(frozen=True)
class Writer:
    name: str
    build: Callable[[Recipe], bytes]
    default_output: str
    own_options: tuple[str, ...] = ()
    idle_options: tuple[str, ...] = ()  # Those of a game that make no difference here.
    cannot_open: str = ""  # Why a browser cannot, if so.
    is_played: bool = True
    summary: Callable[[Recipe], str] = lambda recipe: f"seed {recipe.seed}"
    advice: Callable[[Recipe], list[str]] = lambda recipe: []

    def output(self, named: object, layout: str | None = None) -> str:
        """Each layout has a name of its own, so that a test does not replace a worksheet."""
        usual = f"linnet-{layout}.html" if layout and "layout" in self.own_options else self.default_output
        name = usual if named is None else str(named)
        if self.name != "html" and (promised := self._promises_other(name)):  # A game has always taken any name.
            mend = Path(name).with_suffix(Path(self.default_output).suffix)
            raise LinnetError(f"{name} names {promised}. For --format {self.name}, use -o {mend}")
        return name

    def notes(self, recipe: Recipe, flags: Collection[str], output: str) -> list[str]:
        idle = [
            f"{_flag(name, getattr(recipe.options, name))} makes no difference to {what}."
            for name, what in self._idle(recipe)
            if name in flags
        ]
        misnamed = (
            [f"{output} is HTML, though it names {promised}."] if (promised := self._promises_other(output)) else []
        )
        general = [note for note in recipe.notes if self.is_played or not isinstance(note, ScreenNote)]
        return [*general, *recipe.deck.remarks, *idle, *misnamed, *self.advice(recipe)]

    def _idle(self, recipe: Recipe) -> list[tuple[str, str]]:
        """Each option that is not heeded, and by what."""
        idle = [(name, f"--format {self.name}") for name in self.idle_options]
        if "layout" not in self.own_options:
            return idle
        layout = recipe.options.layout or DEFAULT_LAYOUT
        if recipe.options.site and layout in HEEDED_BY["site"]:
            return [
                (name, f"--layout {layout}") for name in ("backs", "card_size")
            ]  # The rest shape the QR code's game.
        return idle + [(name, f"--layout {layout}") for name, layouts in HEEDED_BY.items() if layout not in layouts]

    def _promises_other(self, name: str) -> str | None:
        promised = SUFFIXES.get(Path(name).suffix.lower())
        return None if promised == SUFFIXES[Path(self.default_output).suffix] else promised


def _teaching_advice(recipe: Recipe) -> list[str]:
    if recipe.options.activities is not None or all(one.id == other.id for one, other in recipe.deck.pairs):
        return []
    return ["To teach these pairs as well, add --activities all: look, match, pairs and a quiz."]


WRITERS = {
    writer.name: writer
    for writer in (
        Writer("html", build_page, "linnet.html", advice=_teaching_advice),
        Writer(
            "scorm",
            build_scorm,
            "linnet.zip",
            ("pass_mark", "unit"),
            cannot_open="A browser cannot open a SCORM package. Leave out --open, and upload the zip to your LMS.",
            advice=scorm_notes,
        ),
        Writer(
            "print",
            build_printout,
            "linnet-cards.html",
            ("layout", "site", "paper", "card_size", "backs", "unit"),
            ("size", "players", "hide", "speak", "source", "activities", "answers", "hand_in", "grow", "effects"),
            is_played=False,
            summary=print_summary,
            advice=print_notes,
        ),
        Writer(
            "csv",
            build_csv,
            "linnet.csv",
            idle_options=tuple(option.name for option in OPTIONS if option.meaning and option.name != "deck_languages"),
            cannot_open="A browser cannot open a spreadsheet. Leave out --open.",
            is_played=False,
            summary=csv_summary,
            advice=csv_notes,
        ),
    )
}


def writer_for(name: str | None, flags: dict[str, object]) -> Writer:
    """Only flags are held to the format: a recipe file may have options for several."""
    writer = WRITERS[name or "html"]
    for option in flags:
        owners = [other.name for other in WRITERS.values() if option in other.own_options]
        if owners and writer.name not in owners:
            flag = _flag(option, flags[option])
            raise LinnetError(
                f"{flag} belongs to --format {' or '.join(owners)}. Use that format, or leave out {flag}."
            )
    if flags.get("open") and writer.cannot_open:
        raise LinnetError(writer.cannot_open)
    return writer


def _flag(option: str, value: object = None) -> str:
    flag = flag_of(option)
    return f"--no-{flag[2:]}" if value is False else flag
