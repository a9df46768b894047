"""The stars at the end of a game, in any activity."""

from game_py.ports import Lettering
from game_py.words import Words


def stars_for(mistakes: int, pairs: int) -> int:
    """From 1 to 3. A mistake is something that the player could have known, so luck takes no star away."""
    return 3 if 4 * mistakes <= pairs + 1 else 2 if mistakes <= pairs else 1


def show_stars(screen: Lettering, words: Words, count: int) -> str:
    """What to announce. A count of 0 takes the stars away."""
    said = words.say("stars", earned=count) if count else ""
    screen.set_attribute("stars", "data-stars", str(count) if count else None)
    screen.set_attribute("stars", "aria-label", said)
    screen.set_text("praise", words.plain(f"praise_{count}"))
    return said
