"""Turns an ordinary game into the files of a SCORM 1.2 package."""

from game_py.document.compose import words_for
from game_py.document.resources import Language, Player
from game_py.document.stored_page import MANIFEST, PAGE
from game_py.publish.fonts import Trim
from game_py.publish.page import assemble, page_title
from game_py.publish.scorm.manifest import manifest
from game_py.schema import Document


def scorm_files(
    player: Player, document: Document, language: Language, trim: Trim | None = None
) -> list[tuple[str, str]]:
    """Names and texts. The document is the parlour's, and the player has the parts that `graded_parts` names."""
    units = document["deck"].get("units", [])
    return [
        (MANIFEST, manifest(page_title(document), document["deck_key"], document["options"]["pass_mark"], units)),
        (PAGE, assemble(player, graded(document, language), trim)),
    ]


def graded_parts(document: Document) -> list[str]:
    return [part for part in document["parts"] if part not in ("computer", "hand-in", "learners")] + ["gradebook"]


def graded(document: Document, language: Language) -> Document:
    """The same game, for one pupil alone."""
    changed, options = document.copy(), document["options"].copy()
    options["players"] = "solo"
    changed["options"] = options
    changed["parts"] = graded_parts(document)
    changed["modes"] = ["solo"]
    changed["settings"] = dict(document["settings"], mode="solo")
    changed["words"] = words_for(changed["parts"], language, options["words"])
    return changed
