"""The help of `linnet pack`, with its options under what they are for."""

from typing import Any

from typer.core import TyperCommand

GROUPS = {
    "Start here": "file seed output open format help",
    "The game": "title edition size players grow effects speak language words source",
    "Your own cards": "deck starter twins units unit_column deck_languages fractions math pair_with",
    "Learning": "activities ask answers instruction hand_in",
    "The look": "theme colors card_back logo hide",
    "Paper, with --format print": "layout unit site paper card_size backs",
    "A gradebook, with --format scorm": "pass_mark",
    "If a list is misread": "columns header sheet rows separator row_separator encoding html skip_bad_rows",
}


class GroupedHelp(TyperCommand):
    """Typer's own panels need Rich, which is slow to load."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        records = {parameter.name: parameter.get_help_record(ctx) for parameter in self.get_params(ctx)}
        for title, names in GROUPS.items():
            with formatter.section(title):
                formatter.write_dl([records[name] for name in names.split()])
