"""When a pair is next asked: FSRS 6 at its default weights, in whole days, with two ratings and no fuzz."""

# fmt: off
W = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)
# fmt: on
E = 2.718281828459045
AGAIN, GOOD, EASY = 1, 3, 4
RETENTION = 0.9
LEAST_STABILITY = 0.001
LONGEST_DAYS = 36_500


def first_review(right: bool) -> tuple[float, float]:
    """Stability and difficulty."""
    rating = GOOD if right else AGAIN
    return W[rating - 1], _first_difficulty(rating)


def next_review(stability: float, difficulty: float, days_since: int, right: bool) -> tuple[float, float]:
    """Stability and difficulty, a day or more after the last review."""
    forgotten = 1 - (1 + (RETENTION ** (-1 / W[20]) - 1) * days_since / stability) ** -W[20]
    if right:
        stability *= 1 + E ** W[8] * (11 - difficulty) * stability ** -W[9] * (E ** (forgotten * W[10]) - 1)
    else:
        relearnt = W[11] * difficulty ** -W[12] * ((stability + 1) ** W[13] - 1) * E ** (forgotten * W[14])
        stability = min(relearnt, stability / E ** (W[17] * W[18]))
        difficulty += (10 - difficulty) * W[6] * (GOOD - AGAIN) / 9
    difficulty = W[7] * _first_difficulty(EASY) + (1 - W[7]) * difficulty
    return max(stability, LEAST_STABILITY), min(max(difficulty, 1.0), 10.0)


def interval(stability: float) -> int:
    """Stability is by definition the number of days until recall falls to 90%."""
    return min(max(int(stability + 0.5), 1), LONGEST_DAYS)


def _first_difficulty(rating: int) -> float:
    return float(W[4] - E ** (W[5] * (rating - 1)) + 1)
