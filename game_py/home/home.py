"""Home's page: one learner's games, and all that she can do with them."""

from collections.abc import Callable

from game_py.home.adding import Adding
from game_py.home.codes import CodeList
from game_py.home.games import Games
from game_py.home.kinship import families_of
from game_py.home.ports import Opener, Site
from game_py.home.rows import GameRows
from game_py.home.standing import Standing
from game_py.home.warning import warn_once
from game_py.plumbing import imported
from game_py.ports import Clock, Json, Storage
from game_py.progress.learners import Learners
from game_py.runner.runner import DAY_BEGINS_AT, MINUTES_A_DAY
from game_py.runner.who import Who, WhoScreen
from game_py.words import Words


class Home:
    def __init__(
        self,
        device: Storage,
        screen: WhoScreen,
        words: Words,
        clock: Clock,
        site: Site,
        opener: Opener,
        ticket: Callable[[], int],
    ) -> None:
        self._screen, self._words, self._clock, self._site, self._ticket = screen, words, clock, site, ticket
        self._opener = opener
        self._learners = Learners(device)
        self.who = Who(self._learners, screen, words, ticket, self._become)
        self._storage = self._learners.storage_of(self.who.current)
        self._games = Games(self._storage)
        self._removals: list[tuple[str, list[str]]] = []
        self._removed: list[tuple[str, list[Json], list[list[str]]]] = []  # Each one's name, games and files.
        self._codes: CodeList | None = None
        self._is_asking = False
        self._practice = ""

    def say_why(self, fault: str) -> None:
        """`fault` is the key of a sentence about an address that led to no game, or ""."""
        self._screen.set_text("refusal", self._words.plain(fault))
        self._screen.show("refusal", bool(fault))

    def arrive(self, chosen_in_this_tab: str | None) -> None:
        """Also as the page comes back into view, perhaps on another day and in other hands."""
        ids, who = [each[0] for each in self._learners.all()], self.who
        if chosen_in_this_tab in ids or who.current not in ids:
            who.current = str(chosen_in_this_tab) if chosen_in_this_tab in ids else ids[0]
        who.draw_name()
        if who.current == self._storage.learner:
            self.draw()
        else:
            self._become(who.current)
        if chosen_in_this_tab not in ids and who.is_shared and not self._is_asking:
            self._is_asking = True
            who.ask()

    def draw(self) -> None:
        screen, words = self._screen, self._words
        today = (self._clock.local_minutes() - DAY_BEGINS_AT) // MINUTES_A_DAY
        standing = Standing(self._storage, self._games, today, self._site)
        rows = GameRows(standing, words)
        screen.fill("games", [rows.family(family) for family in families_of(standing.games)])
        self._removals, self._practice = rows.removals, standing.next_practice()
        screen.set_text("due-today", words.say("due", number=standing.due_count()))
        screen.show("practise-due", bool(self._practice))
        screen.show("none-due", not self._practice and any(game["practises"] for game in standing.games))
        screen.show("no-games", not standing.games)
        screen.show("my-codes", standing.quizzes.has_codes)
        screen.show("save-games", bool(standing.games) or standing.quizzes.has_codes)

    def check_storage(self) -> None:
        """Once the page is drawn, and she has said who she is."""
        can_save, learner = self._games.can_save(), self.who.current
        self._screen.show("not-saved", not can_save)
        if can_save and not self._is_asking:
            warn_once(self._storage, self._site, lambda: self._warn(learner))

    def press(self, button: str) -> None:
        stem, _, number = button.rpartition("-")
        if self.who.press(button):
            return
        if button in ("who-opened", "who-closed"):
            self._is_asking = button == "who-opened"
            self.check_storage()
        elif button == "practise-due":
            self._site.go(self._practice)
        elif stem == "remove":
            self._remove(self._removals[int(number)][0], self._removals[int(number)][1])
        elif button == "undo" and self._removed:
            self._undo()
        elif button in ("save-games", "save-now"):
            save = imported("game_py.home.saved_file:save_file")
            save(self._storage, self._learners.name_of(self.who.current), self._clock.today(), self._site)
        elif button == "my-codes":
            self._codes = imported("game_py.home.codes:CodeList")(self._storage, self._screen, self._words, self._site)
        elif stem == "copy" and self._codes is not None:
            self._codes.copy(int(number))
        elif button == "add-link":
            self._adding().link(self._screen.field("game-link"))

    # What she brings

    def open_page(self, found: Json) -> None:
        self._adding().game_file(found)

    def open_saved(self, text: str) -> None:
        self._adding().saved_file(text, self._learners, self.who.current, self._ticket(), self._merged)

    def take_earlier_links(self, fields: list[str], done: Callable[[bool], None]) -> None:
        """They are the first learner's, as is all else that 1.2 stored."""

        def taken(are_listed: bool) -> None:
            self.draw()
            done(are_listed)

        self._adding().earlier_links(fields, self._learners.storage_of(self._learners.all()[0][0]), taken)

    def refuse(self, sentence: str) -> None:
        self._screen.set_text("add-hint", self._words.plain(sentence))

    # Steps

    def _adding(self) -> Adding:
        """Its checks are slow to load, and most visits bring nothing."""
        self.refuse("")
        adding: Adding = imported("game_py.home.adding:Adding")(self._site, self._opener, self.refuse)
        return adding

    def _become(self, learner: str) -> None:
        self._storage = self._learners.storage_of(learner)
        self._games, self._removed = Games(self._storage), []
        self._screen.show("may-be-cleared", False)
        self._tell("")
        self.draw()

    def _remove(self, name: str, ids: list[str]) -> None:
        """Its files are held here, since another tab may tidy them away before she changes her mind."""
        games = self._games.remove(ids)
        files: list[list[str]] = []
        self._site.read_files([game["id"] for game in games if not game["link"]], files.extend)
        self._removed.append((name, games, files))
        self._after_change("undo")

    def _undo(self) -> None:
        _, games, files = self._removed.pop()
        self._games.merge(games)
        self._site.keep_files(files, lambda is_kept: None if is_kept else self._screen.show("not-saved", True))
        self._after_change("undo" if self._removed else "games")

    def _after_change(self, focused: str) -> None:
        self.draw()
        self._tell(self._words.say("removed", title=self._removed[-1][0]) if self._removed else "")
        self._screen.show("not-saved", not self._games.is_saved)
        self._screen.focus(focused)

    def _merged(self, owner: str, is_stored: bool) -> None:
        self.who.current = owner
        if self.who.is_shared:
            self._learners.choose(owner)
        self.who.draw_name()
        self._become(owner)
        self.refuse("merged" if is_stored else "merged_in_part")

    def _tell(self, sentence: str) -> None:
        self._screen.set_text("removed", sentence)
        self._screen.show("undo", bool(self._removed))

    def _warn(self, learner: str) -> bool:
        is_hers = learner == self.who.current and not self._is_asking
        self._screen.show("may-be-cleared", is_hers)
        return is_hers
