"""Where an arrow key takes the cursor."""

from typing import TypeAlias

Place: TypeAlias = tuple[int, int]

ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


def step(start: Place, arrow: str, stops: list[Place]) -> Place:
    """The next stop in line, else the nearest in that direction, else `start`.

    That rule alone can cut a card off: four corners only ever lead to each other, never to
    the middle. On such a board, left and right call at every column that has a stop, while
    up and down reach the rest of it.
    """
    heading = ARROWS[arrow]
    target = _in_line_or_nearest(start, heading, stops)
    skips_columns = heading[0] == 0 and abs(target[1] - start[1]) > 1
    if skips_columns and not _all_reachable(stops):
        return min(_ahead(start, heading, stops))[2]
    return target


def _ahead(start: Place, heading: Place, stops: list[Place]) -> list[tuple[int, int, Place]]:
    """Each stop in that direction, as (how far along, how far aside, place)."""
    found = []
    for stop in stops:
        down, right = stop[0] - start[0], stop[1] - start[1]
        along = down * heading[0] + right * heading[1]
        if along > 0:
            found.append((along, abs(down * heading[1] + right * heading[0]), stop))
    return found


def _in_line_or_nearest(start: Place, heading: Place, stops: list[Place]) -> Place:
    neighbour = (start[0] + heading[0], start[1] + heading[1])
    if neighbour in stops:
        return neighbour
    ranked = [
        (aside > 0, along * along + aside * aside, aside, stop) for along, aside, stop in _ahead(start, heading, stops)
    ]
    return min(ranked)[3] if ranked else start


def _all_reachable(stops: list[Place]) -> bool:
    """Whether the plain rule leads from every stop to every other."""
    leads_to: list[list[int]] = [[] for _ in stops]
    comes_from: list[list[int]] = [[] for _ in stops]
    for origin, stop in enumerate(stops):
        for heading in ARROWS.values():
            target = stops.index(_in_line_or_nearest(stop, heading, stops))
            leads_to[origin].append(target)
            comes_from[target].append(origin)
    return _spans(leads_to) and _spans(comes_from)


def _spans(links: list[list[int]]) -> bool:
    reached, frontier = [0], [0]
    while frontier:
        for other in links[frontier.pop()]:
            if other not in reached:
                reached.append(other)
                frontier.append(other)
    return len(reached) == len(links)
