"""Writes a deck as cards to print."""

from game_py.publish.printout.job import PrintChoices, PrintJob, PrintResources
from game_py.publish.printout.layout import DEFAULT_CARD_MM, DEFAULT_PAPER, Layout
from linnet_cli import __version__
from linnet_cli.options.keywords import Keywords
from linnet_cli.options.ranges import unit_places, with_keywords
from linnet_cli.player.cache import cached, fingerprint
from linnet_cli.player.fonts import read_fonts, trimmed_font
from linnet_cli.progress import Progress
from linnet_cli.recipe import Recipe
from linnet_cli.shell import SHELL, data_url, read_template, read_text
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for


def build_printout(
    recipe: Recipe,
    *,
    paper: str | None = None,
    card_size: float | None = None,
    backs: bool | None = None,
    unit: str | int | None = None,
    progress: Progress | None = None,
) -> bytes:
    """One HTML page. The same recipe always gives the same bytes."""
    document = document_for(recipe)
    options = with_keywords(recipe.options, paper=paper, card_size=card_size, backs=backs, unit=unit)
    choices = _choices(recipe, options)
    sharp = _sharp_pictures(recipe, Layout(choices.paper, choices.card_mm), progress or options.progress)
    job = PrintJob(document, read_language(recipe.language), choices)
    for _ in job.steps(sharp):
        pass
    return job.page(print_resources(), trimmed_font).encode()


def print_resources() -> PrintResources:
    """All that a printout is made from, apart from its document and language."""
    return cached(["print resources", __version__, fingerprint([SHELL])], _build_resources)


def print_summary(recipe: Recipe) -> str:
    choices, deck = _choices(recipe, recipe.options), recipe.deck
    cards = 2 * (sum(len(deck.units[unit]["pairs"]) for unit in choices.units) or len(deck.pairs))
    sheets = Layout(choices.paper, choices.card_mm).sheet_count(cards)
    return f"{cards:,} cards on {sheets:,} sheet{'s' * (sheets != 1)}"


def print_notes(recipe: Recipe) -> list[str]:
    job = PrintJob(document_for(recipe), read_language(recipe.language), _choices(recipe, recipe.options))
    texts = job.small_print()
    if not texts:
        return []
    others = f" and {len(texts) - 1:,} more" if len(texts) > 1 else ""
    return [f"{texts[0][:40]!r}{others} will print smaller than 6 points. Use shorter text, or a larger --card-size."]


def _choices(recipe: Recipe, options: Keywords) -> PrintChoices:
    units = None if options.unit is None else unit_places(options.unit, len(recipe.deck.units))
    return PrintChoices(options.paper or DEFAULT_PAPER, options.card_size or DEFAULT_CARD_MM, options.backs, units)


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
        "style": raw_text(shell_style("printout", "math")),
        "script": shell_script("printout"),
        "fonts": fonts,
        "notices": raw_text("\n".join(read_text(f"notices/{name}.txt") for name in ("linnet", "fonts"))),
    }
