"""All of one learner's games and progress as one file, which merges with whatever another device has."""

from typing import Any

from game_py.document.version import DAMAGED, NEWER
from game_py.home.games import Games
from game_py.home.ports import Site
from game_py.parlour.records import Records
from game_py.plumbing import Pattern, from_json, to_json
from game_py.ports import Json, Storage
from game_py.progress.learner import NOTES_KEPT
from game_py.progress.stored import Progress
from game_py.reporting.codes.kept_quizzes import KeptQuizzes
from game_py.seeds import parse_seed
from game_py.storage import FORMAT as RECORD_FORMAT
from game_py.storage import StoredRecord, is_count, section

KIND, FORMAT = "linnet-saved", 1
NOTES = ["times", "left", "ask", "days", "places"]
# A pupil's own. The maker may keep its drafts and its class's marks beside them.
HERS = Pattern(
    "linnet:(games|progress|quizzes|hand-in|rounds|" + "|".join(NOTES) + ")"
    "|linnet:(?:records|settings|(?:[a-z]+-)?(?:game|linked)):.*"
)
NOT_IN_A_NAME = Pattern('[\\x00-\\x20"*./:<>?\\\\|]+')


def save_file(storage: Storage, name: str, date: int, site: Site) -> None:
    """`date` is YYYYMMDD."""
    records = [[key, storage.read(key)] for key in sorted(storage.names()) if HERS.matches(key)]
    file_name = "linnet-" + (NOT_IN_A_NAME.replace(name, "-") + "-" if name else "") + f"{date}.json"

    def write(files: list[list[str]]) -> None:
        site.download(
            file_name, to_json({"kind": KIND, "format": FORMAT, "name": name, "records": records, "files": files})
        )

    site.read_files([game["id"] for game in Games(storage).all() if not game["link"]], write)


class SavedFile:
    """It may come from anywhere. Each game in it is checked as it is opened, as any link or file is."""

    def __init__(self, text: str) -> None:
        saved = from_json(text)
        self.fault = _fault_of(saved)
        self.name: str = "" if self.fault else saved["name"]
        self.files: list[list[str]] = [] if self.fault else saved["files"]
        self._records: list[list[Any]] = [] if self.fault else saved["records"]

    def merge_into(self, storage: Storage) -> bool:
        """Whether all of it was stored. Games come last, since which editions stay depends on her quizzes."""
        watched = _Watched(storage)
        for key, record in sorted(self._records, key=lambda each: each[0] == "linnet:games"):
            if HERS.matches(key) and isinstance(record, dict) and record.get("format") == RECORD_FORMAT:
                _merge(watched, key[len("linnet:") :], record)
        return not watched.has_refused


class _Watched:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.has_refused = False

    def read(self, key: str) -> object:
        return self._storage.read(key)

    def write(self, key: str, value: Json) -> bool:
        is_written = self._storage.write(key, value)
        self.has_refused = self.has_refused or not is_written
        return is_written

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def names(self) -> list[str]:
        return self._storage.names()


def _fault_of(saved: Any) -> str:
    if not (isinstance(saved, dict) and saved.get("kind") == KIND and is_count(saved.get("format"))):
        return DAMAGED
    if saved["format"] > FORMAT:
        return NEWER
    is_whole = (
        isinstance(saved.get("name"), str) and _are_named(saved.get("records")) and _are_named(saved.get("files"))
    )
    return "" if is_whole and all(isinstance(text, str) for _, text in saved["files"]) else DAMAGED


def _are_named(items: object) -> bool:
    return isinstance(items, list) and all(
        isinstance(item, list) and len(item) == 2 and isinstance(item[0], str) for item in items
    )


def _merge(storage: Storage, kind: str, record: Json) -> None:
    """A setting or a game in progress is taken only where this device has none."""
    if kind == "progress":
        Progress(storage).merge(record)
    elif kind == "games":
        Games(storage).merge(_listed(record, "games"))
    elif kind == "quizzes":
        KeptQuizzes(storage).merge(_listed(record, "quizzes"))
    elif kind in NOTES:
        _merge_notes(StoredRecord(storage, kind), record, kind == "times")
    elif storage.read("linnet:" + kind) is None:
        storage.write("linnet:" + kind, record)
    elif kind.startswith("records:"):
        for size, run in section(record, "bests").items():
            if isinstance(run, dict) and is_count(run.get("moves")) and is_count(run.get("ms")) and run["moves"]:
                Records(storage, kind[len("records:") :]).submit_run(size, run["moves"], run["ms"])


def _merge_notes(stored: StoredRecord, record: Json, are_times: bool) -> None:
    """This device's note stays, unless the other is a better time."""
    notes: dict[str, str] = {}
    for entry in _listed(record, "entries") + _listed(stored.read(), "entries"):
        name, _, text = entry.partition("=") if isinstance(entry, str) else ("", "", "")
        other = notes.pop("#" + name, text)
        is_beaten = are_times and 0 < (parse_seed(other) or 0) < (parse_seed(text) or 0)
        notes["#" + name] = other if is_beaten else text
    stored.write({"entries": [name[1:] + "=" + notes[name] for name in notes if name[1:]][-NOTES_KEPT:]})


def _listed(record: Json, name: str) -> list[Any]:
    listed = record.get(name)
    return listed if isinstance(listed, list) else []
