from game_py.maker.sliced_work import FINISHED, SlicedWork
from tests.game.fakes import FakeClock


class Job:
    def __init__(self):
        self.clock, self.shown, self.done = FakeClock(), [], []
        self.work = SlicedWork(self.clock, self.shown.append)

    def start(self, name, count, then=lambda: None):
        def steps():
            for step in range(count):
                self.clock.time += 20
                yield step / count
            self.done.append(name)
            then()

        self.work.start(steps())

    def wait(self):
        while self.clock.pending:
            self.clock.pending.popitem()[1][2]()


def test_short_work_is_done_at_once_and_shows_no_progress():
    (job := Job()).start("short", 1)
    assert (job.done, job.shown, job.work.is_busy()) == (["short"], [], False)


def test_long_work_lets_the_page_answer_and_shows_its_progress_late():
    (job := Job()).start("long", 12)
    assert (job.clock.now(), job.shown, job.work.is_busy()) == (40, [], True)
    job.wait()
    assert (job.done, job.shown) == (["long"], [9 / 12, 11 / 12, FINISHED])


def test_new_work_replaces_the_old_even_from_within_it():
    (job := Job()).start("old", 12)
    job.start("new", 3, lambda: job.start("next", 4))
    job.wait()
    assert job.done == ["new", "next"]


def test_work_can_be_finished_at_one_go():
    (job := Job()).start("long", 12)
    job.work.finish()
    assert (job.done, job.clock.pending) == (["long"], {})
