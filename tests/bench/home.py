"""The site: a link's start against a file's, and home's against the parlour's."""

import json
import random
import statistics

from game_py.home.facts import facts_of, id_of
from game_py.home.games import Games
from game_py.progress.history import after_quiz
from game_py.progress.stored import Progress
from game_py.publish.link.address import clean_field
from game_py.reporting.codes.kept_quizzes import COUNTS, TEXTS, KeptQuizzes
from linnet_cli import build_link, build_page, build_site, make_recipe
from linnet_cli.writers.document import document_for
from tests.bench.measure import NOTE_READY_TIME, print_table
from tests.browser.host import serving
from tests.game.fakes import FakeStorage

GAMES, PAIRS_EACH, TODAY = 40, 125, 20_800
AT_NOON = f"Date.now = () => {TODAY + 0.5} * 86400000;"


def words(count, game=0):
    return [(f"question {game} {number}", f"answer {game} {number}") for number in range(count)]


def long_history(site):
    """Each game has been practised on several days, and its pairs have gone their own ways."""
    storage, chance, histories, quizzes = FakeStorage(), random.Random(1), [], []
    for game in range(GAMES):
        recipe = make_recipe(deck=words(PAIRS_EACH, game), title=f"Week {game + 1}", activities="all")
        field, document = clean_field(str(build_link(recipe, site))), document_for(recipe)
        Games(storage).note_opened(facts_of(document, id_of(field), field), game)
        quiz = dict.fromkeys(COUNTS, 1) | {"units": [], "seed": None, "typed": False, "answers": [[0, 0]] * 20}
        quizzes.append(quiz | dict.fromkeys(TEXTS, document["deck_key"]))
        for key in document["deck"]["keys"]:
            history, day = None, TODAY - 3 * (GAMES - game) - chance.randrange(7)
            while day < TODAY:
                history = after_quiz(history, chance.random() < 0.85, day)
                day = max(history.due, day + 1) + chance.randrange(3)
            histories.append((key, history))
    Progress(storage).keep(histories)
    KeptQuizzes(storage).merge(quizzes)
    return storage.items


def visits(browser, address, stored=None):
    """A first and a second, in a fresh profile."""
    with browser.new_context() as context:
        context.add_init_script(NOTE_READY_TIME + AT_NOON)
        if stored:
            page = context.new_page()
            page.goto(address.rpartition("/")[0] + "/notices.txt")
            page.evaluate(f"Object.assign(localStorage, {json.dumps(stored)}) && null")
            page.close()
        for _ in range(2):
            page = context.new_page()
            page.goto(address)
            yield page.wait_for_function("() => window.readyAt").json_value()
            page.wait_for_timeout(1000)  # For the worker to store the site.
            page.close()


def report(browser, folder, runs):
    """The files are served too, so that all come the same way."""
    lesson = make_recipe(deck=words(20), activities="all")
    files = {"lesson.html": build_page(lesson), "parlour.html": build_page(make_recipe(edition="parlour"))}
    for name, content in {**build_site(), **files}.items():
        (folder / name).write_bytes(content)
    with serving(folder) as host:
        site = host.address
        ways = [
            (site + "lesson.html", None),
            (str(build_link(lesson, site)), None),
            (site + "parlour.html", None),
            (site + "play.html", long_history(site)),
        ]
        samples = [[ms for way in ways for ms in visits(browser, *way)] for _ in range(runs)]
    medians = list(map(statistics.median, zip(*samples, strict=True)))

    def cells(base, other):
        return [f"{medians[base]:.0f} ms", f"{medians[other]:.0f} ms ({medians[other] / medians[base]:.2f})"]

    print_table(
        ["Visit", "File", "Link (ratio)", "Parlour", f"Home, {GAMES} games and {GAMES * PAIRS_EACH:,} pairs (ratio)"],
        [[name, *cells(at, at + 2), *cells(at + 4, at + 6)] for at, name in enumerate(["First", "Second"])],
    )
