"""H5P's pairs, Dialog Cards and Flashcards, alone or inside a book or a column. Each is known by its shape."""

from typing import Any, TypeAlias

from game_py.imports.html_cells import Markup, parse_html
from game_py.lists.rows import tidy
from game_py.plumbing import Pattern, from_json, unescaped

Json: TypeAlias = dict[str, Any]

PACKAGE, CONTENT, FOLDER = "h5p.json", "content/content.json", "content/"
LANGUAGE = Pattern(r"(?!und)[a-z]{2,3}(?:-\w{2,8})*")
COLOUR = Pattern(r"#(?!(..)\1\1)[0-9a-f]{6}")  # A grey is only H5P's default.
UNFINISHED = Pattern("#tmp$")
DIVIDING_BAR = Pattern(r"(?<=[^\\|]) *\| *(?=[^|])")
START = Pattern("^.{0,300}")
UNDISCLOSED = "U"
DEEPEST = 40


class H5pError(Exception):
    """Its JSON is not what H5P writes."""


class H5pPackage:
    def __init__(self, package: str, content: str) -> None:
        """From the texts of its two JSON files."""
        about, tree = from_json(package), from_json(content)
        if not isinstance(about, dict) or not isinstance(tree, dict):
            raise H5pError
        self.title = _one_line(about.get("title"))
        self.kind = _one_line(about.get("mainLibrary"))
        self.language = _text(about.get("language")) if LANGUAGE.matches(_text(about.get("language"))) else ""
        self.card_sets = [CardSet(title, node, about) for title, node in _with_cards(tree, self.title, 0)]


class CardSet:
    """One activity. Its files are named from the package's `content` folder."""

    def __init__(self, title: str, activity: Json, about: Json) -> None:
        cards, look = _cards(activity), _object(activity.get("lookNFeel"))
        has_answers, is_typed = any("answer" in card for card in cards), "dialogs" not in activity
        colour = _text(look.get("themeColor")).lower()
        files = [file for card in [*cards, look] for key in card for file in _files(card[key])]
        credits = [_credit(about), *[_credit(_object(file.get("copyright"))) for file in files]]
        self.title = title
        self.pairs = [_question_and_answer(card, is_typed) if has_answers else _pair(card) for card in cards]
        self.accent = colour if COLOUR.matches(colour) else ""
        self.card_backs = _paths(look.get("cardBack"))
        self.paths = _paths(files)
        self.credits = [credit for at, credit in enumerate(credits) if credit and credits.index(credit) == at]


def _with_cards(node: object, title: str, depth: int) -> list[tuple[str, Json]]:
    children = node if isinstance(node, list) else []
    if isinstance(node, dict):
        if _cards(node):
            return [(title, node)]
        if "params" in node:
            title = _one_line(_object(node.get("metadata")).get("title")) or title
        children = [node[key] for key in node]
    return [found for child in children if depth < DEEPEST for found in _with_cards(child, title, depth + 1)]


def _cards(activity: Json) -> list[Json]:
    cards = activity.get("dialogs") or activity.get("cards")
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        return []
    return cards if any("answer" in card or "image" in card or "audio" in card for card in cards) else []


def _pair(card: Json) -> list[Markup]:
    one = _side("", card.get("image"), card.get("audio"), card.get("imageAlt"))
    other = _side("", card.get("match"), card.get("matchAudio"), card.get("matchAlt"))
    return [one, other if other.pictures or other.sounds else one]


def _question_and_answer(card: Json, is_typed: bool) -> list[Markup]:
    """In Flashcards a slash, or in some versions a bar, divides the answers that will do. A real one is escaped."""
    answer = _text(card.get("answer"))
    if is_typed:
        answer = DIVIDING_BAR.replace(answer, " / ").replace("\\/", "/").replace("\\|", "|")
    question = _side(_text(card.get("text")), card.get("image"), card.get("audio"), card.get("imageAltText"))
    return [question, _side(answer, [], [], "")]


def _side(html: str, picture: object, sound: object, description: object) -> Markup:
    side = Markup(parse_html(html).annotated, [(path, "") for path in _paths(picture)], _paths(sound))
    side.description = parse_html(_text(description)).text
    return side


def _files(value: object) -> list[Json]:
    """A picture is one file, and a sound is a list of the same in several formats."""
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, dict) and _text(each.get("path"))]


def _paths(value: object) -> list[str]:
    return [UNFINISHED.replace(file["path"], "") for file in _files(value)]


def _credit(rights: Json) -> str:
    """Such as "Red fox, Ada Lind, 2019, CC BY 4.0, https://…". The package's own rights have other keys."""
    listed = rights.get("authors")
    authors = [_object(each).get("name") for each in listed] if isinstance(listed, list) else [rights.get("author")]
    licence = _text(rights.get("license")) or UNDISCLOSED
    version = _text(rights.get("version") or rights.get("licenseVersion"))
    licence = "" if licence == UNDISCLOSED else ("©" if licence == "C" else licence) + " " + version
    if not (any(authors) or licence or rights.get("source")):
        return ""
    parts = [rights.get("title"), *authors, rights.get("year") or rights.get("yearFrom"), licence, rights.get("source")]
    lines = [tidy(unescaped(_text(part))).replace("\n", " ") for part in parts]
    return ", ".join([START.search(line)[0] for line in lines if line])


def _object(value: object) -> Json:
    if value and not isinstance(value, dict):
        raise H5pError
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, int) else ""


def _one_line(value: object) -> str:
    return parse_html(_text(value)).text.replace("\n", " ")
