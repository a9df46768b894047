"""What the table's template and stylesheet take from a document, and from its first frame."""

from typing import Any

from game_py.document.choices import WHOLE_DECK
from game_py.document.tones import ground_for
from game_py.grid import SHAPES
from game_py.publish.first_frame import FirstFrame
from game_py.schema import Document
from game_py.words import Words

OPTIONAL_MARKUP = ["classic", "parlour", "sheet", "deck", "sound", "gradebook", "learn"]


def look_style(document: Document) -> str:
    options, variables = document["options"], dict(document["palette"])
    if document["boards"]:
        long, short = SHAPES[document["boards"][options["size"]]["pairs"]]
        variables.update(long=str(long), short=str(short))
    if options["card_back"] is not None:
        variables["back-picture"] = f"url({options['card_back']['url']})"
        variables["disc"] = ground_for(options["card_back"], variables["back"])
        variables["back-plate"] = "transparent" if variables["disc"] == variables["back"] else variables["disc"]
    if options["logo"] is not None:
        variables["logo-plate"] = ground_for(options["logo"], variables["card"])
        variables["logo-margin"] = "0" if variables["logo-plate"] == variables["card"] else "4px"
    return ":root{" + ";".join([f"--{name}:{variables[name]}" for name in variables]) + "}"


def shown_in(document: Document) -> dict[str, Any]:
    """What the template takes from the document."""
    options, words = document["options"], Words(document["words"], document["locale"])
    shown: dict[str, Any] = {"has_" + name: name in document["parts"] for name in OPTIONAL_MARKUP}
    shown.update(
        edition=options["edition"],
        language=options["language"],
        direction=document["locale"]["direction"],
        wordmark=options["title"] or "Linnet",
        two_backs=document["deck"]["backs"] == 2,
        has_one_step="learn" not in document["parts"],
        hides_clock="clock" in options["hide"],
        hides_restart="restart" in options["hide"],
        offers_review="review" in document["settings"] and "review" not in options["hide"],
        logo=[options["logo"]] if options["logo"] else [],
        hides_sheet="settings" in options["hide"],
        has_modes=len(document["modes"]) > 1,
        has_credits=bool(options["credits"]),
        credit_lines=[{"line": line} for line in options["credits"]],
        boards=_boards(document, words),
    )
    return shown


def _boards(document: Document, words: Words) -> list[dict[str, str]]:
    """Every size that the deck or any of its units offers, smallest first. A size with no name goes by its pairs."""
    counts: dict[str, int] = {}
    for boards in [unit["boards"] for unit in document["deck"].get("units", [])] + [document["boards"]]:
        counts.update({size: boards[size]["pairs"] for size in boards})
    listed = []
    for count, size in sorted([(counts[size], size) for size in counts]):
        name, pairs = words.plain("size_" + size), words.count("board_pairs", count)
        # Units differ in how many pairs they have in all.
        detail = pairs if name and not (size == WHOLE_DECK and "units" in document["deck"]) else ""
        listed.append({"size": size, "name": name or pairs, "pairs": detail})
    return listed


def drawn_in(frame: FirstFrame) -> dict[str, Any]:
    """What the template takes from the first frame."""
    drawn: dict[str, Any] = {
        "text_" + name: frame.texts.get(name, "") for name in ("moves", "note", "status", "clock", "left")
    }
    table = frame.attributes.get("table", {})
    drawn["table_attributes"] = [{"name": name, "value": table[name]} for name in table]
    drawn["scores"] = [
        {
            "player": player,
            "classes": frame.attributes.get(f"score-{player}", {}).get("class", "score"),
            "name": frame.texts.get(f"score-{player}-name", ""),
            "pairs": frame.texts.get(f"score-{player}-pairs", ""),
        }
        for player in (1, 2)
    ]
    drawn["rows"] = [{"cards": [_card(frame, index) for index in row]} for row in frame.grid.rows()]
    return drawn


def _card(frame: FirstFrame, index: int) -> dict[str, Any]:
    card, (row, column) = frame.cards[index], frame.grid.places[index]
    tabindex = 0 if index == frame.cursor else -1
    return {"classes": card.classes, "name": card.name, "row": row + 1, "column": column + 1, "tabindex": tabindex}
