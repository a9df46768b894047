"""Writes a game as a SCORM 1.2 package."""

import base64

from game_py.document.activities import PLAIN_GAME, graded_activity
from game_py.document.check import open_document
from game_py.plumbing import zip_base64
from game_py.publish.one_unit import unit_document
from game_py.publish.scorm.package import graded_parts, scorm_files
from linnet_cli.errors import LinnetError
from linnet_cli.options.ranges import check_gradable, unit_places, with_keywords
from linnet_cli.player.fonts import trimmed_font
from linnet_cli.player.load import load_player
from linnet_cli.progress import Progress
from linnet_cli.recipe import Recipe, make_recipe
from linnet_cli.shell import read_supplies
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for


def build_scorm(
    recipe: Recipe, *, pass_mark: int | None = None, unit: int | str | None = None, progress: Progress | None = None
) -> bytes:
    """A zip, of the whole game or of one `unit`, counted from 1. The same recipe always gives the same bytes."""
    document = document_for(recipe)
    options = with_keywords(recipe.options, pass_mark=pass_mark, unit=unit)
    check_gradable(options.edition, recipe.players)
    if not graded_activity(document["options"]["activities"]):
        raise LinnetError("Look and match give no mark for a gradebook. Add quiz to --activities.")
    if "parlour" not in document["parts"]:  # Classic only for want of a reason to be otherwise.
        document = document_for(make_recipe(**{**vars(options), "format": "scorm"}))
    language = read_language(recipe.language)
    if options.unit is not None:
        places = unit_places(options.unit, len(recipe.deck.units))
        if len(places) > 1:
            raise LinnetError(f"A package holds one unit or all of them. Name one, such as --unit {places[0] + 1}.")
        document = unit_document(open_document(document), places[0], language, read_supplies())
    document["options"]["pass_mark"] = options.pass_mark
    player = load_player(graded_parts(document), source=options.source, progress=progress)
    files = scorm_files(player, document, language, trimmed_font)
    return base64.b64decode(zip_base64(files))


def scorm_notes(recipe: Recipe) -> list[str]:
    notes = []
    if graded_activity(recipe.others.get("activities", [])) == PLAIN_GAME:
        mend = "" if recipe.deck.built_in_name else " To grade the words, add --activities quiz, or --activities all."
        notes.append(f"The mark measures memory for where cards lie, as much as knowing the pairs.{mend}")
    if recipe.deck.units and recipe.options.unit is None:
        notes.append(
            "Moodle grades a package by its best unit. Set its Grading method to Average grade, which skips units "
            "that are unopened or scored 0. Or give each unit a package of its own, with --unit 1 and so on."
        )
    if recipe.others.get("hand_in"):
        notes.append("The gradebook takes each result, so this package shows no code to hand in.")
    return notes
