"""Says once that the browser may clear what a learner has done."""

from collections.abc import Callable

from game_py.home.ports import Site
from game_py.ports import Storage
from game_py.storage import StoredRecord


def warn_once(storage: Storage, site: Site, show: Callable[[], bool]) -> None:
    """`show` says whether it still could. The browser is not asked sooner, since some put the question to the user."""
    warned = StoredRecord(storage, "warned")
    has_something = StoredRecord(storage, "progress").read().get("pairs") or any(
        name.startswith("linnet:records:") for name in storage.names()
    )

    def answered(is_promised: bool) -> None:
        if not is_promised and not warned.read() and show():
            warned.write({})

    if has_something and not warned.read():
        site.ask_to_keep(answered)
