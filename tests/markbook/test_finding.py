"""Codes among whatever a teacher pastes."""

import random

import pytest

from game_py.reporting.codes.digits import ALPHABET, with_check
from game_py.reporting.codes.finding import DAMAGED, MOST_FAULTS, NEWER, FoundCodes
from tests.markbook.fakes import code
from tests.markbook.test_keeping import OLD_CODES

CHANGES = {
    "small": str.lower,
    "in a chat": lambda text: f"[9:02] Ana: I will like this “{text}”. All done",
    "wrapped": lambda text: text[:12] + "\n> " + text[12:],
    "in groups": lambda text: " ".join(text[at : at + 4] for at in range(0, len(text), 4)),
    "a hyphen after the L": lambda text: "L-" + text[1:],
    "a space after the L": lambda text: "L " + text[1:],
    "full width": lambda text: "".join(chr(ord(letter) + 0xFEE0) for letter in text),
    "I and O for digits": lambda text: text.replace("1", "I").replace("0", "O"),
    "no L": lambda text: text[1:],
    "1 for the L": lambda text: "1" + text[1:],
}


@pytest.mark.parametrize("whole", [code("Zoë", wrong=[1], sitting=5), OLD_CODES[0]])
@pytest.mark.parametrize("change", CHANGES)
def test_a_code_that_is_nearly_right_is_mended(whole, change):
    found = FoundCodes(CHANGES[change](whole))
    assert (found.codes, found.faults) == ([whole], [])


@pytest.mark.parametrize("start", ["LI", "Ll", "li", "ll", "L-I", "L|"])
def test_the_1_of_format_1_may_have_been_taken_for_a_letter(start):
    assert FoundCodes(f"Ana: {start}{OLD_CODES[0][2:]}").codes == OLD_CODES[:1]


@pytest.mark.parametrize("before", ["Ana: ", "Ana · Fruit · "])
def test_a_code_that_is_cut_anywhere_is_named_with_its_sender(before):
    whole = code("Ana", sitting=7)
    for length in range(2 if "·" in before else 8, len(whole)):
        found = FoundCodes(before + whole[:length] + "\n")
        assert (found.codes, found.faults) == ([], [(DAMAGED, before + whole[: min(length, 12)] + "…")])


def test_a_piece_of_a_code_that_also_came_whole_is_no_fault():
    whole = code("Ana")
    assert FoundCodes(f"{whole[:20]}, sorry: {whole}").faults == []


def test_talk_and_links_are_no_faults():
    chat = "Lily will be in room L12 till 10 o'clock. Llama 2024 li 3\nhttps://example.org/#game=aL1ABCDEF9/L1ABC9DEF"
    assert (FoundCodes(chat).faults, FoundCodes(chat).codes) == ([], [])


def test_a_later_format_is_told_from_damage():
    assert FoundCodes("L" + with_check("9" + "A" * 30)).faults == [(NEWER, "L9AAAAAAAAAA…")]


def test_thousands_of_ids_are_counted_and_few_are_named():
    chance = random.Random(1)
    ids = ["L1" + "".join(chance.choices(ALPHABET, k=30)) for _ in range(2000)]
    found = FoundCodes("\n".join([*ids, whole := code("Ana")]))
    assert (found.codes, len(found.faults), found.more_faults) == ([whole], MOST_FAULTS, 2000 - MOST_FAULTS)
