"""What a game tells the page that embeds it, and what it may be told. No message names a card."""

from game_py.ports import Clock, Host, Json
from game_py.seeds import DAILY, RANDOM, is_seed, next_seed

MESSAGE_VERSION = 1


def opening_seed(packed: int | str, clock: Clock, host: Host) -> int:
    return host.random_seed() if packed == RANDOM else clock.today() if packed == DAILY else int(packed)


def tell(host: Host, kind: str, seed: int, details: Json) -> None:
    host.post({"source": "linnet", "version": MESSAGE_VERSION, "type": kind, "seed": seed, **details})


def command_in(message: object, kind: str) -> Json:
    """The message, if it is for a game and of that kind. Otherwise empty."""
    is_ours = isinstance(message, dict) and message.get("target") == "linnet" and message.get("type") == kind
    return message if isinstance(message, dict) and is_ours else {}


def seed_asked_for(message: object, current: int) -> int | None:
    """None unless it asks for a deal, and is well formed."""
    command = command_in(message, "deal")
    seed = command.get("seed", next_seed(current))
    return seed if command and is_seed(seed) else None
