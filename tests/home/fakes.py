"""A device with the site on it: home, and the games that it leads to."""

import json

from game_py.document.check import DocumentError
from game_py.document.compose import compose
from game_py.document.stored_page import StoredPage
from game_py.home.facts import facts_of, id_of
from game_py.home.home import Home
from game_py.home.visit import Visit
from game_py.publish.link.address import clean_field
from game_py.publish.link.game_file import open_game_file
from game_py.seeds import address_field
from game_py.words import Words
from linnet_cli import build_link, make_recipe
from linnet_cli.shell import read_supplies
from linnet_cli.sources.languages import read_language
from linnet_cli.sources.link import open_link
from linnet_cli.writers.site_home import home_words
from tests.activities.fakes import Pupil
from tests.game.fakes import FakeClock, FakeScreen, FakeStorage

SITE = "https://teacher.example.org/pairs/"
WORDS = home_words("en")


def link_of(pairs=None, title="Week 1", *, how=(), **options):
    cards = {"deck": pairs} if pairs else {}
    return str(build_link(make_recipe(**{"title": title, "activities": "all", **cards, **options}), SITE, **dict(how)))


def composed(game):
    return compose(game.options, game.pairs, game.deck_key, read_language("en"), read_supplies(), game.units)


def text_of(tree):
    return tree if isinstance(tree, str) else " ".join(filter(None, map(text_of, tree[2:])))


class Device:
    """It is also the site and the opener."""

    def __init__(self):
        self.storage, self.day = FakeStorage(), 20261201
        self.files, self.downloads = {}, []
        self.address = self.copied = self.played = None
        self.promises, self.has_room, self.times_asked = False, True, 0

    def go(self, fragment):
        self.address = fragment

    def keep_files(self, files, done):
        self.files.update(files if self.has_room else [])
        done(self.has_room or not files)

    def read_files(self, ids, done):
        done([[each, self.files[each]] for each in ids if each in self.files])

    def download(self, name, text):
        self.downloads.append((name, text))

    def copy(self, text, done):
        self.copied = text
        done(True)

    def overlaps_with(self, sets):
        def overlaps(text):
            keys = set(text.split(",")) - {""}
            return [len(keys), *[len(keys & set(each.split(","))) for each in sets]]

        return overlaps

    def ask_to_keep(self, done):
        self.times_asked += 1
        done(self.promises)

    def link(self, link, use, refuse):
        try:
            clean_field(link)
        except DocumentError as error:
            refuse(error.fault)
        else:
            use(composed(open_link("#" + clean_field(link))))

    def page(self, found, use, refuse):
        page = StoredPage()
        vars(page).update(found)
        try:
            game = open_game_file(page, read_supplies())
        except DocumentError as error:
            refuse(error.fault)
        else:
            use(composed(game))

    def play(self, document):
        self.played = document

    def open(self, address=None, chosen=""):
        """The game at that address, or at the last that was gone to."""
        fragment = "#" + (address or self.address).partition("#")[2]
        game_id = address_field(fragment, "file")
        link = "" if game_id else clean_field(fragment)
        document = json.loads(self.files[game_id]) if game_id else composed(open_link("#" + link))
        pupil = Pupil(document, fragment, storage=self.storage, day=self.day, chosen=chosen)
        if pupil.screen.dialog:
            pupil.press("who-opened")
        game = facts_of(document, game_id or id_of(link), link)
        Visit(pupil.game, pupil.game.storage, self, game, address_field(fragment, "go"))
        return pupil

    def take_quiz(self, link, missing=()):
        pupil = self.open(link.replace("#", "#activity=quiz&"))
        pupil.finish(missing)
        return pupil

    def home(self, chosen="", fault=""):
        return AtHome(self, chosen, fault)


class AtHome:
    def __init__(self, device, chosen, fault):
        self.screen, tickets = FakeScreen(None), iter(range(100, 200))
        words = Words(WORDS, read_language("en")["locale"])
        self.home = Home(device.storage, self.screen, words, FakeClock(device.day), device, device, tickets.__next__)
        self.home.say_why(fault)
        self.home.arrive(chosen)
        self.home.check_storage()
        self.texts, self.shows = self.screen.texts, self.screen.is_shown

    def press(self, *buttons):
        for button in buttons:
            self.home.press(button)

    def paste(self, text):
        self.screen.fields["game-link"] = text
        self.press("add-link")

    def add_learner(self, name):
        self.press("who", "new-learner")
        self.screen.fields["learner-name"] = name
        self.press("learner-done")

    @property
    def rows(self):
        return [text_of(row) for row in self.screen.lists["games"]]

    @property
    def titles(self):
        return [text_of(row[2][2]) for row in self.screen.lists["games"]]

    def address(self, row, part=0):
        return [child for child in self.screen.lists["games"][row][2:] if child[0] == "a"][part][1]["href"]
