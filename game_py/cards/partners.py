"""Reads the faces that a face goes with, in a deck where many cards are one answer and so share their lists."""

from typing import Any


class SharedPartners:
    def __init__(self, stored: list[list[int]], face_count: int) -> None:
        self._stored, self._face_count = stored, face_count
        self._read: dict[int, list[int]] = {}

    def __getitem__(self, number: int) -> list[int]:
        """A number that is no face stands for the whole list at that place."""
        if number not in self._read:
            lists = [self[each] if each >= self._face_count else [each] for each in self._stored[number]]
            self._read[number] = lists[0] if len(lists) == 1 else [face for faces in lists for face in faces]
        return self._read[number]


def readable(stored: list[list[int]], face_count: int) -> Any:
    """Something whose `[face]` is a plain list of faces."""
    return SharedPartners(stored, face_count) if len(stored) > face_count else stored
