"""Subdecks and subfolders as units: what each is called, and the order that they come in."""

from game_py.plumbing import Pattern, composed

NUMBER = Pattern("([0-9]{1,12})")


def short_titles(paths: list[str], mark: str) -> list[str]:
    """Each path without the start that all share: "Food" for "French::Food". Empty if they are all the same."""
    if all(path == paths[0] for path in paths):
        return []
    first, shared = paths[0].split(mark), 0
    while shared < len(first) and all(path.split(mark)[: shared + 1] == first[: shared + 1] for path in paths):
        shared += 1
    return [" / ".join(path.split(mark)[shared:] or first[shared - 1 : shared]) for path in paths]


def in_counting_order(title: str) -> str:
    """A key that sorts "Unit 2" before "Unit 10"."""
    pieces = NUMBER.split(composed(title).casefold())
    return "".join([piece.rjust(12, "0") if at % 2 else piece for at, piece in enumerate(pieces)])
