"""Every code that a learner has been given, whatever has since become of its game."""

from game_py.home.ports import Site
from game_py.ports import Json, Storage
from game_py.reporting.codes.kept_quizzes import KeptQuizzes, mark_of
from game_py.runner.who import WhoScreen
from game_py.schema import Tree
from game_py.words import Words


class CodeList:
    """It shows itself."""

    def __init__(self, storage: Storage, screen: WhoScreen, words: Words, site: Site) -> None:
        self._screen, self._words, self._site = screen, words, site
        self._quizzes = [quiz for quiz in KeptQuizzes(storage).all() if quiz["code"]][::-1]
        screen.fill("code-list", [self._row(number, quiz) for number, quiz in enumerate(self._quizzes)])
        screen.set_text("code-hint", "")
        screen.show_dialog("codes-dialog", True)

    def copy(self, number: int) -> None:
        """The same line as the game's."""
        quiz = self._quizzes[number]
        self._site.copy(" · ".join([quiz[part] for part in ("name", "title", "code") if quiz[part]]), self._copied)

    def _copied(self, is_copied: bool) -> None:
        self._screen.set_text("code-hint", self._words.plain("hand_copied" if is_copied else "hand_select"))

    def _row(self, number: int, quiz: Json) -> Tree:
        facts = self._words.say("hand_attempt", number=quiz["attempt"], score=mark_of(quiz))
        about = ["p", {"id": f"about-{number}"}, ["bdi", {}, quiz["title"]], " ", ["small", {}, facts]]
        button = {"type": "button", "id": f"copy-{number}", "class": "button", "aria-describedby": f"about-{number}"}
        code = ["code", {"dir": "ltr", "translate": "no"}, quiz["code"]]
        return ["li", {}, about, code, ["button", button, self._words.plain("hand_copy")]]
