"""Where face-up cards lie."""


class Spread:
    def __init__(self, places: list[tuple[int, int]], right_to_left: bool = False) -> None:
        self.down = max([row for row, _ in places] or [-1]) + 1
        self.across = max([column for _, column in places] or [0]) + 1
        self.places = [(row, self.across - 1 - column) for row, column in places] if right_to_left else places

    def rows(self) -> list[list[int]]:
        """Card numbers, row by row and left to right."""
        rows = [[-1] * self.across for _ in range(self.down)]
        for card, (row, column) in enumerate(self.places):
            rows[row][column] = card
        return [[card for card in row if card >= 0] for row in rows]


def match_spread(pairs: int, lanes: int, stacked: bool, right_to_left: bool) -> Spread:
    """Questions and then answers, each in one or two lanes: columns, or rows if they are `stacked`."""
    places = [(card // lanes, side * lanes + card % lanes) for side in (0, 1) for card in range(pairs)]
    return Spread([(column, row) for row, column in places] if stacked else places, right_to_left)


def quiz_spread(choices: int, wide: bool, right_to_left: bool) -> Spread:
    across = 3 if wide and choices not in (2, 4) else 2
    return Spread([(card // across, card % across) for card in range(choices)], right_to_left)
