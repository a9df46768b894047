"""The shell's emoji: their names in each language, and the starters that are made of them."""

from functools import cache
from typing import Any

from game_py.emoji.starters import STARTERS, named_in, starter_pairs
from linnet_cli.decks.model import Deck, Face
from linnet_cli.shell import SHELL, files_in, read_text
from linnet_cli.sources.languages import ENGLISH, read_language

PlainNames = dict[str, dict[str, dict[str, list[str]]]]  # By section, emoji and language.


def starter_deck(name: str, language: str, twins: bool) -> Deck:
    """In English, for a language that Linnet lacks."""
    code = language if language in files_in("words") else ENGLISH
    pairs = [(Face.of_side(one), Face.of_side(other)) for one, other in starter_pairs(starters_in(code)[name], twins)]
    return Deck(pairs, languages=(code, code), title=read_language(code)["words"]["starters"]["starter_" + name])


def starters_in(code: str) -> dict[str, list[list[str]]]:
    return {name: named_in(emoji_catalogue(), name, code) for name in STARTERS}


@cache
def emoji_catalogue() -> dict[str, Any]:
    """What `game_py/emoji/finder.py` needs for every language. An emoji goes by its place in `emoji`."""
    lines = [line.split() for line in read_text("emoji/offered.txt").splitlines()]
    places = {line[0].replace("\ufe0f", ""): place for place, line in enumerate(lines)}
    plain = {emoji: words for section in _plain_names().values() for emoji, words in section.items()}

    def plain_line(emoji: str, code: str) -> str:
        return f"{places[emoji.replace(chr(0xFE0F), '')]}|{','.join(plain[emoji].get(code) or plain[emoji][ENGLISH])}"

    return {
        "emoji": [line[0] for line in lines],
        "starters": {name: [places[each.replace("\ufe0f", "")] for each in _plain_names()[name]] for name in STARTERS},
        "signs": [place for place, line in enumerate(lines) if line[1:]],
        "plain": {code: "\n".join(plain_line(each, code) for each in plain) for code in files_in("words")},
    }


def emoji_names() -> dict[str, str]:
    """For each language, a line for each emoji: `name|noun|keyword,keyword`."""
    named = [path.stem for path in (SHELL / "emoji/names").glob("*.txt")]
    return {
        code: read_text(f"emoji/names/{code if code in named else ENGLISH}.txt").lower().rstrip("\n")
        for code in files_in("words")
    }


@cache
def _plain_names() -> PlainNames:
    header, *lines = [line for line in read_text("emoji/plain-names.txt").splitlines() if line and line[0] != "#"]
    codes = header.split("|")[1:]
    sections: PlainNames = {}
    for line in lines:
        emoji, *cells = line.split("|")
        if cells:
            sections[next(reversed(sections))][emoji] = {
                code: cell.split(",") for code, cell in zip(codes, cells, strict=False) if cell
            }
        else:
            sections[line.strip("[]")] = {}
    return sections
