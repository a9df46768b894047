"""Writes the site: the maker, a player for links with its home, the classic game, and the worker that keeps them."""

import base64
import json

from game_py.document.options import default_options
from game_py.document.perfect_recall import SOLVED, perfect_average
from game_py.document.resources import Player
from game_py.grid import SHAPES
from game_py.odds import position_key
from game_py.plumbing import short_digest, to_json
from game_py.publish.link.address import PLAYER_PAGE
from game_py.publish.template import fill
from linnet_cli.player.load import load_player, load_program, load_whole_runtime
from linnet_cli.player.parts import PARTS, RUNTIME
from linnet_cli.player.payload import script_in
from linnet_cli.player.scripts import shell_script
from linnet_cli.progress import Progress
from linnet_cli.recipe import make_recipe
from linnet_cli.shell import SHELL, files_in, read_supplies, read_template
from linnet_cli.sources.languages import ENGLISH, read_language
from linnet_cli.writers.maker import MAKER_FILE, build_maker, maker_page
from linnet_cli.writers.page import build_page
from linnet_cli.writers.site_home import CLASSIC_FILE, home_script, in_game_script

LINK_PARTS = [name for name in PARTS if name != "gradebook"]
# Each script's modules, with those that they load by name. Both of the others can count on the game's.
GAME_ENTRIES = ["game_py.web.home_join", "game_py.web.home_visit"]
LINK_ENTRIES = ["game_py.web.link_main", "game_py.publish.link.game_file"]
HOME_ENTRIES = ["game_py.web.home_main", "game_py.home.adding", "game_py.home.codes"]
CLASSIC_SEED = 20261004


def build_site(*, progress: Progress | None = None) -> dict[str, bytes]:
    """Each file's content by its name, in the order to put them on a host."""
    player = load_player(LINK_PARTS, progress=progress)
    colors = read_supplies()["themes"][default_options()["theme"]]["colors"]
    fonts = {f"{name}.woff2": base64.b64decode(font["url"].partition(",")[2]) for name, font in player["fonts"].items()}
    scripts = {
        "open.js": shell_script("boot", "site/offline", "site/kept-files", "site/open"),
        "play.js": _game_script(player),
        "link.js": _link_script(player),
        "home.js": f"{home_script(_with_font_files(player))};\n{_program(HOME_ENTRIES, GAME_ENTRIES)}",
    }
    maker, template = build_maker(progress=progress), read_template("play")
    stamp = short_digest([*scripts.values(), template, maker.decode(), shell_script("site/worker")])
    page = fill(template, read_language(ENGLISH)["words"]["table"], colors, {**player, "stamp": stamp})
    for_player = {
        **fonts,
        "icon.png": (SHELL / "marks/icon.png").read_bytes(),
        "play.webmanifest": _manifest("Linnet Pairs", colors, stamp=stamp, id=PLAYER_PAGE, start_url=PLAYER_PAGE),
        **{name: f"// {stamp}\n{script}".encode() for name, script in scripts.items()},
        PLAYER_PAGE: page.encode(),
    }
    for_maker = {
        "maker.webmanifest": _manifest("Linnet", colors, stamp=stamp, start_url="./#make"),
        "index.html": maker_page(None, stamp, progress),
    }
    groups = {"player": list(for_player), "maker": list(for_maker)}
    worker = f"const VERSION={json.dumps(stamp)},GROUPS={to_json(groups)};{shell_script('site/worker')}"
    to_download = {
        MAKER_FILE: maker,
        CLASSIC_FILE: build_page(make_recipe(seed=CLASSIC_SEED), progress=progress),
        "notices.txt": player["notices"].encode(),
    }
    return {**for_player, **for_maker, **to_download, "worker.js": worker.encode()}


def _game_script(player: Player) -> str:
    """Every part, since a browser reads a module only as far as it must until it is run."""
    parts = [part for name, part in player["parts"].items() if name != RUNTIME]
    programs = [load_whole_runtime().payload, *(part["payload"] for part in parts if part["payload"])]
    bridges = [*dict.fromkeys(part["bridge"] for part in parts if part["bridge"]), shell_script("plumbing")]
    return ";\n".join([*bridges, in_game_script(), *map(script_in, programs), _program(GAME_ENTRIES, [])])


def _link_script(player: Player) -> str:
    """Makes a game's page, which has only a style: its programs and fonts are the site's own files."""
    bare = {
        **_with_font_files(player),
        "notices": "",
        "parts": {name: {**part, "bridge": "", "payload": ""} for name, part in player["parts"].items()},
    }
    resources = {
        "start": {"languages": files_in("words"), "averages": _perfect_averages()},
        "supplies": read_supplies(),
        "player": bare,
        **{f"languages/{code}/game": read_language(code) for code in files_in("words")},
    }
    pieces = json.dumps({path: to_json(piece) for path, piece in resources.items()}, separators=(",", ":"))
    return f"{shell_script('deflating')};{{const all={pieces};linnetBridge.resource=path=>all[path]}}\n" + _program(
        LINK_ENTRIES, GAME_ENTRIES
    )


def _perfect_averages() -> list[list[float]]:
    """For every board: its backs, its opening position and its average. A phone is slow to work them out."""
    boards = [(backs, pairs) for backs in SOLVED for pairs in SHAPES]
    return [[backs, position_key(pairs, [0] * backs), perfect_average(pairs, backs)] for backs, pairs in boards]


def _program(entries: list[str], loaded: list[str]) -> str:
    """Its script may arrive before the runtime, so it waits to be asked for a module."""
    program = script_in(load_program(entries, without=loaded, without_parts=LINK_PARTS).payload)
    return f"linnetBridge.site.heldBack.push(()=>{{{program}}})"


def _with_font_files(player: Player) -> Player:
    fonts = player["fonts"].items()
    return {**player, "fonts": {name: {"url": f"{name}.woff2", "letters": font["letters"]} for name, font in fonts}}


def _manifest(name: str, colors: dict[str, str], **members: str) -> bytes:
    icons = [{"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}]
    about = {"name": name, "display": "standalone", "background_color": colors["felt"], "theme_color": colors["frame"]}
    return to_json({**about, "icons": icons, "scope": "./", **members}).encode()
