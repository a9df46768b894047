"""What a packaged game tells its LMS, among fakes."""

import json
import random
import re

import pytest

from game_py.reporting.gradebook.lms import timespan
from game_py.reporting.gradebook.record import COMMIT_DELAY_MS, SCORE, STATUS, SUSPENDED
from linnet_cli.sources.languages import read_language
from tests.classroom.fakes import FakeLms, Moodle, Visit
from tests.game.fakes import numbered_pairs

WORDS = read_language("en")["words"]["gradebook"]
UNRECORDED = WORDS["grade_unrecorded"]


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


@pytest.mark.parametrize("refused", ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", SCORE, STATUS])
def test_a_refusal_is_told_to_the_pupil(refused):
    visit = Visit(FakeLms(refusing=(refused,)))
    visit.win()
    assert (visit.texts["grade"], visit.texts["receipt"]) == ("Score: 100%.", UNRECORDED)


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
    assert (visit.lms.standing, visit.texts["receipt"]) == (("incomplete", None), UNRECORDED)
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
    assert Visit(FakeLms(refusing=("LMSInitialize",))).notices == [WORDS["grade_no_lms"]]
