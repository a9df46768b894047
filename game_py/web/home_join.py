"""All of home that a game on the site loads before it starts."""

from game_py.plumbing import imported
from game_py.runner.runner import Runner


def join_home(runner: Runner, record: None) -> None:
    runner.clock.after(0, lambda: imported("game_py.web.home_visit:begin_visit")(runner))
