"""What every activity's ending shows in the same way."""

from game_py.ports import ParlourScreen
from game_py.words import Words


def show_stars(screen: ParlourScreen, words: Words, count: int, praise: str = "") -> str:
    """What to announce. A count of 0 takes the stars away. `praise` is a sentence's key, in place of the stars' own."""
    said = words.say("stars", earned=count) if count else ""
    screen.set_attribute("stars", "data-stars", str(count) if count else None)
    screen.set_attribute("stars", "aria-label", said)
    screen.set_text("praise", words.plain(praise or f"praise_{count}"))
    return said
