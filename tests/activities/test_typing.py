"""Typed answers: what a fair teacher accepts, and the field's part in the quiz."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.activities.marking import Marker
from game_py.cards.senses import Senses
from game_py.cards.sides import side_of
from game_py.deal import Deck
from game_py.document.deck import stored_deck
from tests.activities.fakes import pupil, quiz
from tests.activities.test_choices import SYNONYMS
from tests.game.fakes import sides_of

RIGHT, NEARLY, WRONG = "right", "nearly", "wrong"


def verdict(pairs, typed, language="", side=0):
    stored = stored_deck(sides_of(pairs))
    marker = Marker(Senses(Deck(stored), lambda face: side_of(stored, face)), [language] * 2 if language else [], ".")
    marked = marker.mark(0, side, typed)
    return RIGHT if marked.is_right else NEARLY if marked.is_nearly else WRONG


@pytest.mark.parametrize(
    ("card", "right", "nearly", "wrong"),
    [
        (
            "l'oncle (m)",
            "l'oncle|L’ONCLE|l' oncle.|l'oncle (m)|l'oncle m",
            "oncle|un oncle|l'oncl|l'onlce",
            "m|la tante",
        ),
        (
            "le cousin / la cousine",
            "le cousin|la cousine|la cousine / le cousin",
            "cousin|la cousin",
            "le|le cousin, le chat",
        ),
        ("aîné(e)", "aîné|aînée|aîné(e)|AÎNÉ|ai\u0302ne\u0301", "aine|ainée|aîne", "e|cadet"),
        ("to run; to race", "run|to race|Race!|run, race|to run; to race", "ran|to rase", "to|walk|run, walk"),
        ("the dog", "dog|a dog|The Dog", "dig", "the|cat"),
        ("Straße", "straße|STRASSE|Strasse", "Strase", "Weg"),
        ("der Hund", "der hund|derHund", "Hund|die Hund|den Hund", "der|die Katze"),
        ("İstanbul", "istanbul|İSTANBUL", "ıstanbul", "Ankara"),
        ("Irmak", "ırmak|IRMAK", "ırmk", "nehir"),
        ("猫（ねこ）", "猫|ねこ|猫(ねこ)", "", "犬|いぬ"),
        ("コーヒー", "ｺｰﾋｰ|コーヒー。", "コーヒ|コービー", "おちゃ"),
        ("كِتَابٌ", "كتاب|كِتَاب|كتـاب", "كتب|الكتاب", "قلم"),
        ("أسد", "أَسَد", "اسد", "نمر"),
        ("молоко́", "молоко|Молоко", "малоко", "вода"),
        ("ёлка", "елка", "", "дуб"),
        ("la sœur", "la soeur", "soeur", "le frère"),
        ("1/2", "0,5|0.5|.5|2/4|50%|½|0.5.", "", "1/3|0.6|12|half"),
        ("1,000", "1000|1,000", "", "1001|100|1"),
        ("-3", "−3|-3", "", "3"),
        ("1066", "1066", "", "1067|1606"),
        ("¿Cómo estás?", "cómo estás|Cómo estás ?", "como estas", "cómo"),
        ("Hello, how are you?", "hello how are you", "helo how are you", "hello|how are you"),
        ("ice-cream", "ice cream|icecream", "ice creem", "ice"),
        ("le/la dentiste", "le dentiste|la dentiste", "dentiste", "le"),
        ("alto/a", "alto|alta|alto/a", "alte", "a"),
        ("heureux, -euse", "heureux|heureuse", "heureus", "euse"),
        ("acteur/-trice", "acteur|actrice", "", "trice"),
        ("ne … pas", "ne pas|ne...pas", "", "ne"),
        ("km/h", "km/h|KM/H", "kmh", "km|h"),
        ("f(x)", "f(x)", "", "f|fx"),
        ("2(x + 1)", "2(x+1)", "", "2"),
        ("big, large", "big|large|large, big", "larg", "small"),
        ("go", "go|to go", "", "do|got"),
    ],
)
def test_what_a_fair_teacher_accepts(card, right, nearly, wrong):
    expected = {
        typed: mark
        for mark, texts in [(RIGHT, right), (NEARLY, nearly), (WRONG, wrong)]
        for typed in texts.split("|")
        if typed
    }
    assert {typed: verdict([("?", card), ("x", "y")], typed) for typed in expected} == expected


@pytest.mark.parametrize(
    ("pairs", "language", "typed", "expected"),
    [
        ([("house", "a casa"), ("dog", "o cão")], "", "casa", NEARLY),
        ([("house", "a casa"), ("x", "y")], "pt", "casa", NEARLY),
        ([("maison", "a house"), ("chien", "the dog")], "", "house", RIGHT),
        ([("maison", "a house"), ("x", "y")], "en-GB", "house", RIGHT),
        ([("tea", "the vert"), ("x", "y")], "fr", "vert", NEARLY),
        ([("river", "Irmak"), ("x", "y")], "tr", "irmak", NEARLY),
        ([("river", "Irmak"), ("x", "y")], "tr", "ırmak", RIGHT),
        ([("island", "Insel"), ("x", "y")], "de", "ınsel", NEARLY),
        ([("you", "Sie"), ("she", "sie")], "", "sie", WRONG),
        ([("you", "Sie"), ("she", "sie")], "", "SIE", WRONG),
        ([("you", "Sie"), ("she", "sie")], "", "Sie", RIGHT),
        ([("Sie", "you"), ("sie", "she")], "", "she", WRONG),
        ([("a", "A"), ("b", "B")], "", "a", WRONG),
        ([("where", "où"), ("or", "ou")], "", "ou", WRONG),
        ([("fish", "poisson"), ("venom", "poison")], "", "poison", WRONG),
        ([("sizes", "Maße"), ("mass", "Masse")], "", "Masse", WRONG),
        ([("wrote", "كَتَبَ"), ("books", "كُتُب")], "", "كتب", RIGHT),
        ([("wrote", "كَتَبَ"), ("books", "كُتُب")], "", "كُتُب", WRONG),
        ([("hi", "salut"), ("hi", "bonjour")], "", "Bonjour", RIGHT),
        ([("large", "vaste"), ("big, large", "grand")], "", "grand", RIGHT),
        ([("bank (river)", "la rive"), ("bank (money)", "la banque")], "", "la banque", WRONG),
        ([("50%", "1/2"), ("x", "y")], "", "50%", WRONG),
        (SYNONYMS, "", "large", RIGHT),
        (SYNONYMS, "", "big, large", RIGHT),
    ],
)
def test_what_depends_on_the_rest_of_the_deck(pairs, language, typed, expected):
    assert verdict(pairs, typed, language) == expected


@given(st.text(min_size=1, max_size=40).filter(str.strip), st.text(min_size=1, max_size=12).filter(str.strip))
def test_a_cards_own_text_is_always_right_and_nothing_typed_is_an_error(card, typed):
    pairs = [("question", card), ("x", "y")]
    assert (verdict(pairs, card), verdict(pairs, typed) in (RIGHT, NEARLY, WRONG)) == (RIGHT, True)


WORDS = [("window", "la fenêtre"), ("boy", "le garçon")]


def typing(pairs=WORDS, **options):
    return quiz(pairs, answers="type", **options)


def test_a_typed_quiz_says_so_and_keeps_the_field_in_focus():
    game = typing(deck_languages="en,fr")
    assert (game.texts["status"], game.cards) == ("Type what goes with it.", [])
    assert game.screen.attributes["answer"] == {"lang": "fr", "dir": "ltr"}
    assert [key[2] for key in game.screen.lists["letters"]] == ["ç", "ê"]
    game.type("  ")
    game.answer(True)
    assert (game.screen.focused, game.screen.fields["answer"], game.screen.lists["correction"]) == ("answer", "", [])
    game.give(False)
    assert game.screen.focused == "answer"
    game.press("check")
    game.finish()
    assert (game.texts["review"], game.wins[0]["answers"], game.wins[0]["score"]) == (
        "Your mark, typed: 50%.",
        "type",
        50,
    )


def test_nearly_gets_one_more_try_without_the_answer_and_a_reload_gives_no_third():
    game = typing()
    slip = game.partner_of(game.asked)[3:]
    game.type(slip)
    assert (game.screen.spoken[-1], game.screen.lists["correction"]) == ("Nearly. Try once more.", [])
    game = game.reload()
    game.type(slip)
    assert game.screen.attributes["asking"]["data-answer"] == "wrong"
    game.press("next")
    game.type(game.partner_of(game.asked)[3:])
    game.finish()
    assert (game.wins[0]["score"], [answer.typed for answer in game.game.result.answers if not answer.right]) == (
        50,
        [slip],
    )


@pytest.mark.parametrize(
    ("card", "typed", "marks"),
    [
        ("la fenêtre", "la fanatre", [["ana"], ["enê"]]),
        ("Sie", "sie", [["s"], ["S"]]),
        ("abcdef", "abcd", [[], ["ef"]]),
    ],
)
def test_after_a_miss_the_difference_is_marked(card, typed, marks):
    game = typing([("q", card), ("r", "sie")])
    while game.asked != "q":
        game.answer(True)
    game.type(typed)
    assert [
        [part[2] for part in tree[2:] if isinstance(part, list)] for tree in game.screen.lists["correction"]
    ] == marks


def test_not_knowing_shows_the_answer_and_the_field_follows_its_direction():
    game = typing([("dog", "כלב"), ("cat", "חתול")])
    game.press("pass")
    assert (game.screen.lists["correction"][0][2], game.screen.attributes["answer"]["dir"]) == (
        game.partner_of(game.asked),
        "rtl",
    )


def test_another_cards_answer_is_named_as_the_wrong_choice():
    game = typing()
    other = 1 - [question for question, _ in WORDS].index(game.asked)
    game.type(WORDS[other][1])
    game.press("next")
    game.finish()
    assert [answer.taken_for for answer in game.game.result.answers if not answer.right] == [other]


@pytest.mark.parametrize(
    ("pair", "options", "is_typed"),
    [
        (("q", "x" * 40), {}, True),
        (("q", "x" * 41), {}, False),
        (("q", "🐶"), {}, False),
        (("dog", "🐶 ⟨dog⟩"), {}, False),
        (("🐶 ⟨dog⟩", "dog"), {}, True),
        (("same", "same"), {}, False),
        (("q", "3/4"), {"fractions": True}, True),
        (("q", "$x^2$"), {"math": True}, False),
    ],
)
def test_which_answers_can_be_typed(pair, options, is_typed):
    game = typing([pair, ("r", "y" * 41)], **options)
    typed = [game.is_typing]
    game.answer(True)
    typed.append(game.is_typing)
    game.finish()
    assert (sorted(typed), game.wins[0]["answers"]) == ([False, is_typed], "type" if is_typed else "choose")


@pytest.mark.parametrize(("hand_in", "types_the_quiz"), [(False, True), (True, False)])
def test_a_pupil_may_type_for_her_own_practice(hand_in, types_the_quiz):
    game = quiz(hand_in=hand_in)
    game.sheet.open()
    game.choose("answers", "type")
    game.sheet.close()
    assert (game.is_typing, game.screen.settings["answers"]) == (types_the_quiz, "type")
    game.finish()
    assert game.later(9, "#activity=practise").is_typing


def test_practise_offers_choices_for_what_is_new_or_was_just_missed():
    game = pupil(3, "#activity=practise", answers="type")
    assert not game.is_typing
    game.finish(["q0"])
    game, ways = game.later(9), []
    while not game.has_ended:
        ways.append((game.asked, game.is_typing))
        game.answer(ways != [("q0", False), ("q1", True)])
    assert ways == [("q0", False), ("q1", True), ("q2", True), ("q1", False)]
