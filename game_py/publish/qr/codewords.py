"""A text as a QR code's bytes, with their Reed-Solomon checks."""

MOST_BYTES = 2953
LAST_VERSION = 40
BYTE_MODE = 0b0100
PADDING = [0xEC, 0x11]
FIELD_POLYNOMIAL = 0x11D


class Level:
    """How much damage a code survives. For each version, it has a count of blocks, and of check bytes in each."""

    def __init__(self, bits: int, blocks: str, checks: str) -> None:
        self.bits = bits
        self._blocks = [int(count) for count in blocks.split()]
        self._checks = [int(count) for count in checks.split()]

    def blocks(self, version: int) -> int:
        return self._blocks[version - 1]

    def checks(self, version: int) -> int:
        return self._checks[version - 1]

    def data_bytes(self, version: int) -> int:
        return _room(version) - self.blocks(version) * self.checks(version)

    def holds(self, version: int, byte_count: int) -> bool:
        return byte_count + _count_bytes(version) + 1 <= self.data_bytes(version)


LOW = Level(
    0b01,
    "1 1 1 1 1 2 2 2 2 4 4 4 4 4 6 6 6 6 7 8 8 9 9 10 12 12 12 13 14 15 16 17 18 19 19 20 21 22 24 25",
    "7 10 15 20 26 18 20 24 30 18 20 24 26 30 22 24 28 30 28 28 28 28 30 30 26 28" + " 30" * 14,
)
MEDIUM = Level(
    0b00,
    "1 1 1 2 2 4 4 4 5 5 5 8 9 9 10 10 11 13 14 16 17 17 18 20 21 23 25 26 28 29 31 33 35 37 38 40 43 45 47 49",
    "10 16 26 18 24 16 18 22 22 26 30 22 22 24 24 28 28 26 26 26 26" + " 28" * 19,
)


def utf8(text: str) -> list[int]:
    """A page's Python has no `bytes`."""
    encoded = []
    for letter in text:
        point = ord(letter)
        more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000)
        encoded.append([0, 0xC0, 0xE0, 0xF0][more] | point >> 6 * more)
        for place in range(more - 1, -1, -1):
            encoded.append(0x80 | point >> 6 * place & 0x3F)
    return encoded


def smallest_for(byte_count: int) -> tuple[int, Level]:
    """The coarsest code is the easiest to scan. It is made sturdier where that costs nothing."""
    for version in range(1, LAST_VERSION + 1):
        if LOW.holds(version, byte_count):
            return version, MEDIUM if MEDIUM.holds(version, byte_count) else LOW
    raise ValueError(f"A QR code holds at most {MOST_BYTES} bytes")


def codewords(content: list[int], version: int, level: Level) -> list[int]:
    """In the order that they are laid: across the blocks, so that a stain is shared among them."""
    data, count = _data(content, version, level.data_bytes(version)), level.blocks(version)
    length, longer = divmod(len(data), count)
    starts = [place * length + max(0, place - (count - longer)) for place in range(count + 1)]
    blocks = [data[starts[place] : starts[place + 1]] for place in range(count)]
    return _across(blocks) + _across(_checks_of(blocks, level.checks(version)))


def alignment_count(version: int) -> int:
    """Along one side."""
    return 0 if version == 1 else version // 7 + 2


def _room(version: int) -> int:
    """In bytes, once the fixed patterns are laid."""
    size, marks = 17 + 4 * version, alignment_count(version)
    finders, timing, format_bits, version_bits = 3 * 64, 2 * (size - 16), 31, 36 if version >= 7 else 0
    alignment = 25 * (marks * marks - 3) - 10 * (marks - 2) if marks else 0
    return (size * size - finders - timing - format_bits - version_bits - alignment) // 8


def _count_bytes(version: int) -> int:
    return 1 if version < 10 else 2


def _data(content: list[int], version: int, room: int) -> list[int]:
    """The mode and the closing zeros are half a byte each, so all between them lies across two."""
    whole = [BYTE_MODE, *[len(content) >> 8, len(content) & 0xFF][-_count_bytes(version) :], *content, 0]
    data = [(whole[place] & 0xF) << 4 | whole[place + 1] >> 4 for place in range(len(whole) - 1)]
    return data + [PADDING[place % 2] for place in range(room - len(data))]


def _across(blocks: list[list[int]]) -> list[int]:
    return [block[place] for place in range(len(blocks[-1])) for block in blocks if place < len(block)]


def _checks_of(blocks: list[list[int]], count: int) -> list[list[int]]:
    """A block's remainder is kept as one number, which a page's Python shifts far sooner than a list."""
    multiples, top, found = _multiples(_generator(count)), 8 * (count - 1), []
    below_top = (1 << top) - 1
    for block in blocks:
        remainder = 0
        for byte in block:
            remainder = (remainder & below_top) << 8 ^ multiples[byte ^ remainder >> top]
        found.append([remainder >> shift & 0xFF for shift in range(top, -1, -8)])
    return found


def _generator(degree: int) -> list[int]:
    """(x - 1)(x - 2)(x - 4)..., less its leading 1."""
    terms = [1]
    for power in range(degree):
        doubled = terms
        for _ in range(power):
            doubled = _twice(doubled)
        terms = [high ^ low for high, low in zip([*terms, 0], [0, *doubled], strict=True)]
    return terms[1:]


def _multiples(terms: list[int]) -> list[int]:
    """The polynomial times each byte."""
    multiples = [0]
    for _ in range(8):
        packed = 0
        for term in terms:
            packed = packed << 8 | term
        multiples += [earlier ^ packed for earlier in multiples]
        terms = _twice(terms)
    return multiples


def _twice(terms: list[int]) -> list[int]:
    return [term << 1 ^ FIELD_POLYNOMIAL if term > 0x7F else term << 1 for term in terms]
