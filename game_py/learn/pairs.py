"""The face-down game as one of a lesson's activities. The parlour plays it, and this speaks for it."""

from game_py.learn.activity import Activity
from game_py.learn.lesson import Lesson, link_in
from game_py.learn.result import DEALT, NO_FACE, PAIRS, Answer, Result
from game_py.learn.units import unit_deck
from game_py.listener import Listener
from game_py.parlour.presenter import ParlourPresenter
from game_py.ports import Json
from game_py.schema import Document
from game_py.table import Reveal


class Pairs(Activity):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        lesson.parlour = self._parlour = _LessonParlour(lesson)
        self._parlour.listeners.append(_Results(lesson, self._parlour))
        for watcher in lesson.parlour_watchers:
            watcher(self._parlour)

    def open(self) -> None:
        self._parlour.take_up(_chosen_config(self.lesson), self.lesson.link)

    def put_aside(self) -> None:
        self._parlour.put_aside()

    def tap(self, index: int, doubled: bool) -> None:
        self._parlour.tap(index, doubled)

    def tap_felt(self) -> None:
        """An ending here has several ways on, so a stray tap takes none."""
        if self.lesson.result is None:
            self._parlour.tap_felt()

    def again(self) -> None:
        self._parlour.tap_felt()

    def arrow(self, key: str, start: int) -> None:
        self._parlour.arrow(key, start)

    def restart(self) -> None:
        self._parlour.restart()

    def deal(self, seed: int | None) -> None:
        self._parlour.receive({"target": "linnet", "type": "deal", **({} if seed is None else {"seed": seed})})

    def shortcut(self) -> None:
        self._parlour.shortcut()

    def resize(self) -> None:
        self._parlour.resize()

    def pause(self, reason: str, paused: bool) -> None:
        self._parlour.pause(reason, paused)


class _LessonParlour(ParlourPresenter):
    """Its links name the activity and the unit."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(_chosen_config(lesson), lesson.screen, lesson.clock, _LessonHost(lesson), lesson.storage)
        self._lesson = lesson

    def link_fragment(self) -> str:
        return self._lesson.address(link_in(super().link_fragment()))


class _LessonHost:
    """Its messages do too, and count places in the whole deck."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def random_seed(self) -> int:
        return self._lesson.host.random_seed()

    def frame_name(self) -> str:
        return self._lesson.host.frame_name()

    def post(self, message: Json) -> None:
        if "slipped" in message:
            message["slipped"] = sorted([self._lesson.places[pair] for pair in message["slipped"]])
        self._lesson.forward(message)

    def rewrite_address(self, fragment: str) -> None:
        self._lesson.set_link(link_in(fragment))


class _Results(Listener):
    def __init__(self, lesson: Lesson, parlour: ParlourPresenter) -> None:
        self._lesson = lesson
        self._parlour = parlour

    def on_table(self, first: bool) -> None:
        self._lesson.end(None)

    def on_turn(self, reveal: Reveal) -> None:
        lesson, game = self._lesson, self._parlour.table
        if game.cleared:
            slipped = [lesson.places[pair] for pair in game.review.slipped_pairs] if game.solo else []
            places = sorted({lesson.places[card.pair] for card in game.cards})
            answers = [Answer(place, lesson.keys[place], 0, NO_FACE if place in slipped else None) for place in places]
            lesson.end(Result(PAIRS, DEALT, lesson.units, game.seed, answers))


def _chosen_config(lesson: Lesson) -> Document:
    """Several units have the boards of the largest."""
    config = lesson.config.copy()
    if lesson.units:
        largest = max([lesson.all_units[unit] for unit in lesson.units], key=lambda unit: len(unit["pairs"]))
        config["deck"], config["deck_key"] = unit_deck(config["deck"], lesson.places), lesson.key
        config["boards"], config["settings"] = largest["boards"], {**config["settings"], "size": largest["size"]}
    return config
