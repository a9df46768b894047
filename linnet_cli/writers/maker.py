"""Writes the maker: one page that edits a game's document, and puts it in the player that it carries."""

import json
from collections.abc import Callable
from typing import Any

from game_py.document.choices import COLOR_NAMES, HIDEABLE, SIZES, WHOLE_DECK
from game_py.document.kit import Player
from game_py.document.limits import MAX_CELL_LENGTH
from game_py.document.options import default_options
from game_py.document.palette import palette
from game_py.plumbing import sha256_base64, to_json
from game_py.publish.fonts import FACES
from game_py.publish.printout.layout import DEFAULT_CARD_MM, LARGEST_CARD_MM, SMALLEST_CARD_MM
from game_py.publish.template import fill
from linnet_cli.decks.readers.encoding import LATIN_PAGES
from linnet_cli.player.cache import cached
from linnet_cli.player.load import load_player
from linnet_cli.player.parts import PARTS, RUNTIME
from linnet_cli.progress import Progress
from linnet_cli.shell import files_in, read_supplies, read_template, read_toml
from linnet_cli.sources.languages import ENGLISH, find_language, flattened, read_language
from linnet_cli.writers.maker_panels import late_panels
from linnet_cli.writers.printout import print_kit

MAKER = "maker"
# The maker runs on these programs, and copies the same text into each game.
SHARED_PARTS = (RUNTIME, *PARTS[MAKER].builds_on)
# Pieces of the kit that the page unpacks only when they are first needed.
LATE_PIECES: dict[str, Callable[[], object]] = {}
SWATCH_COLORS = ("walnut", "felt", "felt-0", "card", "line", "ink", "back", "back-mark")


def build_maker(language: str | None = None, *, progress: Progress | None = None) -> bytes:
    """It starts in `language`, or else in its user's own. The same language always gives the same bytes."""
    code = None if language is None else find_language(language)
    player = load_player(PARTS, progress=progress)
    maker, parts = player["parts"].pop(MAKER), player["parts"]
    kit = json.dumps(to_json(maker_kit(player, code)), ensure_ascii=False)
    kit_payload, kit_hash = _packed(f"linnetBridge.kit=JSON.parse({kit})")
    bridge = parts[RUNTIME]["bridge"] + ";" + maker["bridge"]
    hashes = [sha256_base64(bridge), kit_hash, maker["payload_hash"], *_hashes_of_games(player)]
    panels = late_panels(_choices(), parts[RUNTIME]["payload_hash"])
    hashes += [panel.payload_hash for panel in panels]
    pieces = {name: _packed(to_json(make()))[0] for name, make in LATE_PIECES.items()}
    pieces |= {"panels/" + panel.name: panel.payload for panel in panels}
    payloads = {name: parts[name]["payload"] for name in SHARED_PARTS} | {"kit": kit_payload, MAKER: maker["payload"]}
    page = {
        **player,
        "language": code or ENGLISH,
        "direction": read_language(code or ENGLISH)["locale"]["direction"],
        "policy": _policy(hashes),
        "style": maker["style"] + f":root{{{_variables(default_options()['theme'])}}}",
        "bridge": bridge,
        "payloads": [{"name": name, "payload": payload} for name, payload in payloads.items()],
        "late_pieces": [{"name": name, "payload": payload} for name, payload in pieces.items()],
    }
    return fill(read_template("maker/page"), maker_words(code or ENGLISH), _choices(), page).encode()


def maker_kit(player: Player, language: str | None) -> dict[str, Any]:
    """All that the maker's Python reads, less what its page holds already."""
    codes, printing = files_in("words"), print_kit()
    parts = {name: part | {"payload": ""} if name in SHARED_PARTS else part for name, part in player["parts"].items()}
    return {
        "start": {"language": language, "languages": codes},
        "player": {**player, "parts": parts},
        "faces": {name + "-latin": face for name, face in FACES.items()},
        "supplies": read_supplies(),
        "print": {**printing, "fonts": {}},
        "code_pages": LATIN_PAGES,
        "languages": {code: {"game": read_language(code), "maker": maker_words(code)} for code in codes},
    }


def maker_words(code: str) -> dict[str, str]:
    """In English, for a language that only the game speaks so far."""
    sections = read_toml(f"words/maker/{code if code in files_in('words/maker') else ENGLISH}")
    return {key: text for section in sections.values() for key, text in flattened(section).items()}


def _packed(script: str) -> list[str]:
    """Deflated and as text, and its hash."""

    def pack() -> list[str]:
        from linnet_cli.player.build import packed

        return packed(script)

    return cached(["maker's kit", script], pack)


def _hashes_of_games(player: Player) -> list[str]:
    """Of every script that a game may have: the preview inherits the maker's policy."""
    scripts = [player["guard"], *(part["bridge"] for part in player["parts"].values() if part["bridge"])]
    return [
        *map(sha256_base64, scripts),
        *(part["payload_hash"] for part in player["parts"].values() if part["payload"]),
    ]


def _policy(hashes: list[str]) -> str:
    """No connection of any kind. A previewed game's style has its author's colours, so no hash can name it."""
    scripts = " ".join(f"'sha256-{digest}'" for digest in hashes)
    return (
        f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; img-src data:; "
        "font-src data:; connect-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _choices() -> dict[str, Any]:
    """What the template offers."""
    usual = default_options()["theme"]
    themes = sorted(read_supplies()["themes"], key=lambda name: name != usual)
    languages = {code: read_language(code)["name"] for code in files_in("words")}
    return {
        "languages": [{"code": code, "name": name[:1].upper() + name[1:]} for code, name in languages.items()],
        "themes": [{"name": name, "variables": _variables(name, "t-", SWATCH_COLORS)} for name in themes],
        "sizes": [{"name": name} for name in [*SIZES, WHOLE_DECK]],
        "colors": [{"name": name} for name in COLOR_NAMES],
        "hideable": [{"name": name} for name in HIDEABLE],
        "sides": [{"side": 0, "card": "first_card"}, {"side": 1, "card": "second_card"}],
        "longest_cell": MAX_CELL_LENGTH,
        "card_mm": DEFAULT_CARD_MM,
        "least_card_mm": SMALLEST_CARD_MM,
        "most_card_mm": LARGEST_CARD_MM,
    }


def _variables(theme: str, prefix: str = "", names: tuple[str, ...] = ()) -> str:
    colors = palette(read_supplies()["themes"][theme], {})
    return ";".join(f"--{prefix}{name}:{colors[name]}" for name in names or colors)
