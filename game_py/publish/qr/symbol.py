"""Lays a QR code's modules. A line of them is one number, so that a page's Python can mask it in one step."""

from collections.abc import Callable

from game_py.plumbing import Pattern
from game_py.publish.qr.codewords import alignment_count, codewords, smallest_for, utf8
from game_py.schema import Tree

QUIET_ZONE = 4
TIMING = 6
FORMAT_CODE, FORMAT_MASK, VERSION_CODE = 0x537, 0x5412, 0x1F25
MASKS: list[Callable[[int, int], int]] = [
    lambda row, column: (row + column) % 2,
    lambda row, column: row % 2,
    lambda row, column: column % 3,
    lambda row, column: (row + column) % 3,
    lambda row, column: (row // 2 + column // 3) % 2,
    lambda row, column: row * column % 2 + row * column % 3,
    lambda row, column: (row * column % 2 + row * column % 3) % 2,
    lambda row, column: ((row + column) % 2 + row * column % 3) % 2,
]
MASK_PERIOD = 12
LONG_RUN = Pattern("0{5,}|1{5,}")
RUN = Pattern("0+|1+")
LIKE_A_FINDER = ["00001011101", "10111010000"]


def qr_rows(text: str) -> list[str]:
    """With "1" for a dark module. Raises ValueError past `MOST_BYTES`."""
    content = utf8(text)
    version, level = smallest_for(len(content))
    symbol = _Symbol(version)
    symbol.lay(codewords(content, version, level))
    choices = [symbol.masked(mask, level.bits) for mask in range(len(MASKS))]
    rows, _ = min(choices, key=lambda lines: _penalty(lines[0], lines[1]))
    return [_digits(row, symbol.size) for row in rows]


def qr_picture(text: str) -> Tree:
    """Black on white in any theme, with the margin that a scanner needs."""
    rows, strokes = qr_rows(text), []
    for place, row in enumerate(rows):
        strokes.append(f"M{QUIET_ZONE} {place + QUIET_ZONE}.5")
        strokes += [f"h{len(run)}" if run[0] == "1" else f"m{len(run)} 0" for run in RUN.find_all(row.rstrip("0"))]
    side = len(rows) + 2 * QUIET_ZONE
    return [
        "svg",
        {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {side} {side}", "shape-rendering": "crispEdges"},
        ["path", {"fill": "#fff", "d": f"M0 0h{side}v{side}H0z"}],
        ["path", {"stroke": "#000", "d": "".join(strokes)}],
    ]


class _Symbol:
    def __init__(self, version: int) -> None:
        size = self.size = 17 + 4 * version
        self._dark = [[0] * size for _ in range(size)]
        self._free = [[1] * size for _ in range(size)]
        for place in range(size):
            self._fix(TIMING, place, place % 2 == 0)
            self._fix(place, TIMING, place % 2 == 0)
        for row, column in [(3, 3), (3, size - 4), (size - 4, 3)]:
            self._fix_rings(row, column, [True, True, False, True, False])
        for row, column in _alignment_centres(version):
            self._fix_rings(row, column, [True, False, True])
        for _, row, column in self._format_places():
            self._fix(row, column, False)
        self._fix(size - 8, 8, True)
        if version >= 7:
            bits = _protected(version, VERSION_CODE, 12)
            for bit in range(18):
                self._fix(bit // 3, size - 11 + bit % 3, bits >> bit & 1 == 1)
                self._fix(size - 11 + bit % 3, bit // 3, bits >> bit & 1 == 1)

    def lay(self, content: list[int]) -> None:
        """Up and down from the right, two columns at a time."""
        size, bits = self.size, iter("".join([_digits(byte, 8) for byte in content]) + "0" * 7)
        for turn, right in enumerate([*range(size - 1, TIMING, -2), *range(TIMING - 1, 0, -2)]):
            for row in range(size) if turn % 2 else range(size - 1, -1, -1):
                for column in (right, right - 1):
                    if self._free[row][column] and next(bits) == "1":
                        self._dark[row][column] = 1
        self._lines = [(_numbers(self._dark), _numbers(self._free))]
        self._lines.append((_numbers(_turned(self._dark)), _numbers(_turned(self._free))))

    def masked(self, mask: int, level_bits: int) -> tuple[list[int], list[int]]:
        """Its rows and its columns."""
        tile = [[int(MASKS[mask](row, column) == 0) for column in range(MASK_PERIOD)] for row in range(MASK_PERIOD)]
        rows, columns = self._flipped(0, tile), self._flipped(1, _turned(tile))
        bits, last = _protected(level_bits << 3 | mask, FORMAT_CODE, 10) ^ FORMAT_MASK, self.size - 1
        for bit, row, column in self._format_places():
            rows[row] |= (bits >> bit & 1) << last - column
            columns[column] |= (bits >> bit & 1) << last - row
        return rows, columns

    def _flipped(self, way: int, tile: list[list[int]]) -> list[int]:
        (dark, free), size = self._lines[way], self.size
        tiles = size // MASK_PERIOD + 1
        repeated = sum([1 << MASK_PERIOD * place for place in range(tiles)])
        flips = [line * repeated >> tiles * MASK_PERIOD - size for line in _numbers(tile)]
        return [dark[place] ^ flips[place % MASK_PERIOD] & free[place] for place in range(size)]

    def _fix(self, row: int, column: int, is_dark: bool) -> None:
        if 0 <= row < self.size and 0 <= column < self.size:
            self._dark[row][column], self._free[row][column] = int(is_dark), 0

    def _fix_rings(self, row: int, column: int, rings: list[bool]) -> None:
        for down in range(1 - len(rings), len(rings)):
            for across in range(1 - len(rings), len(rings)):
                self._fix(row + down, column + across, rings[max(abs(down), abs(across))])

    def _format_places(self) -> list[tuple[int, int, int]]:
        """Each bit, twice, with its row and column."""
        near = [(row, 8) for row in (0, 1, 2, 3, 4, 5, 7, 8)] + [(8, column) for column in (7, 5, 4, 3, 2, 1, 0)]
        far = [(8, self.size - 1 - bit) for bit in range(8)] + [(self.size - 7 + bit, 8) for bit in range(7)]
        return [(bit, row, column) for copy in (near, far) for bit, (row, column) in enumerate(copy)]


def _alignment_centres(version: int) -> list[tuple[int, int]]:
    count, last = alignment_count(version), 10 + 4 * version
    if not count:
        return []
    step = 26 if version == 32 else -(-(last - TIMING) // (2 * (count - 1))) * 2  # The standard's one exception.
    places = [TIMING, *[last - step * place for place in range(count - 1)]]
    finders = [(TIMING, TIMING), (TIMING, last), (last, TIMING)]
    return [(row, column) for row in places for column in places if (row, column) not in finders]


def _protected(value: int, code: int, check_bits: int) -> int:
    """Followed by its BCH check."""
    remainder = value
    for _ in range(check_bits):
        remainder = remainder << 1 ^ (remainder >> check_bits - 1) * code
    return value << check_bits | remainder


def _penalty(rows: list[int], columns: list[int]) -> int:
    """For what confuses a scanner: runs, blocks, false finders, and too much of one colour."""
    size = len(rows)
    lines = [_digits(line, size) for line in rows + columns]
    runs = LONG_RUN.find_all(" ".join(lines))
    blocks, inner = 0, (1 << size - 1) - 1
    for place in range(size - 1):
        row, below = rows[place], rows[place + 1]
        unlike = row ^ below
        blocks += size - 1 - bin((unlike | unlike >> 1 | row ^ row >> 1) & inner).count("1")
    with_margins = "0000".join(["", *lines, ""])
    finders = sum([with_margins.count(pattern) for pattern in LIKE_A_FINDER])
    imbalance = abs(10 * with_margins.count("1") - 10 * size * size) // (size * size)
    return len("".join(runs)) - 2 * len(runs) + 3 * blocks + 40 * finders + 10 * imbalance


def _numbers(lines: list[list[int]]) -> list[int]:
    numbers = []
    for line in lines:
        number = 0
        for bit in line:
            number += number + bit
        numbers.append(number)
    return numbers


def _turned(lines: list[list[int]]) -> list[list[int]]:
    return [[line[place] for line in lines] for place in range(len(lines))]


def _digits(number: int, count: int) -> str:
    return bin(number)[2:].rjust(count, "0")
