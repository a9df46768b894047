"""A teacher at a computer, and pupils' codes."""

import itertools

from game_py.document.deck import key_of
from game_py.maker.backups import Restoring, make_backup
from game_py.maker.composing import game_of
from game_py.maker.draft import new_draft, rows_of
from game_py.maker.draft_units import identified
from game_py.maker.given_editions import remembering
from game_py.maker.kept_markbook import KeptMarkbook
from game_py.maker.markbook_games import finding_words, taking_over
from game_py.reporting.codes.code import RIGHT, TAKEN_FOR_INDEX, Given, Go, HandIn, fingerprint_of, write_code
from game_py.reporting.markbook import edits
from game_py.reporting.markbook.backup import read_backup
from game_py.reporting.markbook.book import SOURCE
from game_py.reporting.markbook.catalogue import Catalogue
from game_py.reporting.markbook.filing import Paste
from game_py.reporting.markbook.roster import Roster
from game_py.reporting.markbook.tally import Tally
from game_py.reporting.markbook.term import Term
from tests.maker.fakes import Device, FakeResources, Tab

DAY = 20_700  # 4 September 2026.
FRUIT = [("apple", "der Apfel"), ("pear", "die Birne"), ("cherry", "die Kirsche"), ("plum", "die Pflaume")]
PETS = [("dog", "der Hund"), ("cat", "die Katze"), ("fish", "der Fisch"), ("mouse", "die Maus")]
RESOURCES = FakeResources()
SITTINGS = itertools.count()


def sides(pairs):
    return [
        [{"label": text, "shows_label": True} if isinstance(text, str) else text for text in pair] for pair in pairs
    ]


def go(count, wrong, seed=None):
    """A wrong answer is the next pair's."""
    answers = [Given(TAKEN_FOR_INDEX, (at + 1) % count) if at in wrong else Given(RIGHT) for at in range(count)]
    return Go(seed, answers)


def code(name, pairs=FRUIT, wrong=(), attempt=1, first=None, day=DAY, revised=None, **fields):
    """`first` is what was wrong at the first attempt. `revised` has the pairs of each unit, by its number."""
    lists = list(revised.values()) if revised else [pairs]
    count = sum(map(len, lists))
    fingerprint = fingerprint_of([key_of(sides(each)) for each in lists])
    hand_in = HandIn(name, fingerprint, list(revised or []), day, attempt, go(count, wrong))
    hand_in.size, hand_in.sitting = count, next(SITTINGS)
    if first is not None:
        hand_in.first = go(count, first)
    vars(hand_in).update(fields)
    return write_code(hand_in)


def draft_of(pairs, title="Fruit"):
    """`pairs` may be units, by title."""
    units = []
    if isinstance(pairs, dict):
        places = itertools.count()
        units = [{"title": name, "pairs": [next(places) for _ in own]} for name, own in pairs.items()]
        pairs = [pair for own in pairs.values() for pair in own]
    return new_draft("en").with_rows(rows_of(sides(pairs), units)).with_options({"title": title, "hand_in": True})


class Teacher:
    def __init__(self, device=None):
        self.device = device or Device()
        self.tab = Tab(self.device)
        self.kept = KeptMarkbook(self.tab, lambda: None)
        self.kept.catch_up()
        list(taking_over(self.kept, self.tab, RESOURCES))

    def reloaded(self):
        self.device.tabs.remove(self.tab)
        return Teacher(self.device)

    def write(self, pairs, title="Fruit", is_new=False):
        if is_new:
            self.tab.autosave.start(new_draft("en"))
        self.tab.editor.change(draft_of(pairs, title))
        self.tab.save()

    def give(self, pairs=None, title="Fruit", is_new=False):
        if pairs:
            self.write(pairs, title, is_new)
        draft = identified(self.tab.editor.draft)
        list(remembering(draft, self.tab.autosave.key, RESOURCES, self.tab, self.kept.catch_up))
        return game_of(draft, RESOURCES)

    def paste(self, *lines, stored=None):
        paste = Paste("\n".join(lines))
        list(paste.steps(self.kept.book, self.tab.date()))
        list(finding_words(self.kept, [row[SOURCE] for row in paste.page.rows], self.tab, RESOURCES, {}))
        return len(self.kept.add(paste.page, stored).rows)

    def list_class(self, title, *names):
        class_id = edits.class_id_for(self.roster, title, list(names))
        self.kept.edit(edits.list_class(self.kept.book, self.roster, class_id, title, list(names)))
        return class_id

    def answer(self, name):
        """The one question that there is."""
        (question,) = self.roster.questions.values()
        self.kept.edit(edits.answer(question, self.pupil(name).id if name else ""))

    def backup(self):
        made = []
        make_backup(self.kept, self.tab, [], made.append, lambda: made.append(None))
        return made[0]

    def restore(self, text):
        restoring, done = Restoring(self.kept, self.tab, read_backup(text)), []
        restoring.start(lambda: done.append(True))
        assert done == [True]
        self.tab.autosave.catch_up()
        return restoring

    @property
    def roster(self):
        return Roster(self.kept.book)

    def pupil(self, name):
        (found,) = [pupil for pupil in self.roster.pupils.values() if pupil.name == name]
        return found

    def term(self, class_id=""):
        return Term(self.kept.book, Catalogue(self.kept.book), self.roster.of_class(class_id), class_id)

    def titles(self):
        return [quiz.title() for quiz in self.term().quizzes]

    def marks(self, class_id=""):
        term = self.term(class_id)
        return {pupil.name: [quiz.marks(pupil) for quiz in term.quizzes] for pupil in term.pupils}

    def tally(self):
        term = self.term()
        tally = Tally(term, term.quizzes, term.pupils)
        list(tally.steps())
        return tally

    def hardest(self):
        return [(each.word.name, each.missed, each.asked, each.taken_for()) for each in self.tally().hardest()]

    def games(self):
        return sorted(heading["name"] for heading in self.tab.autosave.index.headings())
