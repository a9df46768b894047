"""Joins the hand-in's field and buttons to its rules."""

from game_py.reporting.codes.handing_in import HandingIn
from game_py.runner.runner import Runner
from game_py.web.world import bridge


def join_hand_in(runner: Runner, record: None) -> None:
    handing, form = HandingIn(runner), bridge.handIn

    def pressed(button: str, typed: str) -> None:
        if button == "hand-in":
            form.focus("code" if handing.hand_in(typed) else "name")
        elif button == "hand-copy":
            bridge.copy(handing.line, copied)
        elif button == "hand-share":
            form.share(handing.line)
        elif button in ("hand-opened", "hand-closed"):
            runner.pause("code", button == "hand-opened")
            runner.press(button)

    def copied(is_copied: bool) -> None:
        handing.copied(is_copied)
        if not is_copied:
            form.focus("code")

    form.listen(pressed)
