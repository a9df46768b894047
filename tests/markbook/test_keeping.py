"""Nothing is lost: to storage, another tab, an upgrade or a second computer."""

import itertools
import json
import random
from pathlib import Path

import pytest

from game_py.maker.given_editions import BOOK_KEY
from game_py.reporting.markbook import edits
from game_py.reporting.markbook.backup import BackupError, read_backup
from game_py.reporting.markbook.book import NOT_KNOWN
from tests.maker.fakes import Device, media
from tests.markbook.fakes import DAY, FRUIT, PETS, Teacher, code

# Written by 1.2.0. Ana and Ben came before a typo was mended, and Cy while the sides were swapped.
OLD_STORAGE = json.loads((Path(__file__).parent / "class-record-1.json").read_text(encoding="utf-8"))
OLD_CODES = next(json.loads(text)["codes"].split() for key, text in OLD_STORAGE.items() if ":class:" in key)


def two_computers():
    other = Device()
    other.ticks = itertools.count(1_000_000)
    return Teacher(), Teacher(other)


def test_all_that_1_2_kept_is_taken_over_once_it_is_stored():
    device = Device()
    device.texts, device.refuses_media = {**OLD_STORAGE, "linnet:class:later": '{"format": 2}'}, True
    Teacher(device)
    assert OLD_STORAGE.items() <= device.texts.items()
    device.refuses_media = False
    teacher = Teacher(device).reloaded()
    assert [key for key in device.texts if ":class:" in key] == ["linnet:class:later"]
    assert teacher.titles() == ["Fruit", "Fruit"]
    assert teacher.marks() == {
        "Ana": [[25, 25], [75, 75]],
        "Ben": [[100, 100], []],
        "Cy": [[], [75, 75]],
        "Dee": [[], [NOT_KNOWN, 100]],
    }
    assert ("cherry = die Kirsche", 1, 3, "plum = die Pflaume") in teacher.hardest()


def test_two_tabs_add_to_one_book():
    one = Teacher()
    other = Teacher(one.device)
    one.paste(code("Ana"))
    other.paste(code("Ben"))
    for teacher in (one, other):
        teacher.kept.catch_up()
        assert list(teacher.marks()) == ["Ana", "Ben"]
    one.kept.erase()
    other.kept.catch_up()
    assert other.marks() == one.reloaded().marks() == {}


def test_codes_that_storage_refuses_are_held_and_go_with_the_next():
    teacher, told, first = Teacher(), [], code("Ana")
    teacher.device.refuses_media = True
    teacher.paste(first, stored=told.append)
    teacher.paste(first, stored=told.append)
    assert (told, teacher.kept.is_safe(), list(teacher.marks())) == ([False, False], False, ["Ana"])
    teacher.device.refuses_media = False
    teacher.paste(code("Ben"), stored=told.append)
    assert (told[2], teacher.kept.is_safe(), list(teacher.reloaded().marks())) == (True, True, ["Ana", "Ben"])


def test_a_book_that_is_slow_to_be_read_joins_what_came_meanwhile():
    teacher = Teacher()
    teacher.paste(code("Ana"))
    teacher.device.is_silent = True
    teacher = teacher.reloaded()
    teacher.paste(code("Ben"))
    assert not teacher.kept.is_read
    teacher.device.wake()
    assert (teacher.kept.is_read, list(teacher.marks())) == (True, ["Ana", "Ben"])


@pytest.mark.parametrize("page", ['{"format": 2}', '{"format": 1}', "{"])
def test_a_page_that_cannot_be_read_is_owned_up_to_and_left(page):
    teacher = Teacher()
    teacher.device.media[BOOK_KEY] = {"page:x": page}
    teacher = teacher.reloaded()
    teacher.paste(code("Ana"))
    assert (teacher.kept.has_unreadable, teacher.device.media[BOOK_KEY]["page:x"]) == (True, page)


def test_a_backup_carries_games_files_and_marks_and_opening_it_twice_changes_nothing():
    (school, home), picture = two_computers(), media("apple.png")[1]
    pairs = [({"label": "apple", "shows_label": False, "picture": picture}, "der Apfel"), *FRUIT[1:]]
    school.give(pairs)
    school.paste(code("Ana", pairs, wrong=[1]))
    assert school.kept.marks_in_no_backup() == 1
    backup = school.backup()
    restored = home.restore(backup)
    assert (restored.games, restored.marks) == (1, 1)
    before = json.dumps([home.device.texts, home.device.media])
    assert (home.restore(backup).games, json.dumps([home.device.texts, home.device.media])) == (0, before)
    home = home.reloaded()
    assert (home.marks(), home.hardest()) == (school.marks(), school.hardest())
    assert home.tab.editor.draft.files("picture") == [picture]
    assert home.kept.marks_in_no_backup() == school.reloaded().kept.marks_in_no_backup() == 0
    school.device.is_silent = True
    assert school.backup() is None


def test_a_game_follows_its_edits_and_an_old_backup_takes_none_back():
    school, home = two_computers()
    school.write(FRUIT, "One")
    home.restore(old := school.backup())
    home = home.reloaded()
    home.write(FRUIT, "Two")
    school.restore(home.backup())
    school.restore(old)
    assert (school.games(), school.tab.editor.draft.options["title"]) == (["Two"], "Two")


@pytest.mark.parametrize("first", [0, 1])
def test_a_game_changed_on_both_computers_is_kept_twice_on_each(first):
    school, home = two_computers()
    school.write([({"label": "a", "shows_label": False, "picture": media("a.png")[1]}, "b"), *FRUIT], "One")
    home.restore(school.backup())
    both = [school, home.reloaded()]
    for teacher, title in zip(both, ("School", "Home"), strict=True):
        teacher.tab.editor.choose("title", title)
        teacher.tab.save()
    one, other = both[first], both[1 - first]
    assert one.restore(other.backup()).doubled
    other.restore(one.backup())
    one.restore(other.backup())
    assert one.games() == other.games() == ["Home", "School"]
    assert all(teacher.device.media[each["key"]] for teacher in both for each in teacher.tab.autosave.index.headings())


def test_a_game_that_storage_refused_arrives_the_next_time():
    school, home = two_computers()
    school.write(FRUIT, "One")
    home.restore(school.backup())
    school.write(PETS, "Two")
    home.device.refuses_text, backup = True, school.backup()
    assert home.restore(backup).has_failed
    home.device.refuses_text = False
    home.restore(backup)
    assert home.games() == ["Two"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Ana", "Eve", "damaged"),
        ('"format":1', '"format":2', "newer"),
        ('"beside":{}', '"beside":1', "damaged"),
        ("}", "", "damaged"),
    ],
)
def test_a_backup_that_is_not_whole_is_refused(old, new, fault):
    teacher = Teacher()
    teacher.give(FRUIT)
    teacher.paste(code("Ana"))
    with pytest.raises(BackupError) as refusal:
        read_backup(teacher.backup().replace(old, new))
    assert refusal.value.fault == fault


@pytest.mark.parametrize("seed", range(12))
def test_edits_pastes_merges_reloads_and_backups_never_change_or_lose_a_mark(seed):
    """The model is each pupil's marks for each week's list, and which of them each computer has been told."""
    chance, teachers, told = random.Random(seed), list(two_computers()), [set(), set()]
    weeks = [[(f"q{week}.{at}", f"a{week}.{at}") for at in range(5)] for week in range(3)]
    made, attempts, pupils = {}, {}, ["Ana", "Ben", "Cy"]
    editions = [[pairs] for pairs in weeks]
    for teacher in teachers:
        for pairs in weeks:
            teacher.give(pairs)
    for step in range(50):
        here, week, action = chance.randrange(2), chance.randrange(3), chance.choice("eppppmrbd")
        teacher = teachers[here]
        if action == "e":
            pairs = [(f"typo {step}", weeks[week][0][1]), *weeks[week][1:]]
            editions[week].append([pair[:: chance.choice([1, -1])] for pair in pairs])
            for each in teachers:
                each.give(editions[week][-1])
        elif action == "p":
            name, wrong, edition = chance.choice(pupils), range(chance.randrange(6)), len(editions[week]) - 1
            attempt = attempts[name, week, edition] = attempts.get((name, week, edition), 0) + 1
            typed = chance.choice([name, name.upper(), "Little " + name])
            new = code(typed, editions[week][-1], wrong, attempt, day=DAY + step)
            made[new] = (step, name, week, attempt, 100 - 20 * len(wrong))
            chat = [new, *chance.sample(list(made), min(2, len(made)))]
            teacher.paste(*chat)
            told[here] |= set(chat)
        elif action == "m":
            name, known = chance.choice(pupils).lower(), teacher.roster.pupils
            if "~" + name in known and "~little " + name in known:
                teacher.kept.edit(edits.merge(*chance.sample([known["~" + name], known["~little " + name]], 2)))
        elif action == "r":
            teachers[here] = teacher.reloaded()
        elif action == "d":
            teacher.tab.autosave.delete(teacher.tab.autosave.key)
        else:
            teacher.restore(teachers[1 - here].backup())
            told[here] |= told[1 - here]
        check(teachers[here], {each: made[each] for each in told[here]})
    teachers[0].restore(teachers[1].backup())
    teachers[1].restore(teachers[0].backup())
    check(teachers[0], made)
    assert (teachers[0].marks(), teachers[0].games()) == (teachers[1].marks(), teachers[1].games())


def check(teacher, model):
    term, seen = teacher.term(), []
    assert len(term.quizzes) == len({week for _, _, week, _, _ in model.values()})
    for quiz in term.quizzes:
        for pupil in filter(quiz.has, term.pupils):
            codes = [row[0] for row in quiz.attempts(pupil)]
            facts = sorted(model[each] for each in codes)
            assert len({(name, week) for _, name, week, _, _ in facts}) == 1
            first = facts[0][4] if facts[0][3] == 1 else NOT_KNOWN
            assert quiz.marks(pupil) == [first, max(fact[4] for fact in facts)]
            seen += codes
    assert sorted(seen) == sorted(model)
