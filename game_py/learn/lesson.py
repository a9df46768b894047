"""What the activities share: the chosen pairs, what is kept of the player, the address and the host."""

from collections.abc import Callable

from game_py.cards.sounds import CardSounds
from game_py.deal import Deck
from game_py.document.choices import ASKED
from game_py.learn.ledger import Ledger
from game_py.learn.ports import LessonScreen
from game_py.learn.progress import Progress, day_number
from game_py.learn.result import PAIRS, PRACTISE, QUIZ, Result
from game_py.messages import MESSAGE_VERSION
from game_py.parlour.presenter import ParlourPresenter
from game_py.ports import Clock, Json, ParlourHost, Storage
from game_py.schema import Document
from game_py.seeds import DAILY, RANDOM, address_field, address_seed
from game_py.storage import StoredRecord
from game_py.words import Words

LINK_FIELDS = ("seed", "size", "mode", "first", "shape")
NOTES_KEPT = 400
ROUNDS_KEPT = 60


def link_in(fragment: str) -> str:
    """The fields that name a deal."""
    fields = [name + "=" + address_field(fragment, name) for name in LINK_FIELDS] if "seed=" in fragment else []
    return "&".join([field for field in fields if not field.endswith("=")])


class Lesson:
    go: Callable[[str, list[int] | None], None]  # Opens an activity, perhaps with other units.

    def __init__(
        self, config: Document, screen: LessonScreen, clock: Clock, host: ParlourHost, storage: Storage
    ) -> None:
        self.config = config
        self.screen = screen
        self.clock = clock
        self.host = host
        self.storage = storage
        self.deck = Deck(config["deck"])
        self.words = Words(config["words"], config["locale"])
        self.sounds: CardSounds | None = None
        self.offered = config["options"]["activities"] or [PAIRS]
        self.keys = config["deck"]["keys"]
        self.all_units = config["deck"].get("units", [])
        self.every_place = list(range(len(self.keys)))
        self.is_right_to_left = config["locale"]["direction"] == "rtl"

        self.progress = Progress(storage)
        self.rounds = Ledger(storage, "rounds", ROUNDS_KEPT)
        self.best_times = Ledger(storage, "times", NOTES_KEPT)
        self.left_off = Ledger(storage, "left", NOTES_KEPT)
        self._asks = Ledger(storage, "ask", NOTES_KEPT)

        self.listeners: list[Callable[[Result | None], None]] = []  # Told as an ending shows, and None as it goes.
        self.parlour_watchers: list[Callable[[ParlourPresenter], None]] = []  # Told as pairs is first opened.
        self.pause_watchers: list[Callable[[str, bool], None]] = []

        self.parlour: ParlourPresenter | None = None
        self.activity = ""
        self.link = ""
        self.result: Result | None = None
        self.is_pinned = False
        self.is_blind = False  # While taps that were made on the first frame's face-down cards are played.
        self._has_posted = False
        self.choose_units([0] if self.all_units else [])

    # Which pairs

    def choose_units(self, units: list[int]) -> None:
        self.units = units
        if units:
            self.places = [place for unit in units for place in self.all_units[unit]["pairs"]]
            self.key = "+".join([self.all_units[unit]["key"] for unit in units])
        else:
            self.places, self.key = self.every_place, self.config["deck_key"]

    def pin(self, unit: int) -> None:
        """To one unit, as an LMS's item is."""
        self.is_pinned = True
        self.choose_units([unit])

    def keys_of(self, places: list[int]) -> list[str]:
        keys = self.keys
        return keys if places is self.every_place else [keys[place] for place in places]

    def opening_seed(self) -> int:
        seed, packed = address_seed(self.link), self.config["seed"]
        if seed is not None:
            return seed
        return self.host.random_seed() if packed == RANDOM else self.clock.today() if packed == DAILY else int(packed)

    # What is kept

    def shelf(self, kind: str) -> StoredRecord:
        return StoredRecord(self.storage, kind)

    def today(self) -> int:
        return day_number(self.clock.today())

    def ask(self) -> str:
        """Which side the quiz asks."""
        chosen = "" if "settings" in self.config["hide"] else self._asks.get(self._ask_name())
        return chosen if chosen in ASKED else self.config["options"]["ask"]

    def choose_ask(self, ask: str) -> None:
        self._asks.put(self._ask_name(), ask)

    def forget_player(self) -> None:
        """For the next pupil at this device. Other games keep theirs, but for the pairs that they share."""
        keys = [self.config["deck_key"], *[unit["key"] for unit in self.all_units]]
        self.progress.clear(self.keys)
        for ledger in (self.rounds, self.best_times, self.left_off):
            ledger.drop(keys)

    # Cards and the rail

    def name_of(self, face: int) -> str:
        """A sound's name would give it away."""
        return self.words.plain("a_sound") if self.is_nameless(face) else self.deck.labels[face]

    def is_nameless(self, face: int) -> bool:
        return self.sounds is not None and self.sounds.keeps_name(face)

    def hear(self, face: int, side: int, done: Callable[[], None] = lambda: None) -> bool:
        return self.sounds is not None and self.sounds.play(face, side, done)

    def chime(self, name: str) -> None:
        if self.sounds is not None:
            self.sounds.chime(name)

    def hush(self) -> None:
        if self.sounds is not None:
            self.sounds.stop()

    def show(self, element_id: str, visible: bool) -> None:
        self.screen.set_attribute(element_id, "hidden", None if visible else "")

    def show_known(self, places: list[int]) -> None:
        """Only a quiz can make a pair known."""
        if QUIZ in self.offered:
            self.progress.refresh()
            known = self.progress.count_known(self.keys_of(places))
            self.screen.set_text("known", self.words.say("known", known=known, total=len(places)))

    def end(self, result: Result | None) -> None:
        """An ending has come, or with None has gone."""
        if result is not None or self.result is not None:
            self.result = result
            for listener in self.listeners:
                listener(result)

    # The host and the address

    def post(self, kind: str, seed: int, details: Json) -> None:
        self.forward({"source": "linnet", "version": MESSAGE_VERSION, "type": kind, "seed": seed, **details})

    def forward(self, sent: Json) -> None:
        """Only the first board or page of a visit is "ready"."""
        if sent["type"] in ("ready", "deal"):
            sent["type"], self._has_posted = "deal" if self._has_posted else "ready", True
        sent["activity"] = QUIZ if self.activity == PRACTISE else self.activity
        if len(self.units) == 1:
            sent["unit"] = self.units[0] + 1
        elif self.units:
            sent["units"] = [unit + 1 for unit in self.units]
        self.host.post(sent)

    def address(self, link: str) -> str:
        units = ",".join([str(unit + 1) for unit in self.units])
        return f"#activity={self.activity}" + ("&unit=" + units if units else "") + ("&" + link if link else "")

    def set_link(self, link: str) -> None:
        """So that a reload comes back to the same place."""
        self.link = link
        self.host.rewrite_address(self.address(link))

    def _ask_name(self) -> str:
        """Not by the whole deck's key, which changes as a unit is added."""
        return (self.all_units[0]["key"] if self.all_units else self.key) + ":" + self.config["options"]["ask"]
