"""Board shapes: where each card lies on the screen."""

# Pairs to (long side, short side). Seven, eleven and thirteen pairs fill no rectangle that
# suits a phone, so their last row is two cards short, and centred.
SHAPES = {
    2: (2, 2),
    3: (3, 2),
    4: (4, 2),
    5: (5, 2),
    6: (4, 3),
    7: (4, 4),
    8: (4, 4),
    9: (6, 3),
    10: (5, 4),
    11: (6, 4),
    12: (6, 4),
    13: (7, 4),
    14: (7, 4),
    15: (6, 5),
}
GROWN_PAIRS = 8  # Where a growing board stops.


class Grid:
    """Cards are dealt in reading order, on a wide screen or an upright one.

    A screen that turns afterwards swaps rows for columns, so every card keeps its neighbours.
    """

    def __init__(self, pair_count: int, dealt_wide: bool, now_wide: bool) -> None:
        long, short = SHAPES[pair_count]
        across, down = (long, short) if dealt_wide else (short, long)
        indent = (across * down - 2 * pair_count) // 2
        swapped = now_wide != dealt_wide and across != down
        self.across, self.down = (down, across) if swapped else (across, down)
        self.places: list[tuple[int, int]] = []
        for index in range(2 * pair_count):
            row, column = index // across, index % across
            if row == down - 1:
                column += indent
            self.places.append((column, row) if swapped else (row, column))

    def rows(self) -> list[list[int]]:
        """Card numbers, row by row and left to right."""
        rows: list[list[int]] = [[] for _ in range(self.down)]
        for index in range(len(self.places)):
            rows[self.places[index][0]].append(index)
        return rows
