"""What is graded: the quiz where there is one, and otherwise each cleared board."""

from game_py.learn.lesson import Lesson
from game_py.learn.result import PAIRS, QUIZ, Result, percentage
from game_py.listener import Listener
from game_py.parlour.presenter import ParlourPresenter
from game_py.reporting.gradebook.gradebook import Gradebook
from game_py.reporting.gradebook.interactions import interaction
from game_py.table import Reveal


class BoardGrader(Listener):
    """For the plain game."""

    def __init__(self, presenter: ParlourPresenter, gradebook: Gradebook) -> None:
        self._presenter, self._gradebook = presenter, gradebook
        presenter.listeners.append(self)

    def on_table(self, first: bool) -> None:
        self._draw()

    def on_win(self) -> None:
        game = self._presenter.table
        places, slipped = sorted({card.pair for card in game.cards}), game.review.slipped_pairs
        lines = [interaction(game.deck, place, place not in slipped) for place in places]
        self._gradebook.add_result(game.review.score, lines)

    def on_turn(self, reveal: Reveal) -> None:
        self._draw()

    def on_change(self) -> None:
        self._gradebook.note_hidden("hidden" in self._presenter.pauses)
        self._draw()

    def _draw(self) -> None:
        game = self._presenter.table
        self._gradebook.show(game.review.score if game.cleared else None, may_speak=not self._presenter.lingering)


class LessonGrader:
    """For a game with activities or units."""

    def __init__(self, lesson: Lesson, gradebook: Gradebook) -> None:
        self._lesson, self._gradebook = lesson, gradebook
        lesson.listeners.append(self._ended)
        lesson.pause_watchers.append(self._paused)

    def _ended(self, result: Result | None) -> None:
        lesson, gradebook = self._lesson, self._gradebook
        has_quiz = QUIZ in lesson.offered
        if result is None or not (result.graded if has_quiz else result.activity == PAIRS):
            gradebook.show(None, "" if result is None else lesson.words.plain("grade_not_graded"))
            return
        score = percentage(len(result.answers) - len(result.missed), len(result.answers))
        lines = [
            interaction(lesson.deck, answer.place, answer.right, answer.asked, answer.wrong_face if has_quiz else None)
            for answer in result.answers
        ]
        gradebook.add_result(score, lines)
        gradebook.show(score)

    def _paused(self, reason: str, paused: bool) -> None:
        if reason == "hidden":
            self._gradebook.note_hidden(paused)
