"""Writes a game as one HTML page."""

from game_py.publish.page import assemble
from linnet_cli.player.fonts import trimmed_font
from linnet_cli.player.load import load_player
from linnet_cli.progress import Progress
from linnet_cli.recipe import Recipe
from linnet_cli.writers.document import document_for


def build_page(recipe: Recipe, *, source: bool = False, progress: Progress | None = None) -> bytes:
    """The same recipe always gives the same bytes."""
    document = document_for(recipe, source)
    player = load_player(document["parts"], source=document["options"]["source"], progress=progress)
    return assemble(player, document, trimmed_font).encode()
