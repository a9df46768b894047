"""The code that a pupil hands in, in both its formats."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.reporting.codes import code as codes
from game_py.reporting.codes.code import (
    FIRST_DAY,
    MISSED,
    RIGHT,
    TAKEN_FOR_INDEX,
    TAKEN_FOR_MARK,
    Given,
    Go,
    HandIn,
    read_code,
    write_code,
)
from game_py.reporting.codes.finding import FoundCodes
from tests.paths import FIXTURES

NAMES = st.sampled_from(["A", "Zoë", "李明", "مريم", "O'Neil-Day", "Иван П", "🦊 Kit"])
SEEDS = st.integers(0, 2**32 - 1)


def given_in(size):
    return st.one_of(
        st.sampled_from([(RIGHT, 0), (MISSED, 0)]),
        st.tuples(st.just(TAKEN_FOR_INDEX), st.integers(0, size - 1)),
        st.tuples(st.just(TAKEN_FOR_MARK), st.integers(0, 4095)),
    ).map(lambda pair: Given(*pair))


@st.composite
def hand_ins(draw, counts=(1, 20, 30), units=3):
    count = draw(st.sampled_from(counts))
    size = draw(st.sampled_from([count, 32, 33, 256, 257, 20_000]))
    seed = None if size == count else draw(SEEDS)
    go = Go(seed, draw(st.lists(given_in(size), min_size=count, max_size=count)))
    heading = draw(st.lists(st.integers(0, 199), max_size=units)), FIRST_DAY + draw(st.integers(0, 2**14 - 1))
    hand_in = HandIn(draw(NAMES), draw(st.integers(0, 2**24 - 1)), *heading, draw(st.integers(1, 32)), go)
    if hand_in.attempt > 1 and draw(st.booleans()):
        since = draw(st.sampled_from([0, 1, 15, 16, 2**31]))
        misses = draw(st.lists(st.integers(0, 1), min_size=count, max_size=count))
        hand_in.first = Go(seed if seed is None else (seed - since) % 2**32, [Given(miss) for miss in misses])
    hand_in.sitting, hand_in.is_typed = draw(st.integers(0, 1023)), draw(st.booleans())
    hand_in.size, hand_in.known, hand_in.practice_days = size, draw(st.integers(0, size)), draw(st.integers(0, 199))
    return hand_in


def facts(hand_in):
    goes = [go and (go.seed, [answer.kind != RIGHT for answer in go.answers]) for go in (hand_in.go, hand_in.first)]
    return {**vars(hand_in), "go": goes[0], "first": goes[1]}


def choices(hand_in):
    return [(place, vars(answer)) for place, answer in enumerate(hand_in.go.answers) if answer.kind > MISSED]


def plain(name="A", answers=(), attempt=1, day=FIRST_DAY, **more):
    go = Go(None, [*answers, *[Given(RIGHT)] * (20 - len(answers))])
    hand_in = HandIn(name, 1234, [], day, attempt, go)
    vars(hand_in).update({"size": 20, **more})
    return hand_in


@given(hand_ins())
def test_a_code_reads_back_with_the_wrong_choices_that_fit(hand_in):
    code = write_code(hand_in)
    read = FoundCodes(f"here: {code}0 and {code.lower()}.").read[code]
    assert facts(read) == facts(hand_in)
    assert choices(read) == choices(hand_in)[: len(choices(read))]


@given(hand_ins(counts=[20], units=0))
def test_twenty_pairs_take_under_sixty_letters_besides_the_name(hand_in):
    hand_in.name = ""
    assert len(write_code(hand_in)) < 60


def test_every_wrong_choice_of_a_list_of_twenty_is_named():
    hand_in = plain(answers=[Given(TAKEN_FOR_INDEX, 19 - place) for place in range(20)])
    assert choices(read_code(write_code(hand_in))) == choices(hand_in)


@pytest.mark.parametrize(("count", "units", "named"), [(20, [], 9), (30, [], 16), (20, [1, 2], 10)])
def test_choices_from_other_units_are_named_while_there_is_room(count, units, named):
    hand_in = plain(answers=[Given(TAKEN_FOR_MARK, place) for place in range(count)], size=count, units=units)
    assert len(choices(read_code(write_code(hand_in)))) == named


@given(hand_ins())
def test_no_code_is_the_start_of_another(hand_in):
    code = write_code(hand_in)
    assert not any(read_code(other) for other in [code + "0", *[code[:cut] for cut in range(9, len(code))]])


def test_no_changed_letter_is_misread():
    code = write_code(plain(answers=[Given(MISSED)]))
    changed = {code[:at] + other + code[at + 1 :] for at in range(1, len(code)) for other in "017HZ"}
    assert [each for each in changed if read_code(each)] == [code]


def test_what_is_past_a_fields_range_is_held_at_its_end():
    early = read_code(write_code(plain(day=0, attempt=40, practice_days=500, known=25, sitting=1025)))
    assert (early.day, early.attempt, early.practice_days, early.known, early.sitting) == (FIRST_DAY, 32, 199, 20, 1)
    late = read_code(write_code(plain(day=99_999)))
    assert (late.day, late.practice_days, late.known, late.sitting) == (FIRST_DAY + 2**14 - 1, 0, 0, 0)


def test_a_code_with_no_name_is_no_code():
    assert read_code(write_code(plain(""))) is None


def test_format_2_does_not_drift():
    first = Go(None, [Given(place % 2) for place in range(20)])
    answers = [Given(MISSED), Given(TAKEN_FOR_INDEX, 7), Given(TAKEN_FOR_MARK, codes.pair_mark("jkL0FP"))]
    hand_in = plain("Zoë", answers, 2, 20_817, first=first, sitting=5, is_typed=True, known=9, practice_days=3)
    assert write_code(hand_in) == "L21300PDJTJ6XREFRWX2EVTFT05J4P028AY0GBB31BZ"


def test_names_and_sizes_at_the_edges_of_their_ranges_do_not_drift():
    edges = [("McDonald-o'Neil", 32), ("ana B", 33), ("Åsa", 256), ("x", 257)]
    codes = [write_code(plain(name, size=size, known=3)) for name, size in edges]
    assert [(read.name, read.size) for read in map(read_code, codes)] == edges
    assert codes == [
        "L21B00F2VY2GWKBN7GGHKX3F2MY86604BGV000028AY0000ACW5",
        "L20W00WAHD28M600VF8Q000028AY00000ER1",
        "L20W005SPYTMF481348J000028AY0000Z2N4",
        "L20T07566AR039QSZE000028AY0000QNKA",
    ]


def test_a_code_that_passes_its_check_without_its_last_letter_is_read_whole():
    code = "L1C1W6R4GSXC16RPNBJR6KTTS2F6008A7D00"
    (read,) = FoundCodes(f"mine is {code} ok").read.values()
    rights = [answer.kind == RIGHT for answer in read.go.answers]
    assert (read.format, read.attempt, 100 * sum(rights) // len(rights)) == (1, 1, 80)


@pytest.mark.parametrize(
    "sent",
    [
        str,
        str.lower,
        "[9:02] here: “{}”.".format,
        "{} ok".format,
        "{} o meu".format,
        lambda text: text[:12] + "\n" + text[12:],
    ],
)
def test_the_codes_that_1_2_wrote_read_back_exactly(sent):
    for line in (FIXTURES / "codes-1.2.0.tsv").read_text(encoding="utf-8").splitlines():
        code, *written = line.split("\t")
        read = FoundCodes(sent(code)).read[code]
        numbers = [[0, own + 1, each.named + 1][each.kind] for own, each in enumerate(read.go.answers)]
        said = [read.name, read.fingerprint, read.units, read.day, read.attempt, read.go.seed, numbers]
        assert [str(each) for each in said] == written
