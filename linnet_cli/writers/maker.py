"""Writes the maker: one page that edits a game's document, and puts it in the player that it carries."""

from typing import Any

from game_py.document.activities import ROW
from game_py.document.choices import ACTIVITIES, ASKED, COLOR_NAMES, HIDEABLE, SIZES, WHOLE_DECK
from game_py.document.options import default_options
from game_py.document.palette import palette
from game_py.document.resources import Player
from game_py.emoji.starters import STARTERS
from game_py.plumbing import sha256_base64, to_json
from game_py.publish.fonts import FACES
from game_py.publish.printout.layout import DEFAULT_CARD_MM, LARGEST_CARD_MM, LAYOUTS, SMALLEST_CARD_MM
from game_py.publish.template import fill
from game_py.web.maker.panels import MARKBOOK_PANELS, OFFICE, PACKAGE, PANELS
from linnet_cli.player.cache import cached
from linnet_cli.player.load import load_player, load_program, load_whole_runtime
from linnet_cli.player.parts import PARTS
from linnet_cli.player.scripts import shell_script, shell_style
from linnet_cli.progress import Progress
from linnet_cli.shell import files_in, read_supplies, read_template, read_text, read_words
from linnet_cli.sources.emoji import emoji_catalogue, emoji_names, starters_in
from linnet_cli.sources.languages import ENGLISH, find_language, flattened, read_language
from linnet_cli.writers.printout import print_resources

MAKER_FILE = "linnet-maker.html"
STYLES = (
    "tokens",
    *(f"maker/{name}" for name in ("controls", "frame", "pairs", "look", "dialogs", "tools", "markbook")),
)
SCRIPTS = (
    *("boot", "patterns", "plumbing", "deflating", "sound"),
    *(
        f"maker/{name}"
        for name in ("resources", "page", "rows", "events", "files", "zips", "pictures", "sounds", "store")
    ),
    *("maker/recorder", "maker/office"),
)
# All that the first screen needs. The rest of the program is read when one of its modules is first imported.
START = ["game_py.web.maker_main", "game_py.web.maker.pair_rows"]
FILE_LIST = "game_py.maker.file_list"  # Among the rest, since a draft may hold what the office program read.
# The maker runs their modules too, for a game's first frame and for its class's codes.
SHARED_PARTS = ("parlour", "deck", "learn", "round", *ROW, "typing", "hand-in")
SWATCH_COLORS = ("walnut", "felt", "felt-0", "card", "line", "ink", "back", "back-mark")
MARKBOOK_WORDS = "words/maker/markbook"
UI_FACES = ("serif", "wordmark", "sans")


def build_maker(language: str | None = None, *, progress: Progress | None = None) -> bytes:
    """It starts in `language`, or else in its user's own. The same language always gives the same bytes."""
    return maker_page(None if language is None else find_language(language), "", progress)


def maker_page(code: str | None, site_stamp: str, progress: Progress | None) -> bytes:
    """With a stamp, it is the site's first page."""
    player = load_player(PARTS, progress=progress)
    start = [load_whole_runtime(), load_program(START, at_once=True)]
    panels = [PACKAGE + PANELS[name][0] for name in PANELS if name not in MARKBOOK_PANELS]
    rest = load_program([*START, *panels], without=START, without_parts=SHARED_PARTS)
    markbook = load_program(
        [PACKAGE + PANELS[name][0] for name in MARKBOOK_PANELS],
        at_once=True,
        without=[*START, *panels],
        without_parts=SHARED_PARTS,
    )
    office = load_program(
        [PACKAGE + OFFICE], at_once=True, without=[*START, *panels, FILE_LIST], without_parts=SHARED_PARTS
    )
    bridge = shell_script(*SCRIPTS, *["site/offline"] * bool(site_stamp))
    hashes = [
        sha256_base64(bridge),
        *(program.payload_hash for program in [*start, rest, markbook, office]),
        *_hashes_of_games(player),
        sha256_base64(print_resources()["script"]),  # Print's preview inherits the policy too.
    ]
    pieces = {name: _packed(to_json(piece)) for name, piece in maker_resources(player, code).items()}
    pieces |= {f"parts/{name}": part["payload"] for name, part in player["parts"].items() if part["payload"]}
    pieces |= {"rest": rest.payload, "programs/markbook": markbook.payload, "programs/office": office.payload}
    page = {
        **player,
        "language": code or ENGLISH,
        "direction": read_language(code or ENGLISH)["locale"]["direction"],
        "policy": _policy(hashes, bool(site_stamp)),
        "site": site_stamp,
        "style": shell_style(*STYLES) + f":root{{{_variables(default_options()['theme'])}}}",
        "bridge": bridge,
        "payloads": [{"payload": program.payload} for program in start],
        "pieces": [{"name": name, "payload": payload} for name, payload in pieces.items()],
        "notices": player["notices"] + "\n" + read_text("notices/unicode.txt"),
    }
    return fill(read_template("maker/page"), maker_words(code or ENGLISH), _choices(), page).encode()


def maker_resources(player: Player, language: str | None) -> dict[str, Any]:
    """All that the maker's Python reads. What is under `resources` is unpacked at the start, and the rest on demand."""
    codes = files_in("words")
    start = {
        "language": language,
        "languages": codes,
        "faces": {name + "-latin": FACES[name] for name in UI_FACES},
        "held_back": [*(f"parts/{name}" for name in SHARED_PARTS), "rest"],
    }
    parts = {name: {**part, "payload": ""} for name, part in player["parts"].items()}
    return {
        "resources/start": start,
        "resources/fonts": player["fonts"],
        "resources/player": {**player, "parts": parts, "fonts": {}},
        "resources/supplies": read_supplies(),
        "resources/print": {**print_resources(), "fonts": {}, "slips": read_template("slips")},
        **{f"resources/languages/{code}": {"game": read_language(code), "maker": maker_words(code)} for code in codes},
        "emoji": {"catalogue": emoji_catalogue(), "names": emoji_names()},
        "markbook": {code: maker_words(code, MARKBOOK_WORDS) for code in codes},
    }


def maker_words(code: str, folder: str = "words/maker") -> dict[str, str]:
    sections = read_words(code, folder)
    return {key: text for section in sections.values() for key, text in flattened(section).items()}


def _packed(text: str) -> str:
    def pack() -> str:
        from linnet_cli.player.build import packed

        return packed(text)[0]

    return cached(["maker's piece", text], pack)


def _hashes_of_games(player: Player) -> list[str]:
    """Of every script that a game may have: the preview inherits the maker's policy."""
    scripts = [player["guard"], *(part["bridge"] for part in player["parts"].values() if part["bridge"])]
    return [
        *map(sha256_base64, scripts),
        *(part["payload_hash"] for part in player["parts"].values() if part["payload"]),
    ]


def _policy(hashes: list[str], is_site: bool) -> str:
    """No connection of any kind. A previewed game's style has its author's colours, so no hash can name it."""
    scripts = " ".join(f"'sha256-{digest}'" for digest in hashes)
    pictures = "data: 'self'; worker-src 'self'; manifest-src 'self'" if is_site else "data:"
    return (
        f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; img-src {pictures}; "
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
        "sizes": _named([*SIZES, WHOLE_DECK]),
        "colors": _named(COLOR_NAMES),
        "hideable": _named(HIDEABLE),
        "activities": _named(ACTIVITIES),
        "layouts": _named(LAYOUTS),
        "asked": _named(ASKED),
        "starters": [{"name": name, "emoji": starters_in(ENGLISH)[name][0][0]} for name in STARTERS],
        "sides": [{"side": 0, "card": "first_card"}, {"side": 1, "card": "second_card"}],
        "card_mm": DEFAULT_CARD_MM,
        "least_card_mm": SMALLEST_CARD_MM,
        "most_card_mm": LARGEST_CARD_MM,
    }


def _named(names: list[str]) -> list[dict[str, str]]:
    return [{"name": name} for name in names]


def _variables(theme: str, prefix: str = "", names: tuple[str, ...] = ()) -> str:
    colors = palette(read_supplies()["themes"][theme], {})
    return ";".join(f"--{prefix}{name}:{colors[name]}" for name in names or colors)
