"""A pupil at a game with activities, who goes only by what the screen shows."""

from game_py.activities.match import BOARD_MS
from game_py.activities.quiz import RIGHT_MS
from tests.game.fakes import Sitting, numbered_pairs, packed_document

PETS = [("Dog", "der Hund"), ("cat", "die Katze"), ("fish", "der Fisch"), ("bird", "der Vogel")]
SKY = [("sun", "sol"), ("moon", "luna"), ("star", "estrella"), ("cloud", "nube")]
ENDLESS_MS = 400_000  # A game that goes on for longer is stuck.


class Pupil(Sitting):
    @property
    def labels(self):
        return self.document["deck"]["labels"]

    @property
    def cards(self):
        """The labels on the board."""
        return [
            self.labels[self.screen.cards[card].face]
            for card in range(len(self.screen.grid.places) if self.screen.grid else 0)
        ]

    @property
    def asked(self):
        return self.screen.asked

    @property
    def is_typing(self):
        return self.screen.attributes["table"].get("data-typing") is not None

    @property
    def has_ended(self):
        return self.screen.is_shown("result")

    @property
    def wins(self):
        return [message for message in self.host.messages if message["type"] == "win"]

    def partner_of(self, label):
        rows = [[self.labels[face] for face in pair] for pair in self.document["deck"]["pairs"]]
        return next(row[1 - row.index(label)] for row in rows if label in row)

    def type(self, text):
        self.screen.fields["answer"] = text
        self.press("check")

    def give(self, right=True):
        """An answer to the quiz, which stays on the screen."""
        answer = self.partner_of(self.asked)
        if self.is_typing:
            self.type(answer if right else "something else")
        else:
            self.tap(next(card for card, label in enumerate(self.cards) if (label == answer) == right))

    def answer(self, *rights):
        """Answers, going on after each. What was asked."""
        asked = []
        for right in rights:
            assert self.clock.time < ENDLESS_MS
            asked.append(self.asked)
            self.give(right)
            self.wait(RIGHT_MS)
            if not right:
                self.press("next")
        return asked

    def finish(self, missing=()):
        """The rest of the quiz, with a first miss on those questions. Each question, in the order first asked."""
        asked = []
        while not self.has_ended:
            is_miss = self.asked in missing and self.asked not in asked
            asked += [each for each in self.answer(not is_miss) if each not in asked]
        return asked

    def join(self, *labels):
        self.tap(*[self.cards.index(label) for label in labels])

    def clear_board(self):
        assert self.clock.time < ENDLESS_MS
        for label in self.cards[: len(self.cards) // 2]:
            if "matched" not in self.screen.cards[self.cards.index(label)].classes:
                self.join(label, self.partner_of(label))
        self.wait(BOARD_MS)

    def finish_match(self):
        while not self.has_ended:
            self.clear_board()

    def later(self, days=1, fragment=None):
        """Within December."""
        return self.reloaded(day=self.clock.day + days, fragment=self.host.fragment if fragment is None else fragment)

    def reload(self):
        self.game.pause("hidden", True)
        return self.later(0)


def pupil(pairs=6, fragment="", storage=None, day=20261201, frame="", prepare=None, **options):
    cards = {} if "units" in options else {"deck": numbered_pairs(pairs) if isinstance(pairs, int) else pairs}
    document = packed_document(**{"seed": 7, "activities": "all", **cards, **options})
    return Pupil(document, fragment, storage=storage, day=day, frame=frame, prepare=prepare)


def quiz(pairs=6, **options):
    return pupil(pairs, **{"fragment": "#activity=quiz", **options})


def match(pairs=6, **options):
    return pupil(pairs, **{"fragment": "#activity=match", **options})


def term(fragment="", units=None, **options):
    units = units or {"Pets": PETS, "Sky": SKY}
    return pupil(fragment=fragment, units=[{"title": title, "pairs": units[title]} for title in units], **options)
