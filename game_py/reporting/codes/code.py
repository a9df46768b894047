"""The code that a pupil hands in. docs/codes.md has the format."""

from game_py.reporting.codes.checksum import checksum
from game_py.reporting.codes.digits import CHECK_LETTERS, DigitReader, DigitWriter, with_check
from game_py.reporting.codes.names import put_name, take_name, tidy_name
from game_py.seeds import SEED_COUNT

MARKER = "L"  # No other letter of a code is one.
VERSION = "1"
RIGHT = 0
FIRST_DAY, DAYS = 20_454, 2**14  # From 1 January 2026, for 44 years.
MOST_ATTEMPTS = 32
MOST_ANSWERS = 30
MOST_UNITS = 200
FINGERPRINTS = 2**24


class HandIn:
    """One quiz, as its pupil reports it."""

    def __init__(
        self,
        name: str,
        fingerprint: int,
        units: list[int],
        day: int,
        attempt: int,
        seed: int | None,
        answers: list[int],
    ) -> None:
        self.name = name
        self.fingerprint = fingerprint
        self.units = units  # From 0, and only where several were revised: one alone is told by its fingerprint.
        self.day = day  # From 1 January 1970.
        self.attempt = attempt  # From 1.
        self.seed = seed  # Which chose the pairs, unless all were asked.
        # For each pair asked, in order: RIGHT, or 1 more than the index here of the pair that it was taken for. One
        # that was taken for a pair that was not asked names itself.
        self.answers = answers


def fingerprint_of(keys: list[str]) -> int:
    """Of the deck or the units that a quiz was taken from. Any edit to their cards changes it."""
    return checksum("+".join(keys)) % FINGERPRINTS


def write_code(hand_in: HandIn) -> str:
    writer, answers = DigitWriter(), hand_in.answers
    writer.put(min(max(hand_in.day - FIRST_DAY, 0), DAYS - 1), DAYS)
    writer.put(min(hand_in.attempt, MOST_ATTEMPTS) - 1, MOST_ATTEMPTS)
    for unit in hand_in.units:
        writer.put(1, 2)
        writer.put(unit, MOST_UNITS)
    writer.put(0, 2)
    writer.put(0 if hand_in.seed is None else 1, 2)
    if hand_in.seed is not None:
        writer.put(hand_in.seed, SEED_COUNT)
    writer.put(len(answers) - 1, MOST_ANSWERS)
    for answer in answers:
        writer.put(answer, len(answers) + 1)
    put_name(writer, hand_in.name)
    writer.put(hand_in.fingerprint, FINGERPRINTS)
    return MARKER + with_check(VERSION + writer.letters())


def read_code(code: str) -> HandIn | None:
    """None unless it is exactly what `write_code` gives. It has only the letters that that uses."""
    reader = DigitReader(code[len(MARKER + VERSION) : -CHECK_LETTERS])
    day, attempt = reader.take(DAYS) + FIRST_DAY, reader.take(MOST_ATTEMPTS) + 1
    units = []
    while reader.take(2):
        units.append(reader.take(MOST_UNITS))
    seed = reader.take(SEED_COUNT) if reader.take(2) else None
    count = reader.take(MOST_ANSWERS) + 1
    answers = [reader.take(count + 1) for _ in range(count)]
    name = tidy_name(take_name(reader))
    hand_in = HandIn(name, reader.take(FINGERPRINTS), units, day, attempt, seed, answers)
    return hand_in if name and write_code(hand_in) == code else None
