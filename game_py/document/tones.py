"""Keeps a logo visible: its tones are measured once, and any ground that would swallow them gets a plate."""

from game_py.document.choices import COLOR
from game_py.document.palette import WHITE, contrast
from game_py.document.values import is_list, matches
from game_py.schema import Media

TONE_COUNT = 10
DARK_PLATE = "#23262d"
SEEN_CONTRAST = 20  # In tenths. A shape needs less than text does.
CLEAR_ALPHA = 96
WORTH_A_PLATE = 2  # Tones that a plate must bring back.


def tones_of(rgba: list[int]) -> list[str]:
    """Four levels a pixel in; ten colours out, from dark to light. None for a picture that has a ground of its own."""
    inked = [rgba[start : start + 3] for start in range(0, len(rgba), 4) if rgba[start + 3] >= CLEAR_ALPHA]
    if not inked or 4 * len(inked) == len(rgba):
        return []
    inked.sort(key=lambda pixel: 2 * pixel[0] + 7 * pixel[1] + pixel[2])
    chosen = [inked[(2 * step + 1) * len(inked) // (2 * TONE_COUNT)] for step in range(TONE_COUNT)]
    return ["#" + "".join([hex(256 + level)[3:] for level in pixel]) for pixel in chosen]


def ground_for(picture: Media, ground: str) -> str:
    """The colour to lay behind it: `ground` itself, unless a white or a dark plate would show much more of it."""
    tones = picture.get("tones", [])
    if not is_list(tones, lambda tone: matches(COLOR, tone)):
        return ground

    def lost_on(color: str) -> int:
        return len([tone for tone in tones if contrast(tone, color) < SEEN_CONTRAST])

    plate = WHITE if lost_on(WHITE) <= lost_on(DARK_PLATE) else DARK_PLATE
    return plate if lost_on(ground) - lost_on(plate) >= WORTH_A_PLATE else ground
