"""What the sheet shows in each mode."""

import pytest

from tests.game.fakes import parlour

TALLY = ("Tally", "Clear tally", "Clear this mode’s tally?")


def shown(game):
    return {name for name in game.screen.attributes if game.screen.is_shown(name)}


@pytest.mark.parametrize(
    ("mode", "parts", "records"),
    [
        ("solo", {"bests"}, ("Best runs", "Clear best runs", "Clear your best runs at every size?")),
        ("two", {"tally", "first-setting"}, TALLY),
        (
            "computer",
            {"tally", "first-setting", "strength-setting"},
            TALLY,
        ),
    ],
)
def test_each_mode_has_its_own_settings_and_records(mode, parts, records):
    game = parlour(players=mode)
    game.sheet.open()
    assert (shown(game), game.screen.settings) == (parts | {"clear"}, game.play.settings.values)
    assert (game.texts["records-title"], game.texts["clear"], game.texts["clear-question"]) == records
    game.press("clear")
    assert (shown(game), game.screen.focused) == (parts | {"clear-confirm"}, "clear-no")
    game.press("clear-yes")
    assert (shown(game), game.screen.focused) == (parts | {"clear"}, "clear")


def test_the_tally_names_its_players():
    game = parlour(players="computer")
    for ticket, outcome in enumerate([1, 1, 2]):
        game.play.records.count_game("computer", outcome, ticket)
    game.sheet.open()
    ids = ["score-1-name", "first-2-name", "tally-1-name", "tally-1", "tally-2-name", "tally-2", "tally-draws"]
    assert [game.texts[each] for each in ids] == ["You", "Computer", "You", "0 wins", "Computer", "2 wins", "1"]


@pytest.mark.parametrize(("can_copy", "status"), [(True, "Link copied."), (False, "Copy this link:")])
def test_a_link_is_copied_or_offered(can_copy, status):
    game = parlour()
    game.screen.can_copy = can_copy
    game.sheet.open()
    game.press("copy-link")
    assert (game.texts["share-status"], "link" in shown(game), game.screen.focused == "link") == (
        status,
        not can_copy,
        not can_copy,
    )


def test_only_an_open_sheet_follows_the_hosts_deals():
    game = parlour()
    game.sheet.open()
    game.game.receive({"target": "linnet", "type": "deal"})
    game.sheet.close()
    game.game.restart()
    assert (game.texts["deal-number"], game.table.seed) == ("8", 9)
