"""A player plus a document is a page. The packer and the maker both put the two together here."""

from typing import Any

from game_py.document.resources import Part, Player
from game_py.plumbing import sha256_base64, to_json
from game_py.publish.first_frame import KeptScreen, first_frame
from game_py.publish.fonts import Trim, font_faces
from game_py.publish.page_values import drawn_in, look_style, shown_in
from game_py.publish.template import fill
from game_py.schema import Document


def assemble(player: Player, document: Document, trim: Trim | None = None) -> str:
    """`trim` cuts a font down to the letters in use, where there is a library to do it."""
    parts = [player["parts"][name] for name in document["parts"]]
    style = (
        font_faces(document, player["fonts"], trim) + "".join([part["style"] for part in parts]) + look_style(document)
    )
    bridges = [part["bridge"] for part in parts if part["bridge"]]  # Apart, so that one policy can name any mix.
    page: dict[str, Any] = {
        "version": player["version"],
        "title": page_title(document),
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
    drawn = drawn_in(first_frame(document), player["template"])
    return fill(player["template"], document["words"], shown_in(document), drawn, page)


def site_page(player: Player, document: Document) -> str:
    """Only a style and markup: the site has the policy and the programs, and draws before anything is seen."""
    styles = [player["parts"][name]["style"] for name in document["parts"]]
    page: dict[str, Any] = dict.fromkeys(["version", "icon", "guard", "notices", "policy"], "")
    page.update(bridges=[], payloads=[], readable=[], title=page_title(document), document=inline_json(document))
    page["style"] = font_faces(document, player["fonts"], None) + "".join(styles) + look_style(document)
    drawn = drawn_in(KeptScreen(document), player["template"])
    if "learn" not in document["parts"]:  # It copies its cards from the first.
        drawn["rows"] = [{"cards": [{"classes": "card", "name": "", "row": 1, "column": 1, "tabindex": 0}]}]
    return fill(player["template"], document["words"], shown_in(document), drawn, page)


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
