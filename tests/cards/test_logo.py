"""The ground that a logo is given."""

import base64

import pytest
from PIL import Image

from game_py.document.limits import SAMPLE_PX
from game_py.document.palette import WHITE, contrast
from game_py.document.tones import ground_for, tones_of
from linnet_cli import build_printout, make_recipe
from linnet_cli.sources.tones import with_tones

NIGHT = "#252f45"
ACCENT = '<style>.st0{fill:#F39200;}</style><circle class="st0" r="14"/>'


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{inside}</svg>'


def ground(inside, color):
    url = "data:image/svg+xml;base64," + base64.b64encode(svg(inside).encode()).decode()
    return ground_for(with_tones({"name": "logo.svg", "digest": "a", "url": url}), color)


@pytest.mark.parametrize(
    ("inside", "needs_plate"),
    [
        (ACCENT + "<path/>", True),
        (ACCENT, False),
        (ACCENT + '<g fill="white"><path/></g>', False),
        (ACCENT + '<g style="fill: none; stroke: currentColor"><path/></g>', True),
        (ACCENT + '<clipPath><rect/></clipPath><path display="none"/>', False),
        ('<defs><path id="a"/></defs><use href="#a" fill="#fff"/>', False),
        ('<defs><path id="a"/></defs><use href="#a"/>', True),
        ('<g id="a" fill="#fff"><path/><use href="#a"/><use href="#a"/></g>', False),
        ('<linearGradient><stop stop-color="#003"/></linearGradient><path fill="url(#g)"/>', True),
        ("".join(f'<path fill="#f{green}0"/>' for green in "89abcdef") + "<path/>", True),
        ("<unclosed>", False),
    ],
)
def test_a_drawing_is_judged_by_the_paint_that_its_shapes_get(inside, needs_plate):
    assert (ground(inside, NIGHT) != NIGHT) == needs_plate


@pytest.mark.parametrize("color", [NIGHT, WHITE])
def test_black_beside_white_gets_a_ground_that_shows_both(color):
    plate = ground('<path/><path fill="#fff"/>', color)
    assert min(contrast(plate, WHITE), contrast(plate, "#000000")) >= 30


def test_only_the_outline_of_pixels_meets_the_ground():
    badge = Image.new("RGBA", (SAMPLE_PX, SAMPLE_PX))
    badge.paste("black", (2, 2, 22, 22))
    badge.paste("white", (4, 4, 20, 20))
    assert set(tones_of(list(badge.tobytes()))) == {"#000000"}
    assert tones_of([255] * 4 * SAMPLE_PX**2) == []


@pytest.mark.parametrize(("paint", "plate"), [("#fff", "#23262d"), ("#000", WHITE)])
def test_a_white_mark_prints_on_a_dark_plate(tmp_path, paint, plate):
    (tmp_path / "logo.svg").write_text(svg(f'<rect width="9" height="9" fill="{paint}"/>'))
    assert f'rx="2" fill="{plate}"' in build_printout(make_recipe(card_back=tmp_path / "logo.svg")).decode()
