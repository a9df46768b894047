"""QR codes, read back by another library."""

import random
import string

import pytest
import zxingcpp
from PIL import Image

from game_py.publish.qr.codewords import LOW, MEDIUM, MOST_BYTES, codewords
from game_py.publish.qr.symbol import _penalty, qr_rows
from linnet_cli.writers.link import qr_image


def scanned(image):
    (found,) = zxingcpp.read_barcodes(image)
    return found


def most_bytes(level, version):
    return max(count for count in range(MOST_BYTES + 1) if level.holds(version, count))


@pytest.mark.parametrize("version", range(1, 41))
def test_every_size_is_read_when_full_with_no_help_from_its_checks(version):
    letters = random.Random(version)
    for level, name in ((LOW, "L"), (MEDIUM, "M")):
        count = most_bytes(level, version)
        if level is MEDIUM and version > 1 and LOW.holds(version - 1, count):
            continue  # A smaller code holds it.
        text = "".join(letters.choices(string.ascii_letters + string.digits + "#&=./:", k=count))
        rows, found = qr_rows(text), scanned(qr_image(text))
        assert (found.text, found.ec_level, len(rows)) == (text, name, 17 + 4 * version)
        assert found.extra["UEC"] == 1


def test_every_mask_is_read():
    found = [scanned(qr_image(f"https://example.org/{7**number}")) for number in range(60)]
    assert [each.text for each in found] == [f"https://example.org/{7**number}" for number in range(60)]
    assert {each.extra["DataMask"] for each in found} == set(range(8))


def test_any_letters_are_read():
    text = "https://école.example/日本語/🐱"
    assert scanned(qr_image(text)).bytes == text.encode()


def test_a_stain_is_survived():
    image = qr_image("https://example.org/" + "pairs" * 40)
    middle = image.width // 2
    image.paste(Image.new("1", (40, 40)), (middle, middle + 20))
    assert scanned(image).text.endswith("pairs")


def test_the_room_that_is_left_is_padded():
    assert codewords([0x41], 1, LOW)[:6] == [0x40, 0x14, 0x10, 0xEC, 0x11, 0xEC]


def test_a_blank_square_is_as_bad_as_the_standard_says():
    runs, blocks, imbalance = 42 * (3 + 21 - 5), 3 * 20 * 20, 100
    assert _penalty([0] * 21, [0] * 21) == runs + blocks + imbalance


def test_too_much_is_refused():
    with pytest.raises(ValueError, match="at most 2953"):
        qr_rows("a" * (MOST_BYTES + 1))
