"""What differs between editions and modes, as data."""

# What a tap does while a miss is showing.
IGNORED = "ignored"
ENDS_MISS = "ends the miss"
ENDS_MISS_AND_TURNS = "ends the miss and turns its card"


class Rules:
    def __init__(self, players: int, miss_ms: int, tap_in_miss: str, arrows_skip_matched: bool) -> None:
        self.players = players
        self.miss_ms = miss_ms
        self.tap_in_miss = tap_in_miss
        self.arrows_skip_matched = arrows_skip_matched


UNHURRIED = Rules(players=1, miss_ms=700, tap_in_miss=IGNORED, arrows_skip_matched=False)
SOLO = Rules(players=1, miss_ms=1000, tap_in_miss=ENDS_MISS_AND_TURNS, arrows_skip_matched=True)
# The finger that ends a miss belongs to the player whose turn is over.
PASS_AND_PLAY = Rules(players=2, miss_ms=1000, tap_in_miss=ENDS_MISS, arrows_skip_matched=True)
