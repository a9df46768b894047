"""Several sheets or lists as one deck."""

from game_py.lists.rows import ListTable


def remarks_among(tables: list[ListTable]) -> list[bool]:
    """For each, whether it is only a note: it has one column, and most have more."""
    widths = [max([0] + [row.filled for row in table.rows]) for table in tables]
    has_pairs = len([width for width in widths if width > 1]) > widths.count(1)
    return [has_pairs and width == 1 for width in widths]


def is_turned(languages: list[str], first: list[str]) -> bool:
    """Whether a list has the `first` one's languages the other way round."""
    return languages != first and languages[::-1] == first
