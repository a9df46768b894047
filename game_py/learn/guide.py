"""Opens the activity and units that the player, the address or the host asks for, and hands it the page's intents."""

from game_py.learn.activities import ACTIVITIES, on_offer
from game_py.learn.activity import Activity
from game_py.learn.lesson import Lesson, link_in
from game_py.learn.onward import next_step, retry_in, show_steps
from game_py.learn.result import CONTENTS, PAIRS, PRACTISE, QUIZ, tab_id
from game_py.seeds import address_field, is_seed


class Guide:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._tabs = on_offer(lesson.config["options"], bool(lesson.all_units))
        self._activities: dict[str, Activity] = {}
        self._addressed = ""  # The deal that the address named, from which each activity goes its own way.
        self._links: dict[str, str] = {}
        self._pauses: list[str] = []
        self.current = self._nothing = Activity(lesson)
        lesson.go = self._go
        lesson.listeners.append(lambda result: show_steps(lesson, result))

    def start(self, fragment: str) -> None:
        lesson, link = self._lesson, link_in(fragment)
        if lesson.is_pinned and CONTENTS in self._tabs:
            self._tabs.remove(CONTENTS)
            lesson.show(tab_id(CONTENTS), False)
        self._leave()
        name, units = address_field(fragment, "activity"), self._units_in(address_field(fragment, "unit"))
        if name not in self._tabs:
            # Only the game of pairs has sizes, so a link that names one is to that.
            first = PAIRS if "size=" in link and PAIRS in self._tabs else lesson.offered[0]
            name = CONTENTS if CONTENTS in self._tabs and not units else first
        if CONTENTS in self._tabs:
            from game_py.learn.contents import last_unit

            lesson.choose_units(units or [last_unit(lesson)])
        self._addressed, self._links = link, {}
        self._open(name)

    follow_address = start

    def open(self, name: str, units: list[int] | None = None) -> None:
        self._leave()
        if units:
            self._lesson.choose_units(units)
        self._open(name)
        self._lesson.set_link(self._lesson.link)

    def press(self, action: str, number: int = 0) -> None:
        """A button, as the page names it."""
        lesson, result = self._lesson, self._lesson.result
        if action in self._tabs:
            if action != lesson.activity or result is not None:
                self.open(action)
        elif action.startswith("forget"):
            self._forget(action)
        elif action in ("onward", "look-onward"):
            name, units = next_step(lesson)
            self._go(name or lesson.activity, units)
        elif action == "missed" and result is not None:
            name = retry_in(lesson)
            self._leave()
            self._take_table(name).retry(result.missed, result.seed)
            lesson.set_link(lesson.link)
            self.current.focus()
        else:
            self.current.press(action, number)

    def choose_ask(self, ask: str) -> None:
        self._lesson.choose_ask(ask)
        if self._lesson.activity in (QUIZ, PRACTISE) and self._lesson.result is None:
            self.open(self._lesson.activity)

    def receive(self, message: object) -> None:
        """From the embedding page. Anything malformed is ignored."""
        if not isinstance(message, dict) or message.get("target") != "linnet":
            return
        if message.get("type") == "deal" and ("seed" not in message or is_seed(message["seed"])):
            self.current.deal(message.get("seed"))
        elif message.get("type") == "open":
            lesson, unit = self._lesson, message.get("unit")
            name = message.get("activity", lesson.offered[0] if lesson.activity == CONTENTS else lesson.activity)
            units = self._units_in(str(unit)) if isinstance(unit, (int, str)) else []
            if name in self._tabs and (units or "unit" not in message):
                self.open(name, units)

    def pause(self, reason: str, paused: bool) -> None:
        self._pauses = [other for other in self._pauses if other != reason] + ([reason] if paused else [])
        self.current.pause(reason, paused)
        for watcher in self._lesson.pause_watchers:
            watcher(reason, paused)

    # Intents that are the open activity's

    def tap(self, index: int, doubled: bool = False) -> None:
        self.current.tap(index, doubled)

    def tap_felt(self) -> None:
        self.current.tap_felt()

    def again(self) -> None:
        self.current.again()

    def arrow(self, key: str, start: int) -> None:
        self.current.arrow(key, start)

    def restart(self) -> None:
        self.current.restart()

    def shortcut(self) -> None:
        self.current.shortcut()

    def resize(self) -> None:
        self.current.resize()

    def redraw(self) -> None:
        self.current.redraw()

    # Steps

    def _forget(self, button: str) -> None:
        """It asks first."""
        lesson, is_asking = self._lesson, button == "forget"
        if button == "forget-yes":
            self._leave()
            lesson.forget_player()
            self._open(lesson.activity)
        lesson.show("forget", not is_asking)
        lesson.show("forget-confirm", is_asking)
        lesson.screen.focus("forget-no" if is_asking else "forget")

    def _units_in(self, field: str) -> list[int]:
        if CONTENTS not in self._tabs:
            return []
        from game_py.learn.contents import read_units

        return read_units(field, len(self._lesson.all_units))

    def _go(self, name: str, units: list[int] | None) -> None:
        """By a button that goes out of sight, and must hand the focus on."""
        self.open(name, units)
        self.current.focus()

    def _leave(self) -> None:
        lesson, left = self._lesson, self.current
        self.current = self._nothing
        self._links[lesson.activity] = lesson.link
        left.put_aside()
        for reason in self._pauses:
            left.pause(reason, False)
        lesson.end(None)

    def _open(self, name: str) -> None:
        self._take_table(name).open()
        for reason in self._pauses:
            self.current.pause(reason, True)

    def _take_table(self, name: str) -> Activity:
        lesson, screen = self._lesson, self._lesson.screen
        lesson.activity, lesson.link = name, self._links.get(name, self._addressed)
        if lesson.sounds is not None:
            lesson.sounds.start_afresh()
        screen.show_activity(QUIZ if name == PRACTISE else name, self._place_words(name))
        screen.set_attribute("table", "data-mode", "solo")
        screen.set_attribute("table", "data-player", "solo")
        screen.attend(None)
        screen.set_attribute("table", "data-practising", "" if name == PRACTISE else None)
        lesson.show("result", False)
        lesson.show("again", True)
        for tab in self._tabs if len(self._tabs) > 1 else []:
            screen.set_attribute(tab_id(tab), "aria-current", "true" if tab == name else None)
        lesson.show_known(lesson.every_place if name == CONTENTS else lesson.places)
        if name in lesson.offered and len(lesson.units) == 1 and not lesson.is_pinned:
            lesson.left_off.put(lesson.key, name)
        if name not in self._activities:
            self._activities[name] = ACTIVITIES[name].entry()(lesson)
        self.current = self._activities[name]
        return self.current

    def _place_words(self, name: str) -> str:
        lesson = self._lesson
        if name == CONTENTS or not lesson.units:
            return lesson.words.plain("game_name")
        if len(lesson.units) == 1:
            return lesson.all_units[lesson.units[0]]["title"]
        return lesson.words.plain("revising")
