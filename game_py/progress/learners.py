"""Who uses this device. It has one learner until someone adds a second. A learner is a name, with no password."""

from game_py.ports import Json, Storage
from game_py.storage import StoredRecord

FIRST = ""  # Her keys have no mark, so all that was stored before there were learners is hers.
MAKERS_OWN = ("linnet:draft", "linnet:class:", "linnet:maker-", "linnet:markbook")  # On a site, it shares storage.
DEVICES_OWN = ("linnet:learners", "linnet:sound", "linnet:unsent:", *MAKERS_OWN)
MOST_LEARNERS = 60


class LearnerStorage:
    """One learner's share of a device's storage."""

    def __init__(self, device: Storage, learner: str) -> None:
        self._device = device
        self.learner = learner

    def read(self, key: str) -> object:
        return self._device.read(self._own(key))

    def write(self, key: str, value: Json) -> bool:
        return self._device.write(self._own(key), value)

    def remove(self, key: str) -> None:
        self._device.remove(self._own(key))

    def names(self) -> list[str]:
        start, names = self._own("linnet:"), [name for name in self._device.names() if not name.startswith(DEVICES_OWN)]
        own = [name for name in names if name.startswith(start) and (self.learner or not name.startswith("linnet:@"))]
        return ["linnet:" + name[len(start) :] for name in own]

    def _own(self, key: str) -> str:
        return key if self.learner == FIRST or key.startswith(DEVICES_OWN) else f"linnet:@{self.learner}:{key[7:]}"


class Learners:
    def __init__(self, device: Storage) -> None:
        self._device = device
        self._stored = StoredRecord(device, "learners")
        self.is_saved = True  # Whether the last change was.

    def all(self) -> list[list[str]]:
        """Each one's id and name, in the order that they came. The first may have no name."""
        listed = self._stored.read().get("learners")
        sound = [each for each in (listed if isinstance(listed, list) else []) if _is_learner(each)]
        return sound or [[FIRST, ""]]

    def last(self) -> str:
        """Who was here last."""
        ids, last = [each[0] for each in self.all()], self._stored.read().get("last")
        return last if last in ids else ids[0]

    def name_of(self, learner: str) -> str:
        """One who was never asked goes by the name on her last code, if she has had one."""
        name = next((name for each, name in self.all() if each == learner), "")
        for kind in () if name else ("hand-in", "quizzes"):
            signed = StoredRecord(self.storage_of(learner), kind).read().get("name")
            name = signed if isinstance(signed, str) and signed else name
        return name

    def named(self, name: str) -> str | None:
        return next((each for each, _ in self.all() if self.name_of(each).lower() == name.lower()), None)

    def storage_of(self, learner: str) -> LearnerStorage:
        return LearnerStorage(self._device, learner)

    def choose(self, learner: str) -> None:
        self._write(self.all(), learner)

    def add(self, name: str, ticket: int) -> str:
        """Her id, which `ticket` keeps apart from any that another device gives."""
        self._write([*self.all(), [str(ticket), name]], self.last())
        return str(ticket)

    def rename(self, learner: str, name: str) -> None:
        self._write([[each, name if each == learner else own] for each, own in self.all()], self.last())

    def clear(self, learner: str) -> None:
        """All that is hers, in every game."""
        storage = self.storage_of(learner)
        for name in storage.names():
            storage.remove(name)

    def remove(self, learner: str) -> None:
        self.clear(learner)
        self._write([each for each in self.all() if each[0] != learner], self.last())

    def _write(self, learners: list[list[str]], last: str) -> None:
        self.is_saved = self._stored.write({"learners": learners, "last": last})


def _is_learner(stored: object) -> bool:
    return isinstance(stored, list) and len(stored) == 2 and all(isinstance(each, str) for each in stored)
