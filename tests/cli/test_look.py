import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.document.choices import COLOR_NAMES
from game_py.document.palette import contrast, palette
from linnet_cli import make_recipe
from linnet_cli.options.declared import DECLARED
from linnet_cli.shell import read_supplies

THEMES = read_supplies()["themes"]
colors = st.integers(0, 0xFFFFFF).map(lambda number: f"#{number:06x}")


def test_contrast_is_wcags():
    assert [contrast("#ffffff", other) for other in ("#000000", "#767676", "#777777", "#ffffff")] == [210, 45, 44, 10]


def test_the_themes_on_offer_are_those_in_the_shell():
    assert sorted(DECLARED["theme"].choices) == list(THEMES)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_needs_no_note(theme):
    assert make_recipe(theme=theme).notes == []


@given(st.sampled_from(list(THEMES)), st.dictionaries(st.sampled_from(["frame", "felt", "card", "back"]), colors))
def test_what_an_author_did_not_choose_stays_clear(theme, chosen):
    shades = palette(THEMES[theme], chosen)
    assert contrast(shades["ring"], shades["felt"]) >= 30
    assert contrast(shades["brick"], shades["card"]) >= 45
    assert contrast(shades["back-mark"], shades["back"]) >= 30  # An answer's back is the other way round.
    assert contrast(shades["muted"], shades["card"]) >= min(45, contrast(shades["ink"], shades["card"]))


@pytest.mark.parametrize("name", COLOR_NAMES)
def test_each_named_colour_is_used_as_given(name):
    assert "#123456" in palette(THEMES["paper"], {name: "#123456"}).values()


def test_shades_follow_only_their_own_colour():
    before, after = (palette(THEMES["walnut"], chosen) for chosen in ({}, {"felt": "#123456"}))
    assert [name for name in before if before[name] != after[name]] == ["felt", "felt-0", "felt-2", "scrim"]


@pytest.mark.parametrize(
    ("chosen", "note"),
    [
        ("ink=#999", "ink on card is 2.4:1, and WCAG AA asks for 4.5:1. Change"),
        ("felt=F3E2A0", "focus on felt is 1.0:1"),
    ],
)
def test_low_contrast_gets_a_note_with_its_ratio(chosen, note):
    assert note in make_recipe(colors=chosen).notes[0]
