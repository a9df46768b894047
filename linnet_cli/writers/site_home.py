"""Home's page in each language, and what the site adds to a game's."""

import json

from game_py.document.options import default_options
from game_py.document.palette import palette
from game_py.document.resources import Player
from game_py.plumbing import to_json
from game_py.publish.fonts import font_face
from game_py.publish.snippet import iframe
from game_py.publish.template import fill
from linnet_cli.player.scripts import shell_script, shell_style
from linnet_cli.shell import files_in, read_drawing, read_supplies, read_template, read_words
from linnet_cli.sources.languages import read_language

CLASSIC_FILE = "linnet-pairs.html"
SHARED_SECTIONS = ("learn", "contents", "practise", "hand-in", "learners", "link")  # Of a game's words.
STYLES = ("tokens", "table", "dialogs", "who", "site/home")
ACCENTED = "é"  # Games' titles and learners' names may need more letters than home's own words.


def home_script(player: Player) -> str:
    """Filled in here, so that home has only its games to draw."""
    colors = palette(read_supplies()["themes"][default_options()["theme"]], {})
    style = shell_style(*STYLES) + ":root{" + ";".join(f"--{name}:{color}" for name, color in colors.items()) + "}"
    homes = {"style": style, "languages": {code: _home_in(code, player) for code in files_in("words")}}
    return f"linnetBridge.homes={json.dumps(homes, separators=(',', ':'))};{shell_script('site/home')}"


def in_game_script() -> str:
    markup = {code: fill(read_template("home/in-game"), home_words(code)) for code in files_in("words")}
    in_game = json.dumps({"style": shell_style("site/in-game"), "markup": markup}, separators=(",", ":"))
    return f"linnetBridge.inGame={in_game};{shell_script('site/dress')}"


def home_words(code: str) -> dict[str, str]:
    shared = read_language(code)["words"]
    sections = [*(shared[name] for name in SHARED_SECTIONS), *read_words(code, "words/home").values()]
    return {key: text for section in sections for key, text in section.items()}


def _home_in(code: str, player: Player) -> dict[str, str]:
    language, words = read_language(code), home_words(code)
    table, text = language["words"]["table"], " ".join([*words.values(), ACCENTED])
    texts = {"serif": text, "sans": text + text.upper(), "wordmark": "Linnet"}
    page = {
        "language": code,
        "direction": language["locale"]["direction"],
        "fonts": "".join(font_face(name, texts[name], player["fonts"], None) for name in texts),
        "bin": read_drawing("marks/bin"),
        "classic_file": CLASSIC_FILE,
        "embed_line": iframe("classic", table["page_title"], ("src", CLASSIC_FILE), False),
    }
    return {
        "page": fill(read_template("home/page"), table, words, page),
        "language": to_json({"words": words, "locale": language["locale"]}),
    }
