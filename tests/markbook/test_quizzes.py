"""Which column a code stands in, and what its marks and words are."""

import pytest

from game_py.deal import choose_pairs
from game_py.document.deck import pair_keys
from game_py.maker.draft import new_draft
from game_py.maker.markbook_games import hardest_game
from game_py.reporting.codes.code import RIGHT, TAKEN_FOR_MARK, Given, Go, pair_mark
from game_py.reporting.markbook.book import NOT_KNOWN
from tests.maker.fakes import media
from tests.markbook.fakes import DAY, FRUIT, PETS, Teacher, code, go, sides

EDITS = {
    "a typo": [("apple", "der Apfl"), *FRUIT[1:]],
    "swapped": [pair[::-1] for pair in FRUIT],
    "pictures": [({"label": one, "shows_label": True, "emoji": "🍎"}, other) for one, other in FRUIT],
    "reordered": FRUIT[::-1],
    "one more": [*FRUIT, ("fig", "die Feige")],
}


def numbered(unit, count=2):
    return [(f"q{unit}.{at}", f"a{unit}.{at}") for at in range(count)]


@pytest.mark.parametrize("edit", EDITS)
def test_codes_from_before_and_after_an_edit_stand_in_one_column(edit):
    teacher, after = Teacher(), EDITS[edit]
    teacher.give(FRUIT)
    teacher.give(after)
    apple = 3 if edit == "reordered" else 0
    teacher.paste(
        code("Ana", wrong=[0]), code("Ben", after, wrong=[apple], day=DAY + 1), code("Ana", after, day=DAY + 1)
    )
    assert teacher.marks()["Ana"] == [[75, 100]]
    assert [(name, missed, asked) for name, missed, asked, _ in teacher.hardest()] == [
        (" = ".join(side["label"] for side in sides(after)[apple]), 2, 2)
    ]


@pytest.mark.parametrize("next_week", [PETS, FRUIT + PETS])
def test_next_weeks_list_in_the_same_game_is_another_column(next_week):
    teacher = Teacher()
    teacher.give(FRUIT)
    teacher.give(next_week)
    teacher.paste(code("Ana", next_week, day=DAY + 7), code("Ana", wrong=[0]))
    assert teacher.marks() == {"Ana": [[75, 75], [100, 100]]}


def test_another_game_of_much_the_same_words_is_another_column():
    teacher = Teacher()
    teacher.give(FRUIT)
    teacher.give(FRUIT[:3], "Hardest", is_new=True)
    teacher.paste(code("Ana"), code("Ana", FRUIT[:3], day=DAY + 1))
    assert teacher.titles() == ["Fruit", "Hardest"]


@pytest.mark.parametrize(("changed", "columns"), [(1, 1), (4, 2)])
def test_another_game_of_the_same_title_shares_a_column_only_if_it_is_all_but_the_same(changed, columns):
    teacher, before = Teacher(), numbered(1, 12)
    teacher.give(before)
    teacher.give(after := numbered(2, changed) + before[changed:], is_new=True)
    teacher.paste(code("Ana", before), code("Ben", after))
    assert len(teacher.titles()) == columns


def test_a_unit_that_grows_keeps_its_column_and_two_units_that_are_alike_keep_theirs():
    teacher, backwards = Teacher(), [pair[::-1] for pair in PETS]
    teacher.give({"One": FRUIT, "Two": PETS, "Three": backwards}, "Term")
    teacher.give({"One": FRUIT + numbered(1, 9), "Two": PETS, "Three": backwards}, "Term")
    teacher.paste(*(code("Ana", pairs) for pairs in (FRUIT, FRUIT + numbered(1, 9), PETS, backwards)))
    assert teacher.titles() == ["Term · One", "Term · Two", "Term · Three"]


def test_a_code_from_an_unknown_game_is_kept_and_gains_its_words():
    teacher = Teacher()
    teacher.paste("Ana · Obst · " + code("Ana", wrong=[1]))
    assert (teacher.titles(), teacher.marks(), teacher.hardest()) == (["Obst"], {"Ana": [[75, 75]]}, [])
    teacher.give(FRUIT)
    assert (teacher.titles(), teacher.hardest()) == (["Fruit"], [("pear = die Birne", 1, 1, "cherry = die Kirsche")])


def test_a_draft_that_was_never_given_out_here_is_found_and_deleting_it_leaves_its_marks():
    teacher = Teacher()
    teacher.write(FRUIT)
    teacher.write(PETS, "Pets", is_new=True)
    teacher.paste(code("Ana", wrong=[1]))
    for heading in teacher.tab.autosave.index.headings():
        teacher.tab.autosave.delete(heading["key"])
    teacher = teacher.reloaded()
    assert (teacher.games(), teacher.titles(), len(teacher.hardest())) == ([], ["Fruit"], 1)


@pytest.mark.parametrize("was_remembered", [True, False])
@pytest.mark.parametrize(
    ("revised", "order"),
    [
        ([0, 2], [2, 1, 0]),
        ([0, 1], [5, 0, 1]),
        ([0, 1, 2, 3], [0, 1, 9, 2, 3, 4, 5, 6]),
        ([1, 2, 3, 4], [0, 2, 3, 5, 1, 4, 6]),
    ],
)
def test_moving_or_inserting_a_unit_voids_no_revision(revised, order, was_remembered):
    teacher = Teacher()
    if was_remembered:
        teacher.give({f"U{unit}": numbered(unit) for unit in range(7)}, "")
    teacher.give({f"U{unit}": numbered(unit) for unit in order}, "")
    if not was_remembered and len(order) == 7:  # Only one move is looked for among so many.
        teacher.give({f"U{unit}": numbered(unit) for unit in [0, 2, 3, 4, 5, 1, 6]}, "")
    teacher.paste(code("Ana", wrong=[2], revised={unit: numbered(unit) for unit in revised}))
    assert teacher.titles() == [" + ".join(f"U{unit}" for unit in revised)]
    assert teacher.hardest()[0][0] == f"q{revised[1]}.0 = a{revised[1]}.0"


def test_a_later_attempt_tells_of_the_first_or_leaves_it_not_known():
    teacher = Teacher()
    teacher.give(FRUIT)
    teacher.paste(
        code("Ana", attempt=2, first=[0, 1, 2]), code("Ben", attempt=3), code("Cy", wrong=[0], attempt=2, first=[])
    )
    assert teacher.marks() == {"Ana": [[25, 100]], "Ben": [[NOT_KNOWN, 100]], "Cy": [[100, 100]]}
    assert [name for name, *_ in teacher.hardest()] == [" = ".join(pair) for pair in FRUIT[:3]]
    teacher.paste(code("Ben", wrong=[3]))
    term = teacher.term()
    assert (teacher.marks()["Ben"], term.quizzes[0].attempt_count(term.pupils[1])) == ([[75, 100]], 3)


def test_a_drawn_quiz_names_its_words_and_a_wrong_answer_from_another_unit():
    teacher, long = Teacher(), numbered(1, 40)
    teacher.give({"One": long, "Two": PETS})
    answers = go(20, [], 77).answers
    answers[3] = Given(TAKEN_FOR_MARK, pair_mark(pair_keys(sides([("cat", "die katze")]))[0]))
    teacher.paste(code("Ana", long, go=Go(77, answers)), code("Ben", long, go=Go(None, [Given(RIGHT)])))
    missed = long[sorted(choose_pairs(40, 20, 77))[3]]
    assert teacher.hardest() == [(" = ".join(missed), 1, 1, "cat = die Katze")]


def test_a_pupil_has_her_days_and_the_words_that_she_keeps_missing():
    teacher = Teacher()
    teacher.give(FRUIT)
    teacher.paste(code("Ana", wrong=[0, 1]), code("Ana", wrong=[0, 3], attempt=2, first=[0, 1], practice_days=6))
    tally, ana = teacher.tally(), teacher.pupil("Ana")
    assert tally.practice_days == {ana.id: 6}
    assert [(each.word.pair[0]["label"], each.missed) for each in tally.kept_missing(ana)] == [
        ("apple", 2),
        ("plum", 1),
    ]


def test_a_link_without_pictures_shares_its_games_column_and_the_hardest_game_has_them_again():
    teacher, picture = Teacher(), media("apple.png")[1]
    shown = [({"label": "apple", "shows_label": False, "picture": picture}, "der Apfel"), *FRUIT[1:]]
    teacher.give(shown)
    teacher.give(PETS, "Pets", is_new=True)
    teacher.paste(code("Ana", shown, wrong=[0]), code("Ben", FRUIT[1:]), code("Ben", PETS, wrong=[1], day=DAY + 1))
    assert teacher.titles() == ["Fruit", "Pets"]
    assert "base64" not in "".join(teacher.device.media["linnet:markbook"].values())
    made = []
    hardest_game(teacher.tally().for_a_game(), new_draft("en"), "Hardest", teacher.tab, made.append)
    assert (made[0].pairs(), made[0].options["title"]) == (sides([shown[0], PETS[1]]), "Hardest")
    for heading in teacher.tab.autosave.index.headings():
        teacher.tab.autosave.delete(heading["key"])
    hardest_game(teacher.tally().for_a_game(), new_draft("en"), "Hardest", teacher.tab, made.append)
    assert made[1].pairs() == sides([FRUIT[0], PETS[1]])
