"""One pair's history, and what an answer makes of it. A day is a number, counted from 1970."""

from game_py.progress.schedule import first_review, interval, next_review

NEW, LEARNING, KNOWN = "new", "learning", "known"
KNOWN_STREAK = 2
# Time zones differ by up to 26 hours. An answer from further ahead than that was given on a wrong clock.
MOST_DAYS_AHEAD = 2
NOT_DUE = -1
LAST_DAY = 100_000


class History:
    """It never changes: an answer makes another."""

    def __init__(self, streak: int, due: int, last: int = 0, stability: float = 0.0, difficulty: float = 0.0) -> None:
        self.streak = streak  # The days on which it has been right first time since its last miss, up to KNOWN_STREAK.
        self.due = due  # A miss leaves it due on the day that it was asked, and a right answer never does.
        self.last = last  # When a quiz last asked it. With 0 it has only been missed in match.
        self.stability = stability
        self.difficulty = difficulty

    def with_due(self, streak: int, due: int) -> "History":
        return History(streak, due, self.last, self.stability, self.difficulty)


def standing(history: History | None) -> str:
    return NEW if history is None else KNOWN if history.streak == KNOWN_STREAK else LEARNING


def was_missed(history: History) -> bool:
    """Whether its last answer in a quiz was a miss."""
    return history.due <= history.last


def urgency(history: History, today: int) -> int:
    """NOT_DUE, or its turn in practice, from the lowest: first the misses, and then the most overdue."""
    if was_missed(history):
        return min(history.due, LAST_DAY - 1)
    if history.last > today + MOST_DAYS_AHEAD:
        return LAST_DAY + today
    return LAST_DAY + history.due if history.due <= today else NOT_DUE


def after_quiz(history: History | None, right: bool, today: int) -> History:
    """Only the day's first answer schedules a pair, but any miss means that it is not known."""
    if history is None or not history.last:
        stability, difficulty = first_review(right)
        return History(int(right), today + (interval(stability) if right else 0), today, stability, difficulty)
    last, stability, difficulty = history.last, history.stability, history.difficulty
    if today <= last <= today + MOST_DAYS_AHEAD:
        if not right:
            return history.with_due(0, min(history.due, today))
        return history.with_due(history.streak, max(history.due, last + 1))
    if today > last or not right:  # Or one of the two clocks was wrong, and how long it was held is unknown.
        stability, difficulty = next_review(stability, difficulty, max(today - last, 1), right)
    streak = min(history.streak + int(today > last), KNOWN_STREAK) if right else 0
    return History(streak, today + (interval(stability) if right else 0), today, stability, difficulty)


def after_match_miss(history: History | None, today: int) -> History:
    """It makes the pair due, if it is not already, and schedules nothing."""
    return History(0, today) if history is None else history.with_due(0, min(history.due, today))
