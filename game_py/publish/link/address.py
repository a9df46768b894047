"""A link's outside: `SITE/play.html#unit=2&game=1.LENGTH.LETTERS`. Links are printed in books, so this opens for ever.

The letters are the deflated content and a check. They are ASCII letters and digits alone, so that no chat app reads
them as markup, and whatever a mail program or a typesetter puts between them can be ignored.
"""

from game_py.document.check import DocumentError
from game_py.document.version import DAMAGED, NEWER
from game_py.plumbing import Pattern, percent_decoded, short_digest
from game_py.seeds import address_field

LINK_FORMAT = 1
PLAYER_PAGE = "play.html"
CUT_SHORT = "cut_short"
TOO_LARGE = "too_large"
MAX_CONTENT_BYTES = 200_000
MAX_LINK_LETTERS = 100_000  # Of the game's own field.
CHECK_LETTERS = 6

# Base 64's two signs, and the letter that stands in for them.
ESCAPES = [("Z", "Z0"), ("+", "Z1"), ("/", "Z2")]
GAME_FIELD = Pattern("#(?:[^# ]*&)?game(?:=|%3[Dd])")
ONE_LINK = Pattern("[ \t\r\n<]*(?:https?:/[^# \t\r\n]*)?#[^\t]*")
HEAD = Pattern("^([0-9]{1,6})(?:[.]([0-9]{1,9})[.]|[.][0-9]*$|[.]|$)")
NOT_A_LETTER = Pattern("[^A-Za-z0-9]+")
WEB_ADDRESS = Pattern(
    "(https?://)?(?![^/?#]*[.]html?(?:[/?#]|$))"  # A page's own name reads like a host's.
    '((?:[^/?#:@ \t\n<>".]+[.])+[^/?#:@ \t\n<>".]+'
    '|localhost|\\[[0-9a-f:]+\\])(:[0-9]+)?([/?#][^\t\n<>"]*)?',
    ignore_case=True,
)
PAGE_NAME = Pattern("/(?:[^/]*[.]html?)?$")


def web_address(typed: str) -> str:
    """As a browser would take it, or "" if it is no address on the web."""
    text = typed.strip()
    if not WEB_ADDRESS.matches(text):
        return ""
    return ("" if WEB_ADDRESS.search(text)[1] else "https://") + text.replace(" ", "%20")


def site_address(typed: str) -> str:
    """The folder of a site, from the address of any page in it. "" if it is no address on the web."""
    address = web_address(typed).partition("#")[0].partition("?")[0]
    return PAGE_NAME.replace(address, "") + "/" if address else ""


def game_field(deflated_base64: str) -> str:
    letters = deflated_base64.rstrip("=")
    for sign, escape in ESCAPES:
        letters = letters.replace(sign, escape)
    return f"game={LINK_FORMAT}.{len(letters) + CHECK_LETTERS}.{letters}{_check(letters)}"


def link_to(
    site: str, field: str, unit: int | None = None, activity: str | None = None, seed: int | None = None
) -> str:
    """The game comes last, so that a link cannot lose its end unnoticed."""
    named: list[tuple[str, object]] = [("unit", unit), ("activity", activity), ("seed", seed)]
    fields = [f"{name}={value}" for name, value in named if value is not None]
    return site + PLAYER_PAGE + "#" + "&".join([*fields, field])


def is_link(text: str) -> bool:
    """Whether it is meant as one link to a game, whole or not."""
    return bool(GAME_FIELD.search(text)) and ONE_LINK.matches(text)


def fragment_of(link: str) -> str:
    return percent_decoded(link.partition("#")[2]).replace("&amp;", "&")


def deflated_in(link: str) -> str:
    """In base 64. Raises DocumentError."""
    if len(link) > 2 * MAX_LINK_LETTERS:  # With room for what a mail program adds.
        raise DocumentError(TOO_LARGE)
    value = address_field(fragment_of(link), "game")
    head = HEAD.search(value)
    if not head:
        raise DocumentError(DAMAGED if value else CUT_SHORT)
    if int(head[1]) != LINK_FORMAT:
        raise DocumentError(NEWER if int(head[1]) > LINK_FORMAT else DAMAGED)
    if not head[2]:
        raise DocumentError(CUT_SHORT if head[0] == value else DAMAGED)
    letters, length = NOT_A_LETTER.replace(value[len(head[0]) :], ""), int(head[2])
    if length > MAX_LINK_LETTERS:
        raise DocumentError(TOO_LARGE)
    if len(letters) < length:
        raise DocumentError(CUT_SHORT)
    deflated, check = letters[: length - CHECK_LETTERS], letters[length - CHECK_LETTERS : length]
    if check != _check(deflated):
        raise DocumentError(DAMAGED)
    for sign, escape in reversed(ESCAPES):
        deflated = deflated.replace(escape, sign)
    return deflated + "=" * (-len(deflated) % 4)


def clean_field(link: str) -> str:
    """Its `game` field as it was written, whatever has been put into it on the way. Raises DocumentError."""
    return game_field(deflated_in(link))


def _check(letters: str) -> str:
    return short_digest(letters)[:CHECK_LETTERS]
