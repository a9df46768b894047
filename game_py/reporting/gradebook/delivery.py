"""Gets values to an LMS, and knows which have yet to arrive.

Moodle commits only what has changed, and counts it as sent even if the request fails. Setting a lost value again
changes nothing, so it would never be sent, and the empty commit would succeed. A lost value is therefore changed to a
harmless near one, committed, and changed back.
"""

from game_py.reporting.gradebook.lms import Lms

# By an element's last name, for those that take only certain words.
NEAR_WORDS = {"exit": "", "type": "performance", "result": "neutral"}


class Delivery:
    def __init__(self, lms: Lms) -> None:
        self._lms = lms
        self._arrived: dict[str, str] = {}
        self._owed: dict[str, str] = {}
        self._lost: dict[str, str] = {}  # What the LMS may believe that it has sent.
        self._is_all_lost = False

    def distrust(self) -> None:
        """What was read may be only what the LMS's page still holds of an earlier visit, and never arrived."""
        self._arrived, self._is_all_lost = {}, True

    def read(self, element: str) -> str | None:
        value = self._lms.get(element)
        if value is not None:
            self._arrived[element] = value
        return value

    def put(self, element: str, value: str) -> bool:
        """False if the LMS refuses it."""
        if self._owed.get(element, self._arrived.get(element)) == value:
            return True
        if not self._lms.set(element, value):
            return False
        self._owed[element] = value
        return True

    def commit(self) -> bool:
        """Whether all that was put has arrived."""
        lms, owed = self._lms, self._owed
        unchanged = [element for element in owed if self._is_all_lost or self._lost.get(element) == owed[element]]
        self._is_all_lost = False
        if unchanged:
            for element in unchanged:
                lms.set(element, _near(element, owed[element]))
            lms.commit()
        # Whatever came of that, the last word is the true one.
        if all(lms.set(element, owed[element]) for element in unchanged) and lms.commit():
            self._arrived.update(owed)
            self._owed = {}
        self._lost = dict(self._owed)
        return not self._owed


def _near(element: str, value: str) -> str:
    name = element.split(".")[-1]
    if name in ("raw", "min", "max"):  # Moodle compares these as numbers, so 83.0 would not do.
        return "0.01" if value == "0" else f"{int(value) - 1}.99"
    if name == "lesson_status":
        return "browsed" if value == "incomplete" else "incomplete"
    if name == "id":
        return value + "_"
    return NEAR_WORDS.get(name, value + " ")
