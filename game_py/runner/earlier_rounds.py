"""Turns the rounds that 1.2 kept in one list into saved sittings. docs/storage.md has both formats."""

from game_py.plumbing import Pattern
from game_py.progress.learner import Notes
from game_py.runner.runner import Runner
from game_py.runner.saving import SavedSittings
from game_py.runner.sitting import Sitting
from game_py.seeds import DAILY

NAME = Pattern("^([^:]+):([^:]+):([^:]*):(match|quiz|practise):")
NUMBERS = "((?:[0-9]{1,9},?)*)"
ROUND = Pattern(
    f"^([a-z]+) ([0-9]{{1,10}}) ([0-9]{{0,10}}) ([0-9]{{1,12}}) {NUMBERS} {NUMBERS} ([0-9]*)([a-z]*)([0-9]*)$"
)
CHOICES = 6  # A quiz's move was the card's number, and that many more if it was wrong.


def take_over_rounds(runner: Runner) -> None:
    document, rounds, taken = runner.document, Notes(runner.storage, "rounds"), []
    keys = [document["deck_key"], *[unit["key"] for unit in document["deck"].get("units", [])]]
    for name, text in rounds.all():
        named, found = NAME.search(name), ROUND.search(text)
        if named and found and named[2] == document["options_key"] and named[1].split("+")[0] in keys:
            _, key, options_key, frame, activity = named
            sitting = _sitting_of(found, activity == "match")
            sitting.ticket = runner.host.random_seed()
            is_linked = sitting.opened_from is not None
            day = int(found[7] or runner.clock.today()) if document["seed"] == DAILY else 0
            stored = f"{activity}-{'linked' if is_linked else 'game'}:{key}:{options_key}"
            SavedSittings(runner.storage, stored, [frame, frame], day, is_linked).save(sitting)
            taken.append(name)
    if taken:
        rounds.drop(taken)


def _sitting_of(found: list[str], keeps_moves: bool) -> Sitting:
    """A quiz's wrong answers stay missed, but which card each was is not kept."""
    _, kind, seed, opened_from, elapsed_ms, pairs, moves, _, ask, today = found
    sitting = Sitting(int(seed), {"pairs": _numbers(pairs)}, kind)
    sitting.opened_from, sitting.elapsed_ms = int(opened_from) if opened_from else None, int(elapsed_ms)
    sitting.moves = [move if keeps_moves else int(move >= CHOICES) for move in _numbers(moves)]
    if not keeps_moves:
        sitting.setup.update(ask=ask, today=int(today or "0"))
    return sitting


def _numbers(text: str) -> list[int]:
    return [int(number) for number in text.split(",") if number]
