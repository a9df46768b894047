"""Class lists, whose each code is, and what a teacher changes."""

import pytest

from game_py.reporting.markbook import edits
from game_py.reporting.markbook.pupil_names import listed_names
from tests.markbook.fakes import DAY, PETS, Teacher, code

LISTED = ["Müller, Zoë", "Lee, Sam", "Ray, Sam", "O'Neil-Day, Pat", "王 小明"]


def with_marks(teacher, class_id=""):
    return {name: marks for name, marks in teacher.marks(class_id).items() if any(marks)}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lee, Sam\r\n\r\nRay, Ana\r\n", ["Lee, Sam", "Ray, Ana"]),
        ("Lee, Sam", ["Lee, Sam"]),
        ("1. Sam Lee\n2) Ana Ray\n- Cy", ["Sam Lee", "Ana Ray", "Cy"]),
        ("Sam Lee, Ana Ray", ["Sam Lee", "Ana Ray"]),
        ("Lee, Sam; Ray, Ana", ["Lee, Sam", "Ray, Ana"]),
        ("No\tGender\tSurname\tFirst name\n1\tM\tLee\tSam\n2\tF\tRay\tAna", ["Lee Sam", "Ray Ana"]),
        ('"Lee, Sam",7B,sam@example.org\n"Ray, Ana",7B,Blue', ["Lee, Sam", "Ray, Ana"]),
        ("Name\nSam\nSam", ["Sam", "Sam"]),
        ("Pupils\nExported; 2026\n\nSurname,Forename,Form\nLee,Sam,Blue", ["Lee, Sam"]),
        ("Adi\nNoam", ["Adi", "Noam"]),
        ("Surname,Forename,Form", []),
        (" \n", []),
    ],
)
def test_a_list_is_read_as_it_comes(text, names):
    assert listed_names(text) == names


@pytest.mark.parametrize(
    ("typed", "pupil"),
    [
        *[(typed, 0) for typed in ("zoe", "Zoe Muller", "MÜLLER", "Zoë M.", "Z Müller", "Zoë Müller 7B", "Zoë 🙂")],
        *[("Sam L", 1), ("ray sam", 2), ("Pat ONeil Day", 3), ("王小明", 4), ("SamLee", 1)],
        *[(typed, None) for typed in ("Sam", "Z", "Z M", "Zoë K", "Zoey", "Sam Jones")],
    ],
)
def test_a_name_that_plainly_fits_one_pupil_is_hers_and_any_other_is_asked_about(typed, pupil):
    teacher = Teacher()
    teacher.list_class("7B", *LISTED)
    teacher.paste(code(typed))
    assert list(with_marks(teacher)) == [typed if pupil is None else LISTED[pupil]]
    assert len(teacher.roster.questions) == (pupil is None)


@pytest.mark.parametrize(("answer", "owner"), [("Ray, Sam", "Ray, Sam"), ("", "Sam")])
def test_an_answer_is_remembered(answer, owner):
    teacher = Teacher()
    teacher.list_class("7B", *LISTED)
    teacher.paste(code("Sam"))
    teacher.answer(answer)
    teacher = teacher.reloaded()
    teacher.paste(code("sam", PETS, day=DAY + 7))
    assert ([name.title() for name in with_marks(teacher)], teacher.roster.questions) == ([owner], {})


def test_a_name_in_two_classes_is_asked_about_once_for_each():
    teacher = Teacher()
    teacher.list_class("7A", "Sam Lee", "Ana Roe")
    teacher.list_class("8B", "Sam Ray", "Ben Poe")
    for friend, sam in (("Ana", "Sam Lee"), ("Ben", "Sam Ray")):
        teacher.paste(code(friend), code("Sam"))
        teacher.answer(sam)
    teacher.paste(code("Ben", PETS, day=DAY + 7), code("Sam", PETS, day=DAY + 7))
    assert (teacher.marks()["Sam Lee"][1], teacher.marks()["Sam Ray"][1]) == ([], [100, 100])
    assert not teacher.roster.questions
    teacher.paste(code("Sam", PETS, day=DAY + 8))
    assert len(teacher.roster.questions) == 1


def test_one_who_was_on_no_list_is_asked_about_no_more_and_brings_her_marks_when_she_joins():
    teacher = Teacher()
    teacher.list_class("7A", "Sam Lee", "Ana Roe")
    teacher.list_class("8B", "Sam Ray")
    for name in ("Sam", "Eve"):
        teacher.paste(code("Ana"), code(name))
        teacher.answer("")
    assert not teacher.roster.questions
    teacher.list_class("7A", "Sam Lee", "Ana Roe", "Eve Fox")
    assert list(with_marks(teacher)) == ["Ana Roe", "Eve Fox", "Sam"]


def test_a_new_namesake_takes_no_marks_and_the_missing_are_of_the_classes_that_took_it():
    teacher = Teacher()
    teacher.list_class("8B", "Cy Poe")
    teacher.list_class("7A", "Sam Lee", "Ana Roe")
    teacher.paste(code("Sam"))
    teacher.list_class("7a", "Lee, Sam", "Sam Ray", "Ben Fox")
    term = teacher.term()
    assert (with_marks(teacher), teacher.roster.questions) == ({"Lee, Sam": [[100, 100]]}, {})
    assert [pupil.name for pupil in term.missing(term.quizzes[0])] == ["Ben Fox", "Sam Ray"]


@pytest.mark.parametrize(("typed", "mended"), [("Tmo", "Tom"), ("Ana", "Ana Roe"), ("Jon", "John"), ("Bem", "Ben")])
def test_a_code_given_again_under_a_mended_name_is_no_second_pupil(typed, mended):
    teacher = Teacher()
    teacher.paste(code(typed, wrong=[1], sitting=9))
    teacher.paste(code(mended, wrong=[1], sitting=9))
    assert teacher.marks() == {mended: [[75, 75]]}
    teacher.kept.edit(edits.remove_pupil(teacher.kept.book, teacher.roster, teacher.pupil(mended)))
    assert teacher.marks() == {}


@pytest.mark.parametrize(
    ("names", "is_listed"), [(["Ana", "Ben"], False), (["Kid 1", "Kid 2"], False), (["Ana", "Anna"], True)]
)
def test_two_pupils_whose_sittings_agree_by_chance_both_count(names, is_listed):
    teacher = Teacher()
    if is_listed:
        teacher.list_class("7B", *names)
    teacher.paste(*(code(name, sitting=9) for name in names))
    assert (list(with_marks(teacher)), len(teacher.roster.shared_sittings)) == (names, 1)


def test_each_edit_lasts_through_the_same_paste_and_can_be_undone():
    teacher, chat = (
        Teacher(),
        [code("Ana", wrong=[0]), code("Annie", attempt=2), code("Ben"), code("Cy", PETS, day=DAY + 1)],
    )
    teacher.paste(*chat)
    book, pupil, states = teacher.kept.book, teacher.pupil, []
    steps = [
        (lambda: edits.merge(pupil("Annie"), pupil("Ana")), "Ana", [[75, 100], []]),
        (lambda: edits.rename(pupil("Ana"), "Ana Roe"), "Ana Roe", [[75, 100], []]),
        (lambda: edits.move(pupil("Cy").rows, pupil("Ben").id), "Ben", [[100, 100], [100, 100]]),
        (lambda: edits.type_mark(teacher.term().quizzes[1], pupil("Ana Roe"), 40), "Ana Roe", [[75, 100], [40, 40]]),
        (lambda: edits.add_paper("1", "Spelling", DAY + 2, ""), "Ben", [[100, 100], [100, 100], []]),
        (lambda: edits.type_mark(teacher.term().quizzes[2], pupil("Ben"), 0), "Ben", [[100, 100], [100, 100], [0, 0]]),
        (lambda: edits.remove_quiz(book, teacher.term(), teacher.term().quizzes[1]), "Ben", [[100, 100], [0, 0]]),
        (lambda: edits.remove_pupil(book, teacher.roster, pupil("Ben")), "Ben", None),
    ]
    for changes, name, marks in steps:
        states.append(teacher.marks())
        teacher.kept.edit(changes())
        assert (teacher.paste(*chat), teacher.marks().get(name)) == (0, marks)
    while teacher.kept.can_undo():
        teacher.kept.undo()
        assert teacher.marks() == Teacher(teacher.device).marks() == states.pop()


def test_marks_outlast_their_class_list():
    teacher = Teacher()
    class_id = teacher.list_class("7B", "Ana Roe", "Ben Fox")
    teacher.paste(code("Ana"))
    teacher.kept.edit(edits.type_mark(teacher.term().quizzes[0], teacher.pupil("Ben Fox"), 50))
    teacher.kept.edit(edits.remove_class(class_id))
    assert teacher.marks() == {"Ana": [[100, 100]], "Ben Fox": [[50, 50]]}


def test_a_typed_mark_is_a_percentage_or_is_refused():
    typed = ["85", " 85 %", "17/20", "8,5 / 10", "0", "١٧/٢٠", "８５", "101", "21/20", "1/0", "-5", "B+", ""]
    assert [edits.typed_mark(text) for text in typed] == [85, 85, 85, 85, 0, 85, 85] + [None] * 6
