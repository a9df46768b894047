"""The format's number, and the first look that anything takes at a document. The page takes only this one."""

FORMAT = 3  # The newest. A document carries the lowest that holds it.
DAMAGED = "damaged"
NEWER = "newer"


def format_fault(number: object) -> str | None:
    if type(number) is not int or number < 1:
        return DAMAGED
    return NEWER if number > FORMAT else None
