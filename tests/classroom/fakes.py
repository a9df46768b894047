"""Stand-ins for an LMS, and a pupil's visit to one."""

from game_py.publish.scorm.package import graded
from game_py.reporting.gradebook.gradebook import Gradebook
from game_py.reporting.gradebook.lms import Lms
from game_py.reporting.gradebook.record import SCORE, STATUS, Record
from game_py.runner.runner import Runner
from game_py.runner.tabs import add_tabs
from linnet_cli import make_recipe
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for
from tests.activities.fakes import Pupil
from tests.classroom.rules import check_calls
from tests.game.fakes import FakeStorage, numbered_pairs

COUNT = "cmi.interactions._count"


class FakeLms:
    """Keeps only what is committed. It refuses any call whose name or element begins with one of `refusing`."""

    def __init__(self, kept=(), refusing=()):
        self.kept = {STATUS: "not attempted", COUNT: "0", **dict(kept)}
        self.values = dict(self.kept)
        self.refusing = refusing
        self.calls = []
        self.error = "0"

    def __call__(self, name, *values):
        self.calls.append([name, *values])
        if name == "LMSGetLastError":
            return self.error
        self.error = "101" if name.startswith(self.refusing) or values[0].startswith(self.refusing) else "0"
        if name == "LMSGetValue":
            return self.values.get(values[0], "") if self.error == "0" else ""
        if self.error != "0":
            return "false"
        if name == "LMSSetValue":
            self.values[values[0]] = values[1]
            self.values[COUNT] = str(
                int(self.values[COUNT]) + (values[0] == f"cmi.interactions.{self.values[COUNT]}.id")
            )
        elif name == "LMSCommit":
            self.kept = dict(self.values)
        return "true"

    @property
    def standing(self):
        return self.kept[STATUS], self.kept.get(SCORE)

    def reported(self, element):
        return [self.kept[f"cmi.interactions.{number}.{element}"] for number in range(int(self.kept[COUNT]))]


class Moodle(FakeLms):
    """It sends only what has changed since its last commit, and counts that as sent even if the request fails."""

    def __init__(self, kept=()):
        super().__init__({"cmi.core.student_id": "pupil7", **dict(kept)})
        self.sent, self.is_down, self.is_open = dict(self.kept), False, False

    def __call__(self, name, *values):
        if name == "LMSInitialize":
            # With no page load between, it throws in an item that has sent interactions. The bridge says "false".
            self.is_open = not any(key.startswith("cmi.interactions.0.") for key in self.sent) or not self.calls
        if not self.is_open:
            return "301" if name == "LMSGetLastError" else "false"
        if name != "LMSCommit":
            return super().__call__(name, *values)
        self.calls.append([name, *values])
        changed = {
            key: value for key, value in self.values.items() if as_compared(value) != as_compared(self.sent.get(key))
        }
        self.sent.update(changed)
        self.error = "101" if self.is_down and changed else "0"
        if self.error == "0":
            self.kept.update(changed)
            self.kept[COUNT] = str(len([key for key in self.kept if key.endswith(".id")]))
        return "true" if self.error == "0" else "false"


def as_compared(value):
    return float(value) if value and value.replace(".", "", 1).isdigit() else value


class Visit(Pupil):
    def __init__(self, lms=None, frame="", fragment="", device=None, tab=None, address="/1/index.html", **options):
        self.lms, self.address, self.tab = lms or FakeLms(), address, tab or FakeStorage()
        self.device, self.notices = device or FakeStorage(), []
        self.first_interaction = int(self.lms.kept[COUNT])
        recipe = make_recipe(
            **{"format": "scorm", "seed": 7, **({} if "units" in options else {"deck": numbered_pairs(6)}), **options}
        )
        super().__init__(graded(document_for(recipe), read_language(recipe.language)), fragment, frame=frame)

    def make_runner(self):
        record = self.record = Record(Lms(self.lms), self.clock, self.document, self.device, self.tab, self.address)
        runner = Runner(self.document, self.screen, self.clock, self.host, record.storage)
        if runner.has_tabs:
            add_tabs(runner, record.unit, record.most_pairs)
        Gradebook(runner, record, self.notices.append)
        return runner

    def win_slipping_on(self, count):
        """The last pair supplies the wrong cards. It is never turned first, so it takes no blame."""
        *pairs, (spare, other_spare) = self.pairs
        for one, other in pairs[:count]:
            self.tap(one, spare, other, other_spare, one, other)
        self.win()

    def leave(self):
        """The LMS as the next visit finds it."""
        self.game.pause("hidden", True)
        self.record.close()
        assert self.lms.calls[-1] == ["LMSFinish", ""]
        check_calls(self.lms.calls, self.first_interaction)
        return FakeLms(self.lms.kept)
