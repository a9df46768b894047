"""A glance at a learner's finished quizzes. `KeptQuizzes` checks every answer, which home has no time for."""

from game_py.ports import Storage
from game_py.storage import StoredRecord


class QuizStates:
    def __init__(self, storage: Storage) -> None:
        listed = StoredRecord(storage, "quizzes").read().get("quizzes")
        earlier = StoredRecord(storage, "hand-in").read().get("quiz")  # The one that 1.2 kept.
        latest: dict[str, object] = {}
        self.has_codes = False
        for quiz in [earlier, *(listed if isinstance(listed, list) else [])]:
            if isinstance(quiz, dict) and "key" in quiz:
                latest[f"#{quiz['key']}"] = code = quiz.get("code")
                self.has_codes = self.has_codes or bool(code)
        # The keys of the decks and units whose latest quiz has no code yet.
        self.waiting = [key[1:] for key in latest if not latest[key]]
