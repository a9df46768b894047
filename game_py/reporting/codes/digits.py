"""Numbers of any ranges as one run of letters that a chat app or a keyboard leaves alone, with a check on it."""

# Crockford's: no I, L, O or U. Case does not matter.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
VALUES = {letter: value for value, letter in enumerate(ALPHABET)}
# The largest prime that four letters hold. It notices every change within three letters, and all but one in a million
# of any other.
PRIME = 1_048_573
CHECK_LETTERS = 4
SUM_PRIME, SUM_FACTOR = 2**31 - 1, 48_271


class DigitWriter:
    def __init__(self) -> None:
        self._value, self._room = 0, 1

    def put(self, digit: int, radix: int) -> None:
        self._value += digit * self._room
        self._room *= radix

    def letters(self) -> str:
        count, room = 0, 1
        while room < self._room:
            count, room = count + 1, room * 32
        return written(self._value, count)


class DigitReader:
    def __init__(self, letters: str) -> None:
        self._value = 0
        for letter in letters:
            self._value = self._value * 32 + VALUES[letter]

    def take(self, radix: int) -> int:
        digit = self._value % radix
        self._value //= radix
        return digit


def with_check(letters: str) -> str:
    remainder = _remainders(letters + "0" * CHECK_LETTERS)[-1]
    return letters + written((PRIME - remainder) % PRIME, CHECK_LETTERS)


def checked_lengths(letters: str) -> list[int]:
    """Of each beginning that ends in its own check."""
    return [place + 1 for place, remainder in enumerate(_remainders(letters)) if remainder == 0]


def _remainders(letters: str) -> list[int]:
    remainders, remainder = [], 1
    for letter in letters:
        remainder = (remainder * 32 + VALUES[letter]) % PRIME
        remainders.append(remainder)
    return remainders


def written(value: int, count: int) -> str:
    letters = ""
    for _ in range(count):
        letters, value = ALPHABET[value % 32] + letters, value // 32
    return letters


def checksum(text: str) -> int:
    """A short number for a text, in a page that has no SHA-256. Codes that were handed in depend on it."""
    total = 1
    for letter in text:
        total = (total + ord(letter)) * SUM_FACTOR % SUM_PRIME
    return total
