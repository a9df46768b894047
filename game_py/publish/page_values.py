"""What the table's template and stylesheet take from a document, and from its first frame."""

from typing import Any

from game_py.document.activities import ROWS, on_offer
from game_py.document.choices import WHOLE_DECK
from game_py.document.tones import ground_for
from game_py.grid import SHAPES
from game_py.plumbing import Pattern
from game_py.publish.first_frame import KeptScreen
from game_py.publish.template import markup_of
from game_py.schema import Document
from game_py.words import Words

OPTIONAL_MARKUP = ["classic", "parlour", "sheet", "deck", "sound", "gradebook", "learn", "typing", "learners"]
DRAWN = Pattern("(?<=[{&#])(?:text|rows|hidden)_[a-z0-9-]+")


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
    return {**shown, **_activities(document, words)}


def _activities(document: Document, words: Words) -> dict[str, Any]:
    options, deck = document["options"], document["deck"]
    offered = on_offer(options, "units" in deck)
    has_quiz, has_two_sides = any(row.schedules for row in offered), deck["backs"] == 2
    tabs = [
        {
            "id": row.tab,
            "name": words.plain("tab_" + row.name),
            "is_open": row is offered[0],
            "counts_due": row.spans_units and row.schedules,
        }
        | {"is_" + other.name: other is row for other in ROWS}
        for row in offered
    ]
    return {
        **{"offers_" + row.name: row in offered for row in ROWS},
        "has_hand_in": "hand-in" in document["parts"],
        "has_tabs": len(tabs) > 1 or "learners" in document["parts"],
        "tabs": tabs,
        "counts_known": has_quiz,
        "lets_ask": has_quiz and has_two_sides,
        "lets_type": has_quiz and options["answers"] != "type",
    }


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


def drawn_in(frame: KeptScreen, template: str) -> dict[str, Any]:
    """What the template takes from the first frame. `text_ID`, `rows_ID` and `hidden_ID` are of that element."""
    drawn: dict[str, Any] = {"activity": frame.activity}
    for name in DRAWN.find_all(template):
        kind, _, element_id = name.partition("_")
        if kind == "rows":
            drawn[name] = "".join([markup_of(tree) for tree in frame.lists.get(element_id, [])])
        else:
            is_hidden = frame.attributes.get(element_id, {}).get("hidden") is not None
            drawn[name] = frame.texts.get(element_id, "") if kind == "text" else is_hidden
    table = frame.attributes.get("table", {})
    drawn["table_attributes"] = [{"name": name, "value": table[name]} for name in table if table[name] is not None]
    drawn["scores"] = [
        {
            "player": player,
            "classes": frame.attributes.get(f"score-{player}", {}).get("class", "score"),
            "name": frame.texts.get(f"score-{player}-name", ""),
            "pairs": frame.texts.get(f"score-{player}-pairs", ""),
        }
        for player in (1, 2)
    ]
    grid = frame.grid
    drawn["rows"] = (
        [{"cards": [_card(frame, index, grid.places[index]) for index in row]} for row in grid.rows()] if grid else []
    )
    return drawn


def _card(frame: KeptScreen, index: int, place: tuple[int, int]) -> dict[str, Any]:
    """Which cards will lie face up depends on the player's seed and saves, so they turn up as the game starts."""
    card, tabindex = frame.cards[index], 0 if index == frame.cursor else -1
    classes, name = (card.classes, card.name) if card.face is None else ("card", frame.document["words"]["face_down"])
    return {"classes": classes, "name": name, "row": place[0] + 1, "column": place[1] + 1, "tabindex": tabindex}
