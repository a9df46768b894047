"""Writes the site: the maker, a player for links, and the worker that keeps both on the device."""

import base64
import json

from game_py.document.options import default_options
from game_py.document.resources import Player
from game_py.plumbing import short_digest, to_json
from game_py.publish.link.address import PLAYER_PAGE
from game_py.publish.template import fill
from linnet_cli.player.load import load_player, load_program, load_whole_runtime
from linnet_cli.player.parts import PARTS, RUNTIME
from linnet_cli.player.payload import script_in
from linnet_cli.player.scripts import shell_script
from linnet_cli.progress import Progress
from linnet_cli.shell import SHELL, files_in, read_supplies, read_template
from linnet_cli.sources.languages import ENGLISH, read_language
from linnet_cli.writers.maker import MAKER_FILE, build_maker, maker_page

LINK_PARTS = [name for name in PARTS if name != "gradebook"]
LINK_ENTRY = "game_py.web.link_main"


def build_site(*, progress: Progress | None = None) -> dict[str, bytes]:
    """Each file's content by its name, in the order to put them on a host."""
    player = load_player(LINK_PARTS, progress=progress)
    colors = read_supplies()["themes"][default_options()["theme"]]["colors"]
    fonts = {f"{name}.woff2": base64.b64decode(font["url"].partition(",")[2]) for name, font in player["fonts"].items()}
    scripts = {
        "open.js": shell_script("boot", "site/offline", "site/open"),
        "play.js": _game_script(player),
        "link.js": _link_script(player),
    }
    maker, template = build_maker(progress=progress), read_template("play")
    stamp = short_digest([*scripts.values(), template, maker.decode(), shell_script("site/worker")])
    page = fill(template, read_language(ENGLISH)["words"]["table"], colors, {**player, "stamp": stamp})
    for_player = {
        **fonts,
        "icon.png": (SHELL / "marks/icon.png").read_bytes(),
        "play.webmanifest": _manifest("Linnet Pairs", colors, None),
        **{name: f"// {stamp}\n{script}".encode() for name, script in scripts.items()},
        PLAYER_PAGE: page.encode(),
    }
    for_maker = {
        "maker.webmanifest": _manifest("Linnet", colors, "./"),
        "index.html": maker_page(None, stamp, progress),
    }
    groups = {"player": list(for_player), "maker": list(for_maker)}
    worker = f"const VERSION={json.dumps(stamp)},GROUPS={to_json(groups)};{shell_script('site/worker')}"
    notices = player["notices"].encode()
    return {**for_player, **for_maker, MAKER_FILE: maker, "notices.txt": notices, "worker.js": worker.encode()}


def _game_script(player: Player) -> str:
    """Every part, since a browser reads a module only as far as it must until it is run."""
    parts = [part for name, part in player["parts"].items() if name != RUNTIME]
    programs = [load_whole_runtime().payload, *(part["payload"] for part in parts if part["payload"])]
    return ";\n".join([*dict.fromkeys(part["bridge"] for part in parts if part["bridge"]), *map(script_in, programs)])


def _link_script(player: Player) -> str:
    """Makes a link's page, which has only a style: its programs and fonts are the site's own files."""
    bare = {
        **player,
        "notices": "",
        "fonts": {name: {**font, "url": f"{name}.woff2"} for name, font in player["fonts"].items()},
        "parts": {name: {**part, "bridge": "", "payload": ""} for name, part in player["parts"].items()},
    }
    resources = {
        "start": {"languages": files_in("words")},
        "supplies": read_supplies(),
        "player": bare,
        **{f"languages/{code}/game": read_language(code) for code in files_in("words")},
    }
    pieces = json.dumps({path: to_json(piece) for path, piece in resources.items()}, separators=(",", ":"))
    program = script_in(load_program([LINK_ENTRY], without_parts=LINK_PARTS).payload)
    return (
        f"{shell_script('plumbing', 'deflating')};{{const all={pieces};linnetBridge.resource=path=>all[path]}}\n"
        f"linnetBridge.addLinkModules=()=>{{{program}}}"
    )


def _manifest(name: str, colors: dict[str, str], start: str | None) -> bytes:
    """With no address to start at, a home screen keeps the page's own, and so its game."""
    icons = [{"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}]
    about = {"name": name, "display": "standalone", "background_color": colors["felt"], "theme_color": colors["frame"]}
    return to_json({**about, "icons": icons, **({"start_url": start} if start else {})}).encode()
