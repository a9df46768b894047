"""Face-down pairs, as an activity."""

from game_py.grid import GROWN_PAIRS, SHAPES
from game_py.parlour.commentary import Commentary
from game_py.parlour.game import Game
from game_py.parlour.play import Follower
from game_py.parlour.records import Records
from game_py.parlour.scoreboard import Scoreboard
from game_py.parlour.settings import Settings
from game_py.ports import Json, ParlourScreen, SheetScreen
from game_py.presenter import TablePresenter
from game_py.runner.activity import Activity, SheetPanel
from game_py.runner.runner import Runner
from game_py.runner.sitting import Answer, Result, Sitting
from game_py.seeds import address_field
from game_py.table import MATCH, MISS, OPENED, Reveal

DEALING = ("mode", "size", "first")
STARTERS, SHAPE_NAMES = {"1": 0, "2": 1}, {"wide": True, "tall": False}
RESULT_GUARD_MS = 600  # The tap that cleared the board must not wipe the result.
HELD_MISS_GUARD_MS = 400  # Nor may the tap that made a miss hide it.


class Pairs(TablePresenter, Activity):
    table: Game
    screen: ParlourScreen

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner.screen, runner.clock, runner.words)
        runner.alarm(self.miss_alarm)
        self.runner = runner
        self.lingering = False  # While a card is being heard, announcements, the end of a miss and the computer wait.
        self.has_kept_game = False  # For this one's sake.
        self._commentary = Commentary(self)
        self._scoreboard = Scoreboard(self, self._commentary)
        self._kept: dict[str, tuple[Settings, Records]] = {}  # By selection.
        self._followers: list[Follower] = []
        self._has_opponent = self._is_miss_overdue = False
        self._unannounced = ""
        self._turned_at = 0
        if runner.sounds is not None:
            from game_py.parlour.voice import Voice

            self._followers.append(Voice(self, runner.sounds))

    @property
    def awaits_tap(self) -> bool:
        return self.holds_misses and self.table.in_miss

    # Its sittings

    def enter(self) -> None:
        runner, chosen = self.runner, self.runner.selection
        self._deck = runner.deck.of_places(chosen.places) if chosen.units else runner.deck
        if chosen.key not in self._kept:
            self._kept[chosen.key] = (
                Settings(runner.storage, runner.document, chosen),
                Records(runner.storage, chosen.key),
            )
        self.settings, self.records = self._kept[chosen.key]
        self.settings.restore()

    def set_up(self, seed: int, link: str) -> Sitting:
        settings = self.settings
        if link:
            settings.use("size", self._size_in(link))
            settings.use("mode", address_field(link, "mode"))
        size, mode = settings.values["size"], settings.values["mode"]
        starter = 0 if mode == "solo" else STARTERS.get(address_field(link, "first"), settings.next_starter())
        wide = SHAPE_NAMES.get(address_field(link, "shape"))
        return Sitting(seed, {"size": size, "mode": mode, "starter": starter, "wide": wide})

    def resumes(self, sitting: Sitting, link: str) -> bool:
        setup, mode = sitting.setup, address_field(link, "mode")
        if not link:
            return not setup.get("aside") or self._is_as_chosen(sitting)
        size = self._size_in(link)
        long, short = SHAPES[self.runner.selection.boards[size]["pairs"]]
        return (
            setup.get("size") == size
            and (mode == setup.get("mode") or not self.settings.allows("mode", mode))
            and (
                setup.get("mode") == "solo"
                or STARTERS.get(address_field(link, "first")) in (None, setup.get("starter"))
            )
            and (long == short or SHAPE_NAMES.get(address_field(link, "shape")) in (None, setup.get("wide")))
        )

    def take(self, sitting: Sitting) -> bool:
        setup, allows = sitting.setup, self.settings.allows
        starters = [0] if setup.get("mode") == "solo" else [0, 1]
        if not (allows("size", setup.get("size")) and allows("mode", setup.get("mode"))):
            return False
        if type(setup.get("starter")) is not int or setup["starter"] not in starters:
            return False
        pair_count = self.runner.selection.boards[setup["size"]]["pairs"]
        game = Game(self._deck, pair_count, sitting.seed, setup["size"], setup["mode"], setup["starter"])
        if not game.replay(sitting.moves):
            return False
        setup.pop("aside", None)
        self.table, sitting.moves = game, game.turned
        return True

    def show(self, is_first: bool) -> None:
        game, settings, wide = self.table, self.settings, self.runner.sitting.setup.get("wide")
        settings.use("mode", game.mode)
        settings.use("size", game.size)
        settings.last_starter = game.starter
        if self.runner.sitting.opened_from is None:
            settings.store_last_starter()
        if game.computer_seat is not None and not self._has_opponent:
            from game_py.parlour.opponent import Opponent

            self._has_opponent = True
            self._followers.append(Opponent(self))
        self.holds_misses = settings.values["miss"] == "held"
        self.lingering = self.has_kept_game = self._is_miss_overdue = False
        self._unannounced = ""
        self.screen.set_attribute("table", "data-mode", game.mode)
        self.screen.set_attribute("table", "data-player", "solo")
        self.screen.set_attribute("table", "data-numbers", settings.values["numbers"])
        self.lay_table(game, None if wide is None else wide is True)
        for number, reveal in enumerate([each for each in game.reveals if each.outcome == MATCH], 1):
            self._seal(reveal, number)
        self.screen.attend(game.showing)
        self._scoreboard.draw_rail()
        self._scoreboard.draw_result()
        self.runner.stopwatch.run(bool(game.turned))
        for follower in self._followers:
            follower.on_table()
        if not (is_first or game.turned):
            self.screen.announce(self._commentary.deal())

    def link(self) -> str:
        game, wide = self.table, self.dealt_wide
        first = "" if game.solo else f"&first={game.starter + 1}"
        return f"&size={game.size}&mode={game.mode}{first}" + (
            "" if wide is None else "&shape=" + ("wide" if wide else "tall")
        )

    def deal_facts(self) -> Json:
        return {"pairs": self.table.pair_count}

    # Its ending

    def answers(self) -> list[Answer]:
        game, places = self.table, self.runner.selection.places
        slipped = game.review.slipped_pairs if game.solo else []
        answers = [Answer(places[pair], pair not in slipped) for pair in {card.pair for card in game.cards}]
        return sorted(answers, key=lambda answer: answer.place)

    def show_ending(self, result: Result) -> None:
        game, runner = self.table, self.runner
        if game.solo:
            game.new_best = self.records.submit_run(game.size, game.moves, runner.stopwatch.read())
        else:
            self.records.count_game(game.mode, game.leader(), result.sitting.ticket)
        self._scoreboard.draw_status()
        self._scoreboard.draw_result()
        if game.is_lost:
            return
        self.screen.celebrate()
        boards = runner.selection.boards
        larger = [size for size in boards if game.pair_count < boards[size]["pairs"] <= GROWN_PAIRS]
        if larger and runner.document["options"]["grow"]:
            self._keep("size", min(larger, key=lambda size: boards[size]["pairs"]))

    def win_facts(self, result: Result) -> Json:
        game = self.table
        facts: Json = {"moves": game.moves, "pairs": game.pair_count, "mode": game.mode, "size": game.size}
        if not game.solo:
            return dict(facts, scores=game.scores)
        facts.update(seconds=self.runner.stopwatch.read() // 1000, slips=game.review.slips, lucky=game.review.lucky)
        return dict(facts, score=result.score, slipped=result.missed)

    # Intents

    def tap(self, index: int, doubled: bool = False) -> None:
        table = self.table
        if not (table.cleared or (self.awaits_tap and index in table.showing)):
            TablePresenter.tap(self, index, doubled)
        elif not doubled:
            self.tap_felt()

    def tap_felt(self) -> None:
        waited_ms = self.runner.clock.now() - self._turned_at
        if self.table.in_miss and (waited_ms >= HELD_MISS_GUARD_MS or not self.holds_misses):
            self.last_tap_turned = False
            self.end_miss()
        elif not self.runner.has_tabs:  # There an ending has several ways on, so a stray tap takes none.
            self.press("again", 0)

    def press(self, button: str, number: int) -> None:
        has_waited = self.table.cleared and self.runner.clock.now() - self._turned_at >= RESULT_GUARD_MS
        if button == "restart" or (button == "again" and has_waited):
            self.runner.deal_next()
            self.focus()

    def key(self, key: str) -> None:
        is_offered = (self.table.cleared or "restart" not in self.runner.document["hide"]) and not self.runner.pauses
        if key in ("n", "N", "r", "R") and is_offered and self.settings.values["shortcuts"] == "on":
            self.press("restart", 0)

    def resize(self) -> None:
        TablePresenter.resize(self)
        self.runner.sitting.setup["wide"] = self.dealt_wide

    def focus(self) -> None:
        self.screen.focus_card(0)

    def choose(self, name: str, value: str) -> None:
        game = self.table
        if not self.settings.allows(name, value) or value == self.settings.values.get(name):
            return
        self._keep(name, value)
        if name == "review":
            self._scoreboard.draw_result()
        elif name == "numbers":
            self.screen.set_attribute("table", "data-numbers", value)
        elif name == "miss":
            self._hold_misses(value == "held")
        elif name == "first" and game.turned:
            self.settings.store_last_starter()
        elif name == "first":
            self.settings.last_starter = 1
            self.runner.deal(game.seed)
        elif name in DEALING:
            self.settings.last_starter = 1
            self.runner.sitting.setup["aside"] = True
            self.runner.set_aside(self._is_as_chosen)
            self.has_kept_game = bool(game.turned) and not game.cleared

    def sheet_panel(self, sheet: SheetScreen) -> SheetPanel:
        from game_py.parlour.panel import PairsPanel

        return PairsPanel(self, sheet)

    def on_pause(self) -> None:
        self._changed()

    def rename_cards(self) -> None:
        table = self.table
        self.draw_cards([index for index in range(len(table.cards)) if table.is_up(index)])
        if self.lingering:
            self._unannounced = self._commentary.reveal(table.reveals[-1])  # This time with the card's name.

    # The table

    def name_face(self, face: int) -> str:
        return self.runner.name_of(face)

    def on_turn(self, reveal: Reveal) -> None:
        game, runner, outcome = self.table, self.runner, reveal.outcome
        self._turned_at = runner.clock.now()
        runner.stopwatch.run(True)
        runner.moved()
        for follower in self._followers:
            follower.on_turn(reveal)
        self.screen.attend(game.showing or [reveal.index])
        if outcome == MATCH:
            self._seal(reveal, game.pair_count - game.pairs_left)
        elif outcome == MISS:
            # Turning a card that nobody has seen is a guess, and no mistake.
            self.screen.cross(game.showing, game.turned.index(reveal.index) < len(game.turned) - 1)
        if outcome != OPENED:
            self._scoreboard.draw_rail()
            runner.tried(outcome == MATCH, game.moves, game.pairs_left)
            if game.cleared:
                runner.end()
        self._unannounced = self._commentary.reveal(reveal)
        self._speak()

    def on_second_tap(self, index: int) -> None:
        for follower in self._followers:
            follower.on_second_tap(index)

    def miss_ran_out(self) -> None:
        self._is_miss_overdue = True
        if not self.lingering:
            self.end_miss()

    def end_miss(self) -> None:
        self._is_miss_overdue = False
        TablePresenter.end_miss(self)
        self.screen.attend([])
        self._changed()

    def linger(self, lingering: bool) -> None:
        self.lingering = lingering
        if self._is_miss_overdue and not lingering:
            self.end_miss()
        else:
            self._changed()

    # Steps

    def _size_in(self, link: str) -> str:
        """Not the player's own, so that all get one deal."""
        size = address_field(link, "size")
        return size if self.settings.allows("size", size) else self.settings.packed["size"]

    def _is_as_chosen(self, sitting: Sitting) -> bool:
        return all(sitting.setup.get(name) == self.settings.values[name] for name in ("size", "mode"))

    def _keep(self, name: str, value: str) -> None:
        if name in DEALING and self.runner.sitting.opened_from is not None:
            self.settings.use(name, value)  # A friend's link leaves the player's own settings alone.
        else:
            self.settings.choose(name, value)

    def _hold_misses(self, holds: bool) -> None:
        self.holds_misses, self._is_miss_overdue = holds, False
        self.miss_alarm.cancel()
        if self.table.in_miss:
            if not holds:
                self.miss_alarm.set(self.table.rules.miss_ms)
            self.draw_cards(self.table.showing)
            self._changed()

    def _seal(self, reveal: Reveal, number: int) -> None:
        self.screen.seal([reveal.first, reveal.index], number, self.words.in_digits(str(number)))

    def _changed(self) -> None:
        for follower in self._followers:
            follower.on_change()
        self._scoreboard.draw_status()
        self._speak()

    def _speak(self) -> None:
        if self._unannounced and not self.lingering:
            self.screen.announce(self._unannounced)
            self._unannounced = ""
