"""Names a pair by its two sides alone, so that its history follows it into any deck, either way round."""

from game_py.document.schema import Side
from game_py.document.sides import side_id
from game_py.plumbing import sha256_base64

KEY_LETTERS = 6  # 36 bits. An LMS has room for few letters.


def pair_keys(pairs: list[list[Side]]) -> list[str]:
    """Players' progress depends on these exact letters."""
    return [sha256_base64("\n".join(sorted([side_id(one), side_id(other)])))[:KEY_LETTERS] for one, other in pairs]
