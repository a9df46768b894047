"""The codes that a teacher has read for one draft, on her device until she clears them."""

from game_py.maker.ports import DraftStore
from game_py.plumbing import Pattern, from_json, to_json

FORMAT = 1
CODE = Pattern("L[0-9A-HJKMNP-TV-Z]{20,700}")


class KeptCodes:
    def __init__(self, store: DraftStore, key: str) -> None:
        self._store, self.key = store, key
        self._unsaved: list[str] = []  # What storage refused, which lasts as long as the page.

    def is_safe(self) -> bool:
        return not self._unsaved

    def read(self) -> list[str]:
        """Afresh, since another tab may have added some."""
        stored = from_json(self._store.read(self.key))
        text = stored.get("codes") if isinstance(stored, dict) and stored.get("format") == FORMAT else None
        return (CODE.find_all(text) if isinstance(text, str) else []) + self._unsaved

    def add(self, codes: list[str]) -> None:
        stored = from_json(self._store.read(self.key))
        is_newer = isinstance(stored, dict) and isinstance(stored.get("format"), int) and stored["format"] > FORMAT
        text = to_json({"format": FORMAT, "codes": " ".join(self.read() + codes)})
        self._unsaved = [] if not is_newer and self._store.write(self.key, text) else self._unsaved + codes

    def clear(self) -> None:
        self._unsaved = []
        self._store.remove(self.key)
