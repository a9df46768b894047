"""Runs one sitting of one activity at a time. It knows activities only by their rows."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.cards.partners import readable
from game_py.cards.sounds import CardSounds
from game_py.deal import Deck
from game_py.document.activities import ActivityRow, graded_activity, on_offer
from game_py.host import opening_seed, seed_asked_for, tell
from game_py.plumbing import imported
from game_py.ports import ActivityScreen, Clock, Json, ParlourHost, Storage
from game_py.progress.learner import Learner
from game_py.runner.activity import Activity, Listener
from game_py.runner.saving import SavedSittings
from game_py.runner.sitting import DEALT, MISSED, Answer, Result, Selection, Sitting
from game_py.runner.stopwatch import Stopwatch
from game_py.schema import Document
from game_py.seeds import DAILY, address_field, address_seed, next_seed, parse_seed
from game_py.words import Words

SAVE_DELAY_MS = 50  # A move is drawn before it is saved.
DAY_BEGINS_AT, MINUTES_A_DAY = 4 * 60, 24 * 60
HIDDEN = "hidden"  # The reason for a pause from which a page may never come back.


class Runner:
    learner: Learner  # Only in a game with activities or units.
    sitting: Sitting

    def __init__(
        self, document: Document, screen: ActivityScreen, clock: Clock, host: ParlourHost, storage: Storage
    ) -> None:
        self.document = document
        self.screen = screen
        self.clock = clock
        self.host = host
        self.storage = storage
        self.deck = Deck(document["deck"])
        self.deck.partners = readable(self.deck.partners, len(self.deck.labels))
        self.words = Words(document["words"], document["locale"])
        self.stopwatch = Stopwatch(clock, screen, self.words)
        self.sounds: CardSounds | None = None
        self.learner_name = ""
        self.listeners: list[Listener] = []
        self.offered = on_offer(document["options"], bool(document["deck"].get("units")))
        self.has_tabs = "learn" in document["parts"]
        self.whole = self.selection = Selection(document, [])
        self.route: Callable[[str], tuple[ActivityRow, list[int]]] = lambda fragment: (self.offered[0], [])
        self.row, self.activity = self.offered[0], Activity()
        self.result: Result | None = None
        self.pauses: list[str] = []
        self._activities: dict[str, Activity] = {}
        self._saves: dict[str, SavedSittings] = {}
        self._alarms: list[Alarm] = []
        self._address = ""  # It names a deal, from which each activity goes its own way.
        self._links: dict[str, str] = {}
        self._save_alarm = Alarm(clock, self._save)
        self._is_save_due = self._is_seated = self.has_begun = False
        self._unrecorded: list[Answer] = []

    # Intents

    def start(self, fragment: str) -> None:
        self._address = fragment
        row, units = self.route(fragment)
        self._enter(row, units, True)

    def follow_address(self, fragment: str) -> None:
        row, units = self.route(fragment)
        self._address, self._links = fragment, {}
        if not (row is self.row and units == self.selection.units and self._is_addressed()):
            self.leave()
            self._enter(row, units, False)

    def open(self, row: ActivityRow, units: list[int] | None = None, is_step: bool = False) -> None:
        self.leave()
        self._enter(row, units, False)
        self._write_address(is_step)

    def open_missed(self, row: ActivityRow, result: Result) -> None:
        self.leave()
        self._take_table(row, None)
        self._begin_new(self.activity.set_up_missed(result.sitting.seed, result.missed), address_seed(self.link))
        self._write_address()

    def restart(self) -> None:
        self.press("restart")

    def receive(self, message: object) -> None:
        seed = seed_asked_for(message, self.sitting.seed)
        if seed is not None and self.row.saved_as is not None:
            self.deal(seed)
        for listener in self.listeners:
            listener.on_message(message)

    def press(self, button: str) -> None:
        if not any(listener.on_press(button) for listener in self.listeners):
            stem, _, ending = button.rpartition("-")
            number = parse_seed(ending)
            self.activity.press(button if number is None else stem, number or 0)

    def tap(self, index: int, doubled: bool = False) -> None:
        self.activity.tap(index, doubled)

    def arrow(self, key: str, start: int) -> None:
        self.activity.arrow(key, start)

    def resize(self) -> None:
        self.activity.resize()

    def pause(self, reason: str, paused: bool) -> None:
        """The clock and every alarm wait for as long as any reason holds."""
        self.pauses = [other for other in self.pauses if other != reason] + ([reason] if paused else [])
        self.stopwatch.pause(bool(self.pauses))
        for alarm in self._alarms:
            alarm.pause(bool(self.pauses))
        self.activity.on_pause()
        if paused:
            self._put_by(reason == HIDDEN)
        for listener in self.listeners:
            listener.on_pause(reason, paused)

    def leave(self) -> None:
        """Clears the table. Nothing is played until another activity is opened."""
        self._put_by(True)
        self._clear_table()
        self.activity.leave()
        self.activity, self._is_seated = Activity(), False

    def start_afresh(self) -> None:
        """After `leave`, once what is stored has changed hands or has been cleared."""
        self._activities, self._saves, self._alarms = {}, {}, []
        for listener in self.listeners:
            listener.on_learner()
        self._enter(self.row, None, True)

    def forget(self) -> None:
        """All that this game keeps of its player."""
        self.leave()
        keys = [self.document["deck_key"], *[unit["key"] for unit in self.document["deck"].get("units", [])]]
        for stored in self.storage.names():
            fields = stored.split(":")
            if len(fields) > 2 and fields[1] != "settings" and fields[2].split("+")[0] in keys:
                self.storage.remove(stored)
        for listener in self.listeners:
            listener.on_forget(keys)
        self.start_afresh()

    # For activities

    @property
    def link(self) -> str:
        """The fields of the address that name this activity's deal, or ""."""
        if self.row.name in self._links:
            return self._links[self.row.name]
        fields = [name + "=" + address_field(self._address, name) for name in ("seed", *self.row.link_fields)]
        return "" if address_seed(self._address) is None else "&".join([each for each in fields if each[-1] != "="])

    @property
    def scope(self) -> Selection:
        return self.whole if self.row.spans_units else self.selection

    def grades(self, kind: str) -> bool:
        """Whether the score of such a sitting, in this activity, is the game's mark."""
        return kind == DEALT and self.row.name == graded_activity(self.document["options"]["activities"])

    def today(self) -> int:
        """From 1 January 1970. Homework that runs past midnight is still the same day's."""
        return (self.clock.local_minutes() - DAY_BEGINS_AT) // MINUTES_A_DAY

    def alarm(self, alarm: Alarm) -> Alarm:
        """From now on it pauses with the game, and is cancelled with the sitting."""
        self._alarms.append(alarm)
        alarm.pause(bool(self.pauses))
        return alarm

    def deal(self, seed: int) -> None:
        """In place of the sitting on the table."""
        self._put_by(True)
        self._saves_of(self.sitting.opened_from).drop(self.sitting)
        self._begin_new(self.activity.set_up(seed, ""), self.sitting.opened_from)
        self._follow_with_link()

    def deal_next(self) -> None:
        """A round of missed pairs goes back to the sitting that it interrupted."""
        waiting = self._unfinished() if self.sitting.kind == MISSED else []
        if waiting:
            self._put_by(True)
            self._saves_of(self.sitting.opened_from).drop(self.sitting)
        if not self._resume(waiting):
            self.deal(next_seed(self.sitting.seed))

    def set_aside(self, is_wanted: Callable[[Sitting], bool]) -> None:
        """Keeps the sitting for later, and takes up another that was kept, or else the next deal."""
        self._save()
        if not self._resume([each for each in self._unfinished() if each.moves and is_wanted(each)]):
            self._begin_new(self.activity.set_up(next_seed(self.sitting.seed), ""), self.sitting.opened_from)
        self._follow_with_link()

    def moved(self, answer: Answer | None = None) -> None:
        """The sitting has another move, which may be a pair's first answer."""
        if answer is not None:
            self._unrecorded.append(answer)
        self._is_save_due = True
        self._save_alarm.set(SAVE_DELAY_MS)

    def tried(self, right: bool, moves: int, left: int) -> None:
        self._tell("match" if right else "miss", {"moves": moves, "left": left})

    def end(self) -> None:
        sitting, activity = self.sitting, self.activity
        self.stopwatch.run(False)
        self._cancel_alarms()
        self.result = result = Result(
            self.row, sitting, activity.answers(), self.grades(sitting.kind), activity.was_typed()
        )
        if result.is_new:
            sitting.ended_on = self.today()
            self._save()
        activity.show_ending(result)
        for listener in self.listeners:
            listener.on_ending(result)
        if result.is_new:
            self._tell("win", activity.win_facts(result))

    def address(self) -> str:
        """Of the deal on the table."""
        return self._address_with(f"seed={self.sitting.seed}{self.activity.link()}")

    def name_of(self, face: int) -> str:
        """A sound's name would give it away."""
        is_nameless = self.sounds is not None and self.sounds.keeps_name(face)
        return self.words.plain("a_sound") if is_nameless else self.deck.labels[face]

    def hear(self, face: int, side: int, done: Callable[[], None] = lambda: None) -> bool:
        """Whether it began. If so `done` is called as it ends."""
        return self.sounds is not None and self.sounds.play(face, side, done)

    # Steps

    def _take_table(self, row: ActivityRow, units: list[int] | None) -> None:
        if units is not None and units != self.selection.units:
            self.selection = Selection(self.document, units)
        if row.name not in self._activities:
            self._activities[row.name] = imported(row.presenter)(self)
        self.row, self.activity = row, self._activities[row.name]
        for listener in self.listeners:
            listener.on_open()
        self.activity.enter()

    def _enter(self, row: ActivityRow, units: list[int] | None, is_arriving: bool) -> None:
        """With the saved sitting that the address leads to, or else a new one."""
        self._take_table(row, units)
        link, linked = self.link, address_seed(self.link)
        own = [] if row.saved_as is None else self._saves_of(None).load()
        if linked is None or row.saved_as is None:
            wanted = [each for each in own if self.activity.resumes(each, "")]
        else:
            others = self._saves_of(linked).load()
            wanted = [each for each in own + others if each.seed == linked and self.activity.resumes(each, link)]
            if is_arriving and self.host.frame_names()[0]:
                # A host that reloads gives its frame the first address again, whatever has been dealt since.
                wanted = [each for each in others if each.opened_from == linked] + wanted
        ended = [each for each in wanted if each.ended_on]
        again = [each for each in ended if is_arriving and each.ended_on == self.today()]
        if self._resume([each for each in wanted if each in again or not each.ended_on]):
            return
        if linked is not None:
            seed = linked
        else:
            seed = next_seed(ended[0].seed) if ended else opening_seed(self.document["seed"], self.clock, self.host)
        self._begin_new(self.activity.set_up(seed, link), linked)

    def _unfinished(self) -> list[Sitting]:
        """The others from this address that the activity would resume."""
        now, saved = self.sitting, self._saves_of(self.sitting.opened_from).load()
        others = [each for each in saved if each.ticket != now.ticket and each.opened_from == now.opened_from]
        return [each for each in others if not each.ended_on and self.activity.resumes(each, "")]

    def _resume(self, sittings: list[Sitting]) -> bool:
        """The first that replays."""
        for sitting in sittings:
            if self.activity.take(sitting):
                self._begin(sitting)
                return True
        return False

    def _begin_new(self, sitting: Sitting, opened_from: int | None) -> None:
        sitting.opened_from = opened_from
        self.activity.take(sitting)
        self._begin(sitting)

    def _begin(self, sitting: Sitting) -> None:
        self._clear_table()
        if not sitting.moves:
            sitting.ticket = self.host.random_seed()  # Another tab may play this deal as a sitting of its own.
        is_first = not self.has_begun
        self.sitting, self._is_seated, self.has_begun = sitting, True, True
        self.stopwatch.reset(sitting.elapsed_ms)
        self.activity.show(is_first)
        self._save()
        for listener in self.listeners:
            listener.on_begin()
        self._tell("ready" if is_first else "deal", self.activity.deal_facts())
        if self.activity.is_finished():
            self.end()

    def _clear_table(self) -> None:
        self._cancel_alarms()
        self.stopwatch.run(False)
        if self.sounds is not None:
            self.sounds.start_afresh()
        self.screen.show("result", False)
        if self.result is not None:
            self.result = None
            for listener in self.listeners:
                listener.on_ending(None)

    def _cancel_alarms(self) -> None:
        for alarm in self._alarms:
            alarm.cancel()

    def _put_by(self, is_for_good: bool) -> None:
        """Keeps the time, but a tab that lay idle must not undo what another has played."""
        if not self._is_seated or self.result is not None:
            return
        if is_for_good and self.activity.is_finished():
            self.end()  # Its last answer was still being shown.
        elif self._is_save_due or (self.sitting.moves and self._saves_of(self.sitting.opened_from).has(self.sitting)):
            self._save()

    def _save(self) -> None:
        sitting, answers = self.sitting, self._unrecorded
        self._save_alarm.cancel()
        self._is_save_due, self._unrecorded = False, []
        sitting.elapsed_ms = self.stopwatch.read()
        if sitting.ended_on and not self.activity.keeps_ending:
            self._saves_of(sitting.opened_from).drop(sitting)
        elif self.row.saved_as is not None:
            self._saves_of(sitting.opened_from).save(sitting)
        for listener in self.listeners if answers else []:
            listener.on_answers(answers)

    def _saves_of(self, opened_from: int | None) -> SavedSittings:
        """Those from links are kept apart, so that they leave the player's own alone."""
        document, are_linked = self.document, opened_from is not None
        kind = f"{self.row.saved_as}{'linked' if are_linked else 'game'}"
        key = f"{kind}:{self.scope.key}:{document['options_key']}"
        if key not in self._saves:
            day = self.clock.today() if document["seed"] == DAILY else 0
            self._saves[key] = SavedSittings(self.storage, key, self.host.frame_names(), day, are_linked)
        return self._saves[key]

    # The address and the host

    def _is_addressed(self) -> bool:
        """Whether the address leads to the sitting that is on the table."""
        if not self.link:
            return self.sitting.opened_from is None
        is_same = address_seed(self.link) == self.sitting.seed and self.activity.resumes(self.sitting, self.link)
        return is_same and self.result is None

    def _follow_with_link(self) -> None:
        """Otherwise a reload would find another seed in the address, and leave this sitting for it."""
        if self.link:
            self._links[self.row.name] = f"seed={self.sitting.seed}{self.activity.link()}"
            self._write_address()

    def _write_address(self, is_step: bool = False) -> None:
        self.host.rewrite_address(self._address_with(self.link), is_step)

    def _address_with(self, link: str) -> str:
        units = ",".join([str(unit + 1) for unit in self.selection.units])
        fields = ["activity=" + self.row.name if self.has_tabs else "", units and "unit=" + units, link]
        return "#" + "&".join([field for field in fields if field])

    def _tell(self, kind: str, details: Json) -> None:
        units = [unit + 1 for unit in self.selection.units]
        if self.has_tabs:
            details["activity"] = self.row.kind
        if units:
            details.update({"unit": units[0]} if len(units) == 1 else {"units": units})
        tell(self.host, kind, self.sitting.seed, details)
