"""The moves that a player with perfect recall needs, on average. A document has it for each board."""

from game_py.odds import partner_back, position_key, shifted, unseen

# Solved positions hold for every board. One table for each count of backs.
SOLVED: dict[int, dict[int, float]] = {1: {}, 2: {}}


def perfect_average(pair_count: int, backs: int) -> float:
    solved = SOLVED[backs]

    def moves(fresh: int, waiting: list[int]) -> float:
        if fresh == 0:
            return sum(waiting)
        key = position_key(fresh, waiting)
        if key not in solved:
            solved[key] = 1 + min(after_opening(fresh, waiting, back) for back in range(backs))
        return solved[key]

    def after_opening(fresh: int, waiting: list[int], back: int) -> float:
        """A move begins with an unseen card. If its partner is known, the pair is taken."""
        choices, known = unseen(fresh, waiting, back), waiting[back]
        total = (choices - known) * after_guess(fresh - 1, waiting, partner_back(waiting, back))
        if known:
            total += known * moves(fresh, shifted(waiting, back, -1))
        return total / choices

    def after_guess(fresh: int, waiting: list[int], back: int) -> float:
        """Otherwise the second card is a guess among those that could be the partner."""
        with_first = shifted(waiting, back, 1)
        choices, known = unseen(fresh, with_first, back), waiting[back]
        # The partner of an earlier card costs one more move, and leaves the counts as they were.
        total = (1 + known) * moves(fresh, waiting) + known
        if fresh:
            with_both = shifted(with_first, partner_back(waiting, back), 1)
            total += (choices - 1 - known) * moves(fresh - 1, with_both)
        return total / choices

    return moves(pair_count, [0] * backs)
