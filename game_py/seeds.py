"""What counts as a seed, and how one is read from text or from the page's address."""

SEED_COUNT = 2**32
RANDOM = "random"
DAILY = "daily"


def is_seed(value: object) -> bool:
    # Not isinstance: True is an int too.
    return type(value) is int and 0 <= value < SEED_COUNT


def next_seed(seed: int) -> int:
    return (seed + 1) % SEED_COUNT


def parse_seed(text: str) -> int | None:
    """Plain digits only: int() alone would take signs, underscores and other scripts."""
    if 0 < len(text) <= 20 and not text.strip("0123456789") and is_seed(int(text)):
        return int(text)
    return None


def address_field(fragment: str, name: str) -> str:
    """One value from a fragment such as `#seed=7&size=easy`, or "" if it is absent."""
    for field in fragment.lstrip("#").split("&"):
        if field.startswith(name + "="):
            return field[len(name) + 1 :]
    return ""


def address_seed(fragment: str) -> int | None:
    return parse_seed(address_field(fragment, "seed"))
