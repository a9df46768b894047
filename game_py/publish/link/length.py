"""How long a link may be, and what each length costs it."""

from game_py.publish.link.address import MAX_CONTENT_BYTES, MAX_LINK_LETTERS, game_field
from game_py.publish.link.content import MAX_PAIRS
from game_py.publish.qr.codewords import MOST_BYTES, utf8

CHAT_LETTERS = 2_000  # Some chat apps cut a longer link.
LONG, NO_QR, IMPOSSIBLE = "long", "no_qr", "impossible"


def field_if_allowed(deflated_base64: str, pair_count: int, content_bytes: int) -> str:
    """The game's part of a link, or "" if no player would open it."""
    field = game_field(deflated_base64) if pair_count <= MAX_PAIRS and content_bytes <= MAX_CONTENT_BYTES else ""
    return field if len(field) <= MAX_LINK_LETTERS else ""


def fits_qr(address: str) -> bool:
    return 0 < len(address) <= MOST_BYTES and len(utf8(address)) <= MOST_BYTES


def length_fault(link: str) -> str:
    """The worst, or "" if it has none."""
    if not fits_qr(link):
        return NO_QR if link else IMPOSSIBLE
    return LONG if len(link) > CHAT_LETTERS else ""
