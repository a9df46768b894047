"""Writes a game as a SCORM 1.2 package."""

import base64

from game_py.learn.result import PAIRS
from game_py.plumbing import zip_base64
from game_py.publish.scorm.package import graded_activity, graded_parts, scorm_files
from linnet_cli.errors import LinnetError
from linnet_cli.options.ranges import check_gradable, with_keywords
from linnet_cli.player.fonts import trimmed_font
from linnet_cli.player.load import load_player
from linnet_cli.progress import Progress
from linnet_cli.recipe import Recipe, make_recipe
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for


def build_scorm(recipe: Recipe, *, pass_mark: int | None = None, progress: Progress | None = None) -> bytes:
    """A zip. The same recipe always gives the same bytes."""
    document = document_for(recipe)
    options = with_keywords(recipe.options, pass_mark=pass_mark)
    check_gradable(options.edition, recipe.players)
    if not graded_activity(document["options"]["activities"]):
        raise LinnetError("Look and match give no mark for a gradebook. Add quiz to --activities.")
    if "parlour" not in document["parts"]:  # Classic only for want of a reason to be otherwise.
        document = document_for(make_recipe(**{**vars(options), "format": "scorm"}))
    document["options"]["pass_mark"] = options.pass_mark
    player = load_player(graded_parts(document), source=options.source, progress=progress)
    files = scorm_files(player, document, read_language(recipe.language), trimmed_font)
    return base64.b64decode(zip_base64(files))


def scorm_notes(recipe: Recipe) -> list[str]:
    notes = []
    if graded_activity(recipe.others.get("activities", [])) == PAIRS:
        mend = "" if recipe.deck.built_in_name else " To grade the words, add --activities quiz, or --activities all."
        notes.append(f"The mark measures memory for where cards lie, as much as knowing the pairs.{mend}")
    if recipe.others.get("hand_in"):
        notes.append("The gradebook takes each result, so this package shows no code to hand in.")
    return notes
