"""The code that a pupil hands in. docs/codes.md has both formats."""

from game_py.reporting.codes.digits import CHECK_LETTERS, DigitReader, DigitWriter, checksum, with_check, written
from game_py.reporting.codes.names import put_name, take_name, tidy_name
from game_py.seeds import SEED_COUNT

MARKER = "L"  # No other letter of a code is one.
FORMAT = 2
LENGTH_LETTERS = 2
MOST_LETTERS = 59  # Besides the name, for up to twenty pairs.
FIRST_DAY, DAYS = 20_454, 2**14  # From 1 January 2026, for 44 years.
MOST_ATTEMPTS, MOST_ANSWERS, MOST_UNITS = 32, 30, 200
FINGERPRINTS, SITTINGS, PAIR_MARKS = 2**24, 2**10, 2**12
MOST_PRACTICE_DAYS, MOST_LATER_SEEDS = 200, 16
SIZES = (32, 256, 2**15)  # A count is put in the first of these that holds it.

# What a first answer was. A wrong one may name the pair that it was taken for.
RIGHT, MISSED, TAKEN_FOR_INDEX, TAKEN_FOR_MARK = range(4)


class Given:
    """One first answer. `named` is a pair's index among the quiz's units, or the `pair_mark` of one from elsewhere."""

    def __init__(self, kind: int, named: int = 0) -> None:
        self.kind = kind
        self.named = named


class Go:
    """One attempt's first answers, in the order that its units have their pairs."""

    def __init__(self, seed: int | None, answers: list[Given]) -> None:
        self.seed = seed  # Which chose the pairs, unless all were asked.
        self.answers = answers


class HandIn:
    """One quiz, as its pupil reports it. What format 1 does not say is None."""

    def __init__(self, name: str, fingerprint: int, units: list[int], day: int, attempt: int, go: Go) -> None:
        self.name = name
        self.fingerprint = fingerprint
        self.units = units  # From 0, and only where several were revised: one alone is told by its fingerprint.
        self.day = day  # From 1 January 1970.
        self.attempt = attempt  # From 1.
        self.go = go
        self.format = FORMAT
        self.first: Go | None = go if attempt == 1 else None  # A later attempt's names no wrong choices.
        self.sitting: int | None = None  # The same in a code that is given again under a mended name.
        self.is_typed = False
        self.size: int | None = None  # How many pairs the quiz's units have.
        self.known: int | None = None  # Of those.
        self.practice_days: int | None = None


def fingerprint_of(keys: list[str]) -> int:
    """Of the deck or the units that a quiz was taken from. Any edit to their cards changes it."""
    return checksum("+".join(keys)) % FINGERPRINTS


def pair_mark(key: str) -> int:
    """Names a pair by its key in players' progress, wherever in a game it stands."""
    return checksum(key) % PAIR_MARKS


def write_code(hand_in: HandIn) -> str:
    """It names as many wrong choices as there is room for, from the first."""
    answers = hand_in.go.answers[:]
    most = MOST_LETTERS + 2 * (max(len(answers) - 20, 0) + len(hand_in.units))
    room = most - len(MARKER) - 1 - LENGTH_LETTERS - CHECK_LETTERS - 1  # The format, and the end of the name.
    named = [place for place, given in enumerate(answers) if given.kind > MISSED]
    while named and len(_fields(hand_in, answers).letters()) > room:
        answers[named.pop()] = Given(MISSED)
    return _code_of(hand_in, answers)


def read_code(code: str) -> HandIn | None:
    """None unless it is exactly what a game gives. It has only the letters that those use."""
    if code[1:2] == "1":
        hand_in = _read_format_1(code)
        return hand_in if hand_in.name and _format_1_code(hand_in) == code else None
    hand_in = _read(DigitReader(code[len(MARKER) + 1 + LENGTH_LETTERS : -CHECK_LETTERS]))
    return hand_in if hand_in.name and _code_of(hand_in, hand_in.go.answers) == code else None


def _code_of(hand_in: HandIn, answers: list[Given]) -> str:
    """It says how long it is, so that no code is the start of another."""
    writer = _fields(hand_in, answers)
    put_name(writer, hand_in.name)
    letters = writer.letters()
    return MARKER + with_check(str(FORMAT) + written(len(letters), LENGTH_LETTERS) + letters)


def _fields(hand_in: HandIn, answers: list[Given]) -> DigitWriter:
    writer, go, first, size = DigitWriter(), hand_in.go, hand_in.first, hand_in.size or 1
    _put_heading(writer, hand_in, len(answers))
    writer.put(hand_in.fingerprint, FINGERPRINTS)
    writer.put((hand_in.sitting or 0) % SITTINGS, SITTINGS)
    writer.put(int(hand_in.is_typed), 2)
    writer.put(min(hand_in.practice_days or 0, MOST_PRACTICE_DAYS - 1), MOST_PRACTICE_DAYS)
    width = len([each for each in SIZES if each < size])
    writer.put(width, len(SIZES))
    writer.put(size - 1, SIZES[width])
    writer.put(min(hand_in.known or 0, size), size + 1)
    for given in answers:
        writer.put(int(given.kind != RIGHT), 2)
        if given.kind != RIGHT:
            writer.put(given.kind - MISSED, 3)
            writer.put(given.named, _names(given.kind, size))
    if hand_in.attempt > 1:
        writer.put(int(first is not None), 2)
    if hand_in.attempt > 1 and first is not None:
        if go.seed is not None:  # It is nearly always a few seeds before.
            since = (go.seed - (first.seed or 0)) % SEED_COUNT
            writer.put(int(since >= MOST_LATER_SEEDS), 2)
            writer.put(since, SEED_COUNT if since >= MOST_LATER_SEEDS else MOST_LATER_SEEDS)
        for given in first.answers:
            writer.put(int(given.kind != RIGHT), 2)
    return writer


def _read(reader: DigitReader) -> HandIn:
    hand_in, count = _take_heading(reader)
    go = hand_in.go
    hand_in.fingerprint, hand_in.sitting = reader.take(FINGERPRINTS), reader.take(SITTINGS)
    hand_in.is_typed, hand_in.practice_days = bool(reader.take(2)), reader.take(MOST_PRACTICE_DAYS)
    hand_in.size = size = reader.take(SIZES[reader.take(len(SIZES))]) + 1
    hand_in.known = reader.take(size + 1)
    for _ in range(count):
        kind = MISSED + reader.take(3) if reader.take(2) else RIGHT
        go.answers.append(Given(kind, reader.take(_names(kind, size))))
    if hand_in.attempt > 1 and reader.take(2):
        seed = go.seed
        if seed is not None:
            seed = (seed - reader.take(SEED_COUNT if reader.take(2) else MOST_LATER_SEEDS)) % SEED_COUNT
        hand_in.first = Go(seed, [Given(reader.take(2)) for _ in range(count)])
    hand_in.name = tidy_name(take_name(reader))
    return hand_in


def _names(kind: int, size: int) -> int:
    return size if kind == TAKEN_FOR_INDEX else PAIR_MARKS if kind == TAKEN_FOR_MARK else 1


def _put_heading(writer: DigitWriter, hand_in: HandIn, count: int) -> None:
    """What both formats begin with."""
    writer.put(min(max(hand_in.day - FIRST_DAY, 0), DAYS - 1), DAYS)
    writer.put(min(hand_in.attempt, MOST_ATTEMPTS) - 1, MOST_ATTEMPTS)
    for unit in hand_in.units:
        writer.put(1, 2)
        writer.put(unit, MOST_UNITS)
    writer.put(0, 2)
    writer.put(int(hand_in.go.seed is not None), 2)
    if hand_in.go.seed is not None:
        writer.put(hand_in.go.seed, SEED_COUNT)
    writer.put(count - 1, MOST_ANSWERS)


def _take_heading(reader: DigitReader) -> tuple[HandIn, int]:
    """With no answers yet, and how many are to come."""
    day, attempt, units = reader.take(DAYS) + FIRST_DAY, reader.take(MOST_ATTEMPTS) + 1, []
    while reader.take(2):
        units.append(reader.take(MOST_UNITS))
    go = Go(reader.take(SEED_COUNT) if reader.take(2) else None, [])
    return HandIn("", 0, units, day, attempt, go), reader.take(MOST_ANSWERS) + 1


def _read_format_1(code: str) -> HandIn:
    """There `named` is an index among the pairs that were asked, and a miss that names no other names itself."""
    reader = DigitReader(code[len(MARKER) + 1 : -CHECK_LETTERS])
    hand_in, count = _take_heading(reader)
    for own in range(count):
        number = reader.take(count + 1)
        hand_in.go.answers.append(
            Given(min(number, MISSED)) if number in (0, own + 1) else Given(TAKEN_FOR_INDEX, number - 1)
        )
    hand_in.format, hand_in.name = 1, tidy_name(take_name(reader))
    hand_in.fingerprint = reader.take(FINGERPRINTS)
    return hand_in


def _format_1_code(hand_in: HandIn) -> str:
    writer, answers = DigitWriter(), hand_in.go.answers
    _put_heading(writer, hand_in, len(answers))
    for own, given in enumerate(answers):
        writer.put([0, own + 1, given.named + 1][given.kind], len(answers) + 1)
    put_name(writer, hand_in.name)
    writer.put(hand_in.fingerprint, FINGERPRINTS)
    return MARKER + with_check("1" + writer.letters())
