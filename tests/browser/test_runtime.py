"""What the runtime's tests in QuickJS cannot show."""

from game_py.deal import shuffled


def test_the_pages_shuffle_is_the_games(open_table):
    cases = [[seed, count] for seed in (0, 7, 2**31, 2**32 - 1) for count in (1, 16, 3000)] + [[0x9E3779B9, 20_000]]
    page = open_table().page
    assert page.evaluate("cases => cases.map(it => linnetBridge.shuffled(...it))", cases) == [
        shuffled(*it) for it in cases
    ]
