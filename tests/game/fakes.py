"""The world outside the game, under a test's control."""

import itertools
import json
from collections import defaultdict

from game_py.deal import Deck as GameDeck
from game_py.document.choices import boards_of
from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.sheet import SettingsSheet
from game_py.presenter import Presenter
from game_py.publish.first_frame import FirstFrame
from linnet_cli.decks.model import Deck, Face
from linnet_cli.recipe import Recipe, make_recipe
from linnet_cli.sources.editions import PARLOUR
from linnet_cli.writers.document import document_for

TICKETS = itertools.count(1000)


class FakeClock:
    def __init__(self, day=20261225):
        self.time = 0
        self.day = day
        self.pending = {}
        self._handles = itertools.count(1)

    def now(self):
        return self.time

    def today(self):
        return self.day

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
        self.fragment = None

    def random_seed(self):
        return next(TICKETS)

    def post(self, message):
        self.messages.append(json.loads(json.dumps(message)))

    def frame_name(self):
        return self.frame

    def rewrite_address(self, fragment):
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

    def key(self, kind):
        return next((key for key in self.items if key.startswith(f"linnet:{kind}:")), None)


class FakeScreen(FirstFrame):
    def __init__(self, wide=True):
        super().__init__()
        self.wide = wide
        self.texts = defaultdict(str)
        self.spoken = []
        self.drawn = []
        self.focused = None
        self.listed = []
        self.visible = {}
        self.settings = {}
        self.sheet_open = False
        self.can_copy = True
        self.link = None

    def show_card(self, index, view):
        super().show_card(index, view)
        self.drawn.append(index)

    def focus_cursor(self):
        self.focused = self.cursor

    def announce(self, text):
        self.spoken.append(text)

    def list_pairs(self, pairs):
        self.listed = pairs

    def show(self, element_id, visible):
        self.visible[element_id] = visible

    def show_setting(self, name, value):
        self.settings[name] = value

    def offer_sizes(self, sizes):
        self.sizes = sizes

    def show_status(self, text):
        self.set_text("share-status", text)

    fill = FirstFrame.set_text

    def focus(self, element_id):
        self.focused = element_id

    def copy_link(self, fragment, done):
        self.link = fragment
        done(self.can_copy)

    def open_sheet(self):
        self.sheet_open = True

    def close_sheet(self):
        self.sheet_open = False


class Sitting:
    """A started game among fakes, with shorthand for playing it."""

    def __init__(self, recipe, fragment="", wide=True, storage=None, frame="", day=20261225, prepare=None):
        self.recipe = recipe
        self.screen, self.clock, self.host = FakeScreen(wide), FakeClock(day), FakeHost(frame)
        self.storage = storage or FakeStorage()
        if recipe.edition is PARLOUR:
            self.game = ParlourPresenter(document_for(recipe), self.screen, self.clock, self.host, self.storage)
            self.sheet = SettingsSheet(self.game, self.screen)
        else:
            self.game = Presenter(document_for(recipe), self.screen, self.clock, self.host)
        if prepare:
            prepare(self)
        self.game.start(fragment)
        self.texts = self.screen.texts
        self.wait = self.clock.advance

    @property
    def table(self):
        return self.game.table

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

    def tap(self, *indexes):
        for index in indexes:
            self.game.tap(index)

    def miss(self):
        cards = [pair[0] for pair in self.pairs[:2]]
        self.tap(*cards)
        return cards

    def match(self, count=1):
        for pair in self.pairs[:count]:
            self.tap(*pair)

    def win(self):
        self.match(len(self.pairs))

    def reloaded(self, **world):
        return Sitting(self.recipe, storage=self.storage, **world)


def classic(seed=None, **world):
    return Sitting(make_recipe(seed=seed), **world)


def parlour(size=None, players=None, seed="7", **world):
    return Sitting(make_recipe(edition="parlour", seed=seed, size=size, players=players), **world)


def word_deck(pairs):
    return Deck([(Face(one), Face(other)) for one, other in pairs])


def numbered_pairs(count, backs=2):
    return [(f"q{number}", f"{'qa'[backs - 1]}{number}") for number in range(count)]


def game_deck(pairs):
    return GameDeck(word_deck(pairs).config())


def word_recipe(pairs, players="solo", seed=7):
    deck = word_deck(pairs)
    return Recipe(PARLOUR, deck, seed, list(boards_of(len(deck.pairs)))[-1], players, None)


def with_words(pairs, players="solo", seed=7, **world):
    return Sitting(word_recipe(pairs, players, seed), **world)
