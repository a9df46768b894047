"""A player plus a document is a page. The packer and the maker both put the two together here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.grid import SHAPES
from game_py.plumbing import sha256_base64, to_json
from game_py.publish.first_frame import first_frame
from game_py.publish.fonts import font_faces
from game_py.publish.template import fill
from game_py.words import Words

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.kit import Part, Player
    from game_py.document.schema import Document
    from game_py.publish.first_frame import FirstFrame
    from game_py.publish.fonts import Trim

OPTIONAL_MARKUP = ["classic", "parlour", "sheet", "deck", "sound", "gradebook"]


def assemble(player: Player, document: Document, trim: Trim | None = None) -> str:
    """`trim` cuts a font down to the letters in use, where there is a library to do it."""
    parts = [player["parts"][name] for name in document["parts"]]
    style = font_faces(document, player["fonts"], trim) + "".join([part["style"] for part in parts]) + _look(document)
    bridges = [part["bridge"] for part in parts if part["bridge"]]  # Apart, so that one policy can name any mix.
    page: dict[str, Any] = {
        "version": player["version"],
        "icon": player["icon"],
        "guard": player["guard"],
        "notices": player["notices"],
        "policy": policy([player["guard"], *bridges], style, parts),
        "style": style,
        "bridges": [{"bridge": bridge} for bridge in bridges],
        "document": inline_json(document),
        "payloads": [{"payload": part["payload"]} for part in parts if part["payload"]],
        "readable": [{"name": name, "source": text} for part in parts for name, text in part["readable"].items()],
    }
    return fill(player["template"], document["words"], _shown(document), _drawn(first_frame(document)), page)


def policy(scripts: list[str], style: str, parts: list[Part]) -> str:
    """Only the page's own style and scripts, and no connection of any kind."""
    hashes = [sha256_base64(script) for script in scripts] + [part["payload_hash"] for part in parts if part["payload"]]
    sources = [f"'sha256-{digest}'" for digest in hashes]
    if any(part["readable"] for part in parts):
        sources.append("'unsafe-eval'")
    return (
        f"default-src 'none'; script-src {' '.join(sources)}; style-src 'sha256-{sha256_base64(style)}'; "
        "img-src data:; font-src data:; connect-src 'none'; base-uri 'none'; form-action 'none'"
    )


def inline_json(value: object) -> str:
    """With no "<", nothing in it can end its script element."""
    return to_json(value).replace("<", "\\u003c")


def page_title(document: Document) -> str:
    return document["options"]["title"] or document["words"]["page_title"]


def _look(document: Document) -> str:
    options, variables = document["options"], dict(document["palette"])
    if document["boards"]:
        long, short = SHAPES[document["boards"][options["size"]]["pairs"]]
        variables.update(long=str(long), short=str(short))
    if options["card_back"] is not None:
        variables["back-picture"] = f"url({options['card_back']['url']})"
    return ":root{" + ";".join([f"--{name}:{variables[name]}" for name in variables]) + "}"


def _shown(document: Document) -> dict[str, Any]:
    """What the template takes from the document."""
    options, words = document["options"], Words(document["words"], document["locale"])
    shown: dict[str, Any] = {"has_" + name: name in document["parts"] for name in OPTIONAL_MARKUP}
    shown.update(
        edition=options["edition"],
        language=options["language"],
        direction=document["locale"]["direction"],
        title=page_title(document),
        wordmark=options["title"] or "Linnet",
        two_backs=document["deck"]["backs"] == 2,
        hides_clock="clock" in options["hide"],
        hides_sheet="settings" in options["hide"],
        has_modes=len(document["modes"]) > 1,
        has_credits=bool(options["credits"]),
        credit_lines=[{"line": line} for line in options["credits"]],
        boards=[
            {"size": size, "name": words.plain("size_" + size), "pairs": words.count("board_pairs", board["pairs"])}
            for size, board in sorted(document["boards"].items(), key=lambda item: item[1]["pairs"])
        ],
    )
    return shown


def _drawn(frame: FirstFrame) -> dict[str, Any]:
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
