"""Writes a deck for paper: cards, flashcards, a list, a worksheet or a test."""

import base64
import zlib
from collections.abc import Callable

from game_py.publish.link.address import site_address
from game_py.publish.link.fitting import game_in, has_media
from game_py.publish.printout.job import PrintChoices, PrintJob, PrintResources
from game_py.publish.printout.layout import (
    CARD_LAYOUTS,
    DEFAULT_CARD_MM,
    DEFAULT_LAYOUT,
    DEFAULT_PAPER,
    LAYOUTS,
    LINKED_LAYOUTS,
    Layout,
)
from game_py.publish.printout.practice import find_links
from game_py.schema import Document
from linnet_cli import __version__
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import Keywords
from linnet_cli.options.ranges import unit_places, with_keywords
from linnet_cli.options.reading import ASKING, read_option
from linnet_cli.player.cache import cached, fingerprint
from linnet_cli.player.fonts import read_fonts, trimmed_font
from linnet_cli.progress import Progress
from linnet_cli.recipe import Recipe
from linnet_cli.shell import SHELL, data_url, files_in, read_template, read_text
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for

# The options that make a difference to only some layouts.
HEEDED_BY = {
    "backs": ["cards"],
    "card_size": CARD_LAYOUTS,
    "site": LINKED_LAYOUTS,
    "ask": LAYOUTS[1:],
    "seed": ["worksheet", "test"],
    "instruction": ["worksheet", "test"],
}


def build_printout(
    recipe: Recipe,
    *,
    layout: str | None = None,
    site: str | None = None,
    paper: str | None = None,
    card_size: float | None = None,
    backs: bool | None = None,
    unit: str | int | None = None,
    ask: str | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
) -> bytes:
    """One HTML page. The same recipe always gives the same bytes."""
    document = document_for(recipe)
    given = {"layout": layout, "site": site, "paper": paper, "card_size": card_size, "backs": backs, "unit": unit}
    options = with_keywords(recipe.options, **given, ask=ask, seed=seed)
    choices = _choices(recipe, options)
    links = _links(document, choices, options.site)
    asking = {name: read_option(name, value) for name in ASKING if (value := getattr(options, name)) is not None}
    document["options"].update(asking)  # type: ignore[typeddict-item]
    sharp = {}
    if choices.layout in CARD_LAYOUTS:
        sharp = _sharp_pictures(recipe, Layout(choices.paper, choices.card_mm), progress or options.progress)
    job = PrintJob(document, read_language(recipe.language), choices, links)
    for _ in job.steps(sharp):
        pass
    return job.page(print_resources(), trimmed_font).encode()


def print_resources() -> PrintResources:
    """All that a printout is made from, apart from its document and language."""
    return cached(["print resources", __version__, fingerprint([SHELL])], _build_resources)


def print_summary(recipe: Recipe) -> str:
    choices, deck = _choices(recipe, recipe.options), recipe.deck
    pairs = sum(len(deck.units[unit]["pairs"]) for unit in choices.units) or len(deck.pairs)
    if choices.layout not in CARD_LAYOUTS:
        return f"a {choices.layout} of {pairs:,} pairs"
    cards = pairs * (2 if choices.layout == "cards" else 1)
    sheets = Layout(choices.paper, choices.card_mm).sheet_count(cards)
    return f"{cards:,} cards on {sheets:,} sheet{'s' * (sheets != 1)}"


def print_notes(recipe: Recipe) -> list[str]:
    document, choices = document_for(recipe), _choices(recipe, recipe.options)
    if recipe.options.site is not None and choices.layout in LINKED_LAYOUTS:
        return _link_notes(document, choices, recipe.options.site)
    texts = PrintJob(document, read_language(recipe.language), choices).small_print()
    if not texts:
        return []
    others = f" and {len(texts) - 1:,} more" if len(texts) > 1 else ""
    return [f"{texts[0][:40]!r}{others} will print smaller than 6 points. Use shorter text, or a larger --card-size."]


def _choices(recipe: Recipe, options: Keywords) -> PrintChoices:
    units = None if options.unit is None else unit_places(options.unit, len(recipe.deck.units))
    paper, card_mm = options.paper or DEFAULT_PAPER, options.card_size or DEFAULT_CARD_MM
    seed = None if options.seed is None else read_option("seed", options.seed)
    return PrintChoices(paper, card_mm, options.backs, units, options.layout or DEFAULT_LAYOUT, seed=seed)


def _links(document: Document, choices: PrintChoices, site: str | None) -> dict[int, str]:
    if site is None:
        return {}
    if not site_address(site):
        raise LinnetError(
            f"{site!r} is no web address. Give --site that of your site, such as https://example.org/pairs/"
        )
    links: dict[int, str] = {}
    find_links(game_in(document, files_in("words")), choices, site, _deflate, links.update)
    return links


def _deflate(content: str, use: Callable[[str, int], None]) -> None:
    use(base64.b64encode(zlib.compress(content.encode(), 9, wbits=-15)).decode(), len(content.encode()))


def _link_notes(document: Document, choices: PrintChoices, site: str) -> list[str]:
    links, units = _links(document, choices, site), document["deck"].get("units", [])
    lacking = [str(unit + 1) for unit in choices.units_among(len(units)) if unit not in links]
    notes = []
    if lacking:
        which = f" for unit {', '.join(lacking)}" if units else ""
        notes.append(
            f"There is no QR code{which}: the pairs need their pictures or sounds, or are too many for one. "
            "Smaller units, with --units, have smaller codes."
        )
    if links and has_media(game_in(document, [])):
        notes.append("The QR code leads to the game without its pictures and sounds, which do not fit in a link.")
    if links and not document["options"]["activities"]:
        notes.append("The QR code leads to a game of pairs. For look, match and a quiz as well, add --activities all.")
    return notes


def _sharp_pictures(recipe: Recipe, layout: Layout, progress: Progress | None) -> dict[str, str]:
    digests = {face.picture.digest for face in recipe.deck.faces if face.picture}
    if not digests:
        return {}
    from linnet_cli.decks.media.sharp_pictures import sharp_pictures

    return sharp_pictures(digests, recipe.deck.inputs, layout.inside / 10, progress)


def _build_resources() -> PrintResources:
    from linnet_cli.player.markup import raw_text
    from linnet_cli.player.scripts import shell_script, shell_style

    fonts = {name: font for name, font in read_fonts().items() if name.startswith("sans")}
    return {
        "version": __version__,
        "template": read_template("printout"),
        "icon": data_url("image/svg+xml", read_text("marks/bird.svg").encode()),
        "style": raw_text(shell_style("printout", "handouts", "math")),
        "script": shell_script("printout"),
        "fonts": fonts,
        "notices": raw_text("\n".join(read_text(f"notices/{name}.txt") for name in ("linnet", "fonts"))),
    }
