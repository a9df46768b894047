"""The world outside the game, under a test's control."""

import itertools
import json
from collections import defaultdict
from datetime import date

from game_py.cards.sides import side_of
from game_py.classic import Classic
from game_py.deal import Deck
from game_py.document.choices import boards_of
from game_py.document.compose import compose
from game_py.document.deck import key_of, stored_deck
from game_py.document.options import default_options
from game_py.publish.first_frame import KeptScreen
from game_py.reporting.codes.handing_in import HandingIn
from game_py.runner.runner import SAVE_DELAY_MS, Runner
from game_py.runner.sharing import Sharing
from game_py.runner.sheet import SettingsSheet
from game_py.runner.tabs import add_tabs
from linnet_cli import make_recipe
from linnet_cli.shell import read_supplies
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for

TICKETS = itertools.count(1000)


def day_number(day):
    return (date(day // 10_000, day // 100 % 100, day % 100) - date(1970, 1, 1)).days


class FakeClock:
    def __init__(self, day=20261225):
        self.time = 0
        self.day = day
        self.minute = 12 * 60
        self.pending = {}
        self._handles = itertools.count(1)

    def now(self):
        return self.time

    def today(self):
        return self.day

    def local_minutes(self):
        return day_number(self.day) * 24 * 60 + self.minute + self.time // 60_000

    def after(self, delay_ms, action):
        handle = next(self._handles)
        self.pending[handle] = (self.time + delay_ms, handle, action)
        return handle

    def cancel(self, pending):
        del self.pending[pending]

    def advance(self, ms):
        end = self.time + ms
        while self.pending and min(self.pending.values())[0] <= end:
            self.time, handle, action = min(self.pending.values())
            del self.pending[handle]
            action()
        self.time = end


class FakeHost:
    def __init__(self, frame=""):
        self.frame = frame
        self.messages = []
        self.fragment = ""
        self.steps = []

    def random_seed(self):
        return next(TICKETS)

    def post(self, message):
        self.messages.append(json.loads(json.dumps(message)))

    def frame_names(self):
        return self.frame if isinstance(self.frame, list) else [self.frame] * 2

    def rewrite_address(self, fragment, is_step):
        self.steps += [self.fragment] * is_step
        self.fragment = fragment


class FakeStorage:
    def __init__(self, items=(), full=False):
        self.items = {key: json.dumps(value) for key, value in dict(items).items()}
        self.full = full

    def read(self, key):
        return json.loads(self.items.get(key, "null"))

    def write(self, key, value):
        if not self.full:
            self.items[key] = json.dumps(value)
        return not self.full

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return list(self.items)

    def key(self, kind):
        return next((key for key in self.items if key.startswith(f"linnet:{kind}:")), None)


class FakeScreen(KeptScreen):
    def __init__(self, document, wide=True):
        super().__init__(document)
        self.wide = wide
        self.texts = defaultdict(str)
        self.spoken, self.drawn, self.listed, self.attended, self.too_small = [], [], [], [], []
        self.seals, self.crossed = {}, {}
        self.focused = self.asked = self.link = self.number = None
        self.settings = {}
        self.sheet_open, self.can_copy, self.in_use = False, True, True
        self.celebrations = 0
        self.list_mark, self.fields, self.dialog = "", defaultdict(str), None

    def is_shown(self, element_id):
        return self.attributes.get(element_id, {}).get("hidden", "") is None

    def show_card(self, index, view):
        super().show_card(index, view)
        self.drawn.append(index)

    def focus_card(self, index):
        self.focused = self.cursor = index

    def focus(self, element_id):
        self.focused = element_id

    def announce(self, text):
        self.spoken.append(text)

    def announce_side(self, text, face, side):
        self.spoken.append(text)

    def list_pairs(self, pairs, mark=""):
        self.listed, self.list_mark = pairs, mark

    def attend(self, cards):
        self.attended = list(cards)

    def seal(self, cards, number, label):
        self.seals.update(dict.fromkeys(cards, number))

    def cross(self, cards, crossed):
        self.crossed.update(dict.fromkeys(cards, crossed))

    def celebrate(self):
        self.celebrations += 1

    def side(self, face):
        return side_of(self.document["deck"], face)

    def show_side(self, element_id, face, side):
        self.asked = self.texts[element_id] = self.document["deck"]["labels"][face]

    def is_in_use(self):
        return self.in_use

    def is_hard_to_read(self, index):
        return index in self.too_small

    def field(self, element_id):
        return self.fields[element_id]

    def set_field(self, element_id, text):
        self.fields[element_id] = text

    def show_dialog(self, element_id, is_open):
        self.dialog = element_id if is_open else None

    def show_code_apart(self):
        self.dialog = "code-dialog"

    # The sheet

    def show_setting(self, name, value):
        self.settings[name] = value

    def offer_sizes(self, sizes):
        self.sizes = sizes

    def show_status(self, text):
        self.set_text("share-status", text)

    def typed_number(self):
        return self.number

    def show_number(self, text):
        self.set_text("deal-number", text)

    def copy_link(self, fragment, done):
        self.link = fragment
        done(self.can_copy)

    def open_sheet(self):
        self.sheet_open = True

    def close_sheet(self):
        self.sheet_open = False


class Visit:
    """A started game among fakes. `game` is its runner, or the classic table. `prepare` joins parts to it."""

    def __init__(
        self, document, fragment="", wide=True, storage=None, frame="", day=20261225, prepare=None, chosen=None
    ):
        self.document, self._prepare, self._chosen = document, prepare, chosen
        self.screen, self.clock, self.host = FakeScreen(document, wide), FakeClock(day), FakeHost(frame)
        self.storage, self.texts, self.wait = storage or FakeStorage(), self.screen.texts, self.clock.advance
        self.host.fragment = fragment
        if "parlour" in document["parts"]:
            self.game = self.make_runner()
            self.sheet = SettingsSheet(self.game, self.screen)
        else:
            self.game = Classic(document, self.screen, self.clock, self.host)
        if prepare:
            prepare(self)
        self.game.start(fragment)

    def make_runner(self):
        runner = Runner(self.document, self.screen, self.clock, self.host, self.storage)
        if "learners" in self.document["parts"]:
            self.sharing = Sharing(runner, self.storage, self._chosen)
        if runner.has_tabs:
            add_tabs(runner)
        if "hand-in" in self.document["parts"]:
            self.handing = HandingIn(runner)
        return runner

    def tap(self, *indexes):
        for index in indexes:
            self.game.tap(index)
            self.settle()

    def press(self, *buttons):
        for button in buttons:
            self.game.press(button)
            self.settle()

    def choose(self, name, value):
        self.sheet.choose(name, value)

    def settle(self):
        """Lets the last move be saved, with no time passing."""
        for due, handle, action in list(self.clock.pending.values()):
            if due == self.clock.time + SAVE_DELAY_MS and handle in self.clock.pending:
                del self.clock.pending[handle]
                action()

    def reloaded(self, **world):
        """As another tab would find it."""
        return type(self)(self.document, **{"storage": self.storage, "prepare": self._prepare, **world})


class Sitting(Visit):
    """With shorthand for playing face-down pairs."""

    @property
    def play(self):
        return getattr(self.game, "activity", self.game)

    @property
    def table(self):
        return self.play.table

    @property
    def up(self):
        """Cards that the screen shows face up and unmatched."""
        cards = [self.screen.cards[index] for index in range(len(self.table.cards))]
        return [index for index, card in enumerate(cards) if card.face is not None and "matched" not in card.classes]

    @property
    def pairs(self):
        """The unmatched pairs' places."""
        places = {}
        for index, card in enumerate(self.table.cards):
            if self.table.owners[index] is None:
                places.setdefault(card.pair, []).append(index)
        return list(places.values())

    def miss(self):
        cards = [pair[0] for pair in self.pairs[:2]]
        self.tap(*cards)
        return cards

    def match(self, count=1):
        for pair in self.pairs[:count]:
            self.tap(*pair)

    def win(self):
        self.match(len(self.pairs))


def packed_document(**options):
    return document_for(make_recipe(**options))


def classic(seed=None, **world):
    return Sitting(packed_document(seed=seed), **world)


def parlour(size=None, players=None, seed="7", **world):
    return Sitting(packed_document(edition="parlour", seed=seed, size=size, players=players), **world)


def numbered_pairs(count, backs=2):
    return [(f"q{number}", f"{'qa'[backs - 1]}{number}") for number in range(count)]


def game_deck(pairs):
    return Deck(stored_deck(sides_of(pairs)))


def sides_of(pairs):
    return [[{"label": text, "shows_label": True} for text in pair] for pair in pairs]


def word_document(pairs, players="solo", seed=7):
    """Just as the pairs are given, with none of a reader's tidying."""
    options = {**default_options(), "seed": seed, "players": players, "size": list(boards_of(len(pairs)))[-1]}
    return compose(options, sides_of(pairs), key_of(sides_of(pairs)), read_language("en"), read_supplies())


def with_words(pairs, players="solo", seed=7, **world):
    return Sitting(word_document(pairs, players, seed), **world)
