"""Prints a game's link, or one for each unit, and draws their QR codes."""

from pathlib import Path
from typing import Any

from linnet_cli.cli.output import check_destination, write_whole
from linnet_cli.cli.terminal import remark, say, warn
from linnet_cli.decks.origin import one_line
from linnet_cli.errors import LinnetError
from linnet_cli.recipe import Recipe
from linnet_cli.writers.link import LinkWriter, build_qr


def print_links(
    recipe: Recipe, site: str, unit: str | None, each_unit: bool, qr: Path | None, choices: dict[str, Any]
) -> None:
    units = recipe.deck.units
    if each_unit and not units:
        raise LinnetError("--each-unit is for a game with units. Pack its deck with --units.")
    numbers: list[Any] = list(range(1, len(units) + 1)) if each_unit and unit is None else [unit]
    writer = LinkWriter(recipe, site, **choices)
    links = [writer.link(number, each_unit) for number in numbers]
    for number, link in zip(numbers, links, strict=True):
        warn(list(link.notes))
        say(f"{link}\t{one_line(units[number - 1]['title'])}" if len(links) > 1 else link.address)
        if qr is not None:
            file = qr.with_stem(f"{qr.stem}-{number}") if len(links) > 1 else qr
            check_destination(str(file), False, recipe.inputs)
            write_whole(file, build_qr(link, qr.suffix[1:].lower()))
            remark(f"Wrote {file}")
