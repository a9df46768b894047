"""What a packaged game tells its LMS, among fakes."""

import json
import random
import re

import pytest

from game_py.reporting.gradebook.lms import timespan
from game_py.reporting.gradebook.record import COMMIT_DELAY_MS, SCORE, STATUS, SUSPENDED
from linnet_cli.sources.languages import read_language
from tests.activities.fakes import PETS, SKY
from tests.classroom.fakes import FakeLms, Moodle, Visit
from tests.game.fakes import FakeStorage, numbered_pairs
from tests.paths import FIXTURES

WORDS = read_language("en")["words"]["gradebook"]
WAITING, HELD = WORDS["grade_waiting"], WORDS["grade_held"]


def test_a_visit_is_incomplete_at_once_and_completed_by_a_win():
    visit = Visit()
    assert visit.lms.standing == ("incomplete", None)
    visit.wait(3_725_000)
    visit.win()
    assert visit.lms.standing == ("completed", "100")
    assert visit.lms.kept["cmi.core.session_time"] == "01:02:05"
    assert visit.texts["grade-live"] == "Score: 100%. Your result was recorded."
    visit.game.restart()
    assert visit.texts["grade"] == visit.texts["grade-live"] == ""
    visit.leave()


def test_leaving_without_a_win_completes_nothing():
    assert Visit(FakeLms({SCORE: "0"}), pass_mark=0).leave().standing[0] == "incomplete"


@pytest.mark.parametrize(
    ("pass_mark", "status", "verdict"),
    [(0, "passed", "You have passed."), (67, "passed", "You have passed."), (68, "failed", "You need 68% to pass.")],
)
def test_the_pass_mark_is_the_least_that_passes(pass_mark, status, verdict):
    visit = Visit(pass_mark=pass_mark, hide="review")
    visit.win_slipping_on(2)
    assert visit.lms.standing == (status, "67")
    assert visit.texts["grade"] == f"Score: 67%. {verdict}"


def test_a_standing_only_improves_within_a_visit_and_between_visits():
    lms, standings = FakeLms(), []
    for games in [[3], [4, 1, 2], [5], []]:
        visit = Visit(lms, pass_mark=80)
        for slips in games:
            visit.win_slipping_on(slips)
            standings.append(lms.standing)
            visit.game.restart()
        lms = visit.leave()
    assert [*standings, lms.standing] == [("failed", "50")] * 2 + [("passed", "83")] * 4
    assert len(lms.reported("id")) == 5 * 6


@pytest.mark.parametrize("suspended", ["", "{", "[]", '{"format":1,"best":"x","shelves":4}', '{"format":1,"best":900}'])
def test_the_lms_own_score_and_pass_stand_when_the_saved_data_is_lost(suspended):
    visit = Visit(FakeLms({STATUS: "passed", SCORE: "90.00", SUSPENDED: suspended}), pass_mark=95)
    visit.win_slipping_on(3)
    assert visit.lms.standing == ("passed", "90")
    assert visit.texts["grade"] == "Score: 50%. Your best: 90%. You have passed."


def test_clearing_best_runs_leaves_the_score():
    visit = Visit()
    visit.win()
    visit.play.records.clear_bests()
    assert json.loads(visit.leave().kept[SUSPENDED])["best"] == 100


def test_each_pair_is_one_interaction_and_only_a_slip_is_wrong():
    visit = Visit(deck=numbered_pairs(40))
    places = sorted({card.pair for card in visit.table.cards})
    slipped = visit.table.cards[visit.pairs[0][0]].pair
    visit.win_slipping_on(1)
    assert visit.lms.reported("id") == [f"pair-{place + 1}_q{place}_a{place}" for place in places]
    assert visit.lms.reported("result") == ["wrong" if place == slipped else "correct" for place in places]


def test_interactions_name_their_pairs_in_any_script():
    pairs = [("Żółć", "Straße"), ("犬", "собака"), ("two\nlines", "7 × 8"), ("same", "same"), ("🐘" * 400, "x" * 900)]
    visit = Visit(deck=[*pairs, ("y", "z" * 900)])
    visit.win()
    assert visit.lms.reported("id")[:4] == ["pair-1_zolc_strasse", "pair-2", "pair-3_two-lines_7-x-8", "pair-4_same"]
    responses = visit.lms.reported("student_response")
    assert responses[:4] == ["Żółć = Straße", "犬 = собака", "two lines = 7 × 8", "same"]
    assert [re.sub("(.)\\1+", "\\1", each) for each in responses[4:]] == ["🐘… = x…", "y = z…"]
    assert all(200 < len(each.encode("utf-16-le")) // 2 <= 255 for each in responses[4:])
    visit.leave()


def test_a_game_in_progress_is_committed_soon_and_resumes_in_any_frame():
    visit = Visit(frame="/0")
    visit.match(2)
    assert [call[0] for call in visit.lms.calls].count("LMSCommit") == 1
    visit.wait(COMMIT_DELAY_MS)
    assert Visit(FakeLms(visit.lms.kept), frame="/3/1").table.turned == visit.table.turned != []


def test_a_hidden_page_commits_and_one_kept_for_the_back_button_goes_on():
    visit = Visit()
    visit.match()
    visit.game.pause("hidden", True)
    assert Visit(FakeLms(visit.lms.kept)).table.moves == 1
    visit.game.pause("hidden", False)
    visit.win()
    assert visit.leave().standing == ("completed", "100")


def test_a_replaced_package_keeps_the_score_but_not_the_old_board():
    visit = Visit()
    visit.win()
    visit.game.restart()
    visit.match()
    later = Visit(visit.leave(), deck=numbered_pairs(6, backs=1))
    assert (later.table.turned, later.lms.standing) == ([], ("completed", "100"))


def test_a_game_too_long_to_save_still_scores():
    visit, chance = Visit(), random.Random(1)
    for _ in range(1200):
        visit.tap(*[pair[0] for pair in chance.sample(visit.pairs, 2)])
        visit.play.tap_felt()
    assert visit.table.moves > 900
    visit.wait(1000)
    visit.play.tap_felt()
    visit.win()
    assert visit.leave().standing == ("completed", "0")


def test_a_link_cannot_bring_a_second_player():
    assert Visit(fragment="#seed=3&mode=two").table.solo


@pytest.mark.parametrize(
    ("refused", "saved", "unsaved"),
    [
        *[(refused, HELD, "grade_unrecorded") for refused in ("LMSInitialize", "LMSGetValue", STATUS)],
        *[(refused, WAITING, "grade_retrying") for refused in ("LMSSetValue", "LMSCommit", SCORE)],
    ],
)
def test_a_refusal_is_told_to_the_pupil_in_one_true_sentence(refused, saved, unsaved):
    for full, receipt in [(False, saved), (True, WORDS[unsaved])]:
        visit = Visit(FakeLms(refusing=(refused,)), tab=FakeStorage(full=full), device=FakeStorage(full=full))
        visit.notices.clear()
        visit.win()
        assert (visit.texts["grade"], visit.texts["receipt"], visit.notices) == ("Score: 100%.", receipt, [])


def test_a_standing_that_cannot_be_read_is_not_overwritten():
    visit = Visit(FakeLms({STATUS: "passed", SCORE: "100"}, refusing=("LMSGetValue",)))
    visit.win_slipping_on(3)
    assert visit.leave().standing == ("passed", "100")


def test_an_lms_without_interactions_still_records():
    visit = Visit(FakeLms(refusing=("cmi.interactions",)))
    visit.win()
    assert (visit.lms.standing, visit.texts["receipt"]) == (("completed", "100"), "Your result was recorded.")


def test_a_result_that_was_refused_is_sent_again():
    visit = Visit(FakeLms(refusing=("LMSCommit",)))
    visit.win()
    visit.lms.refusing = ()
    visit.game.pause("hidden", True)
    assert (visit.lms.standing, visit.texts["receipt"]) == (("completed", "100"), "Your result was recorded.")


def test_a_visit_without_credit_says_so():
    visit = Visit(FakeLms({"cmi.core.credit": "no-credit"}))
    visit.win()
    assert visit.texts["receipt"] == "This visit is for practice, and may not count."


def test_a_timespan_has_room_for_days():
    assert [timespan(ms) for ms in (999, 360_000_000)] == ["00:00:00", "100:00:00"]


def test_a_grade_that_moodle_lost_is_sent_again_by_itself():
    visit = Visit(Moodle())
    visit.lms.is_down = True
    visit.win_slipping_on(1)
    visit.wait(120_000)
    assert (visit.lms.standing, visit.texts["receipt"]) == (("incomplete", None), WAITING)
    visit.lms.is_down = False
    visit.wait(60_000)
    assert (visit.lms.standing, visit.texts["receipt"]) == (("completed", "83"), "Your result was recorded.")
    assert visit.lms.reported("result").count("correct") == 5


@pytest.mark.parametrize(("pupil", "standing"), [("pupil7", ("completed", "100")), ("pupil8", ("incomplete", None))])
def test_a_grade_that_never_arrived_is_repaired_at_that_pupils_next_visit(pupil, standing):
    visit = Visit(Moodle())
    visit.lms.is_down = True
    visit.win()
    visit.record.close()
    assert Visit(Moodle(visit.lms.kept | {"cmi.core.student_id": pupil}), device=visit.device).lms.standing == standing


def test_a_visit_without_credit_changes_neither_score_nor_status():
    visit = Visit(FakeLms({"cmi.core.credit": "no-credit", STATUS: "failed", SCORE: "40"}), pass_mark=50)
    visit.win()
    assert visit.leave().standing == ("failed", "40")


def test_a_missing_lms_is_told_at_the_start():
    for full, notice in [(False, "grade_no_lms_yet"), (True, "grade_no_lms")]:
        assert Visit(FakeLms(refusing=("LMSInitialize",)), tab=FakeStorage(full=full)).notices == [WORDS[notice]]


def unit(
    number, lms, earlier=None, pets=PETS, titles=("Pets", "Sky"), path="/7/mod_scorm/content/1/index.html", **options
):
    units = [{"title": titles[0], "pairs": pets, "id": "Pets"}, {"title": titles[1], "pairs": SKY}]
    world = {"device": earlier.device, "tab": earlier.tab} if earlier else {}
    return Visit(
        lms,
        address=f"{path}?unit={number}",
        units=units,
        activities="look,quiz",
        fragment="#activity=quiz",
        **{**world, **options},
    )


def test_an_item_is_its_own_unit_and_only_its_whole_quiz_is_graded():
    visit = unit(2, FakeLms(), answers="type")
    visit.game.follow_address("#unit=1&activity=quiz")
    visit.give(False)
    visit.press("next", "restart", "restart")
    assert sorted(visit.finish()) == sorted(dict(SKY))
    assert (visit.lms.standing, visit.texts["grade"], visit.screen.is_shown("tab-contents")) == (
        ("completed", "75"),
        "Score, typed: 75%.",
        False,
    )
    assert all(each.endswith("_typed") for each in visit.lms.reported("id"))
    visit.press("missed")
    visit.finish()
    assert (visit.lms.standing[1], visit.texts["receipt"], len(visit.lms.reported("id"))) == (
        "75",
        "This round is not graded.",
        4,
    )


def test_an_ending_that_is_shown_again_is_not_reported_again():
    visit = unit(1, FakeLms())
    wrong = next(label for label in visit.cards if label != visit.partner_of(visit.asked))
    missed = visit.answer(False)[0]
    visit.finish()
    again = unit(1, visit.leave())
    assert (again.texts["grade"], len(again.lms.reported("id"))) == ("Score: 75%.", 4)
    assert f"{missed} = {wrong}" in again.lms.reported("student_response")


@pytest.mark.parametrize("leave", [lambda visit: visit.press("tab-look"), Visit.leave])
def test_a_last_answer_is_sent_though_the_pupil_leaves_at_once(leave):
    visit = unit(1, FakeLms())
    visit.answer(True, True, True)
    visit.game.tap(visit.cards.index(visit.partner_of(visit.asked)))
    leave(visit)
    assert visit.lms.standing == ("completed", "100")


def test_a_result_earned_while_moodle_does_not_answer_is_held_named_and_sent_later_even_after_an_edit():
    first = unit(1, moodle := Moodle())
    first.finish(["Dog", "cat"])
    first.leave()
    back = unit(1, moodle, first)
    back.finish()
    assert (moodle.standing, back.texts["receipt"]) == (("completed", "50"), HELD)
    assert unit(2, Moodle(), first).notices == [
        "Your result has not been sent yet for the unit Pets. Open that unit to send it."
    ]
    for stranger in (
        unit(1, Moodle({"cmi.core.student_id": "pupil8"}), first),
        unit(1, Moodle(), first, path="/8/index.html"),
    ):
        assert (stranger.lms.standing, stranger.notices) == (("incomplete", None), [])
    edited = {
        "pets": [("hound", "der Hund"), *PETS[1:]],
        "titles": ("Animals", "Sky"),
        "path": "/7/mod_scorm/content/2/index.html",
    }
    later = unit(1, Moodle(moodle.kept), first, **edited)
    assert (later.lms.standing, later.notices, len(later.lms.reported("id"))) == (
        ("completed", "100"),
        [WORDS["grade_sent"]],
        8,
    )
    assert unit(2, Moodle(), first).notices == []


@pytest.mark.parametrize(("same_tab", "score"), [(True, "100"), (False, None)])
def test_a_result_of_nobody_known_goes_only_to_the_next_pupil_in_that_tab(same_tab, score):
    visit = Visit(FakeLms(refusing=("LMSInitialize",)))
    visit.win()
    assert Visit(Moodle(), device=visit.device, tab=visit.tab if same_tab else None).lms.standing[1] == score


def test_another_game_at_the_same_address_does_not_take_a_held_result():
    visit = Visit(Moodle())
    visit.lms.is_down = True
    visit.win()
    assert Visit(Moodle(), device=visit.device, deck=SKY).lms.standing == ("incomplete", None)


def test_what_1_2_held_and_suspended_opens():
    stored = json.loads((FIXTURES / "gradebook-1.2.0.json").read_text(encoding="utf-8"))
    visit = unit(1, Moodle({SUSPENDED: stored["suspended"]}), device=FakeStorage(stored["device"]))
    assert (visit.lms.standing, len(visit.lms.reported("id")), list(visit.device.items)[1:]) == (
        ("completed", "75"),
        4,
        [],
    )
    assert (visit.texts["known"], visit.texts["left"]) == ("0 of 4 known, 4 learning", "3 pairs left")


def test_clearing_progress_clears_the_lms_copy_of_a_quiz_but_not_its_score():
    visit = unit(1, FakeLms())
    visit.finish()
    visit.press("again")
    visit.answer(True)
    visit.press("forget-yes")
    again = unit(1, visit.leave())
    assert (again.texts["known"], again.texts["left"], again.lms.standing[1]) == ("0 of 4 known", "4 pairs left", "100")
