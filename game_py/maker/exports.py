"""A draft for a gradebook, for paper or for a web page, by the packer's own writers."""

from collections.abc import Callable

from game_py.lists.spreadsheet import deck_csv
from game_py.maker.composing import composing, file_name, game_of, language_of, shortened
from game_py.maker.draft import Draft
from game_py.maker.little_ones import as_typed
from game_py.maker.ports import MakerResources
from game_py.maker.sliced_work import Steps
from game_py.plumbing import zip_base64
from game_py.publish.one_unit import unit_document
from game_py.publish.page import assemble, page_title
from game_py.publish.qr.symbol import qr_picture
from game_py.publish.scorm.package import scorm_files
from game_py.publish.snippet import iframe
from game_py.publish.template import fill, markup_of
from game_py.schema import Document

ROWS_FOR_A_FRAME = 10  # One that only names its game needs no more of it.
# A longer link has a finer code, and so a larger slip: the link's most letters, and the slips across and down a page.
SLIP_SIZES = [(700, 3, 4), (1500, 2, 3), (3000, 1, 2)]


def packaging(draft: Draft, resources: MakerResources, unit: int | None, use: Callable[[str], None]) -> Steps:
    """A SCORM package in base 64, of the whole game or of one `unit`, from 1."""
    draft = draft.with_option("edition", "parlour")  # Only it keeps a score.
    language, made = language_of(draft, resources), []
    if unit:
        made.append(unit_document(game_of(draft, resources), unit - 1, language, resources.supplies()))
    else:
        yield from composing(draft, resources, made.append)
    yield 1
    files = scorm_files(resources.player(), made[0], language)
    yield 1
    package = zip_base64(files)
    yield 1
    use(package)


def embedding(draft: Draft, resources: MakerResources, inline: bool, use: Callable[[str], None]) -> Steps:
    made: list[Document] = []
    yield from composing(draft if inline else shortened(draft, ROWS_FOR_A_FRAME), resources, made.append)
    source = ("srcdoc", assemble(resources.player(), made[0])) if inline else ("src", file_name(draft, ".html"))
    yield 1
    code = iframe(made[0]["options"]["edition"], page_title(made[0]), source, False)
    yield 1
    use(code)


def spreadsheet(draft: Draft, resources: MakerResources) -> str:
    game = game_of(as_typed(draft), resources)
    units = [] if draft.built_in() else draft.units()  # As they are headed, so that none loses its name.
    return deck_csv(
        game.pairs, units, game.options["deck_languages"], game.options["title"] or "", draft.options["headings"]
    )


def slips_page(draft: Draft, resources: MakerResources, link: str, title: str, advice: str) -> str:
    across, down = next((across, down) for most, across, down in SLIP_SIZES if len(link) <= most)
    direction = language_of(draft, resources)["locale"]["direction"]
    scope = {"language": draft.options["language"], "direction": direction, "title": title, "advice": advice}
    grid = {"across": across, "down": down, "slips": [{}] * (across * down), "picture": markup_of(qr_picture(link))}
    return fill(resources.print_resources()["slips"], scope, grid)
