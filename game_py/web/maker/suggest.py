"""The sheet that shows a picture for each word, to be approved or changed."""

from typing import Any

from game_py.emoji.finder import Finder
from game_py.maker.draft import Draft
from game_py.maker.sliced_work import Steps
from game_py.maker.suggestions import Proposal, Suggestions
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.sides import fill_sides, side_names
from game_py.web.maker.world import bridge, fill, page, show

DIALOG, PICKER = "suggest-dialog", "emoji-dialog"


class SuggestPanel(Panel):
    _finder: Finder
    _found: Suggestions

    def __init__(self, context: MakerContext) -> None:
        super().__init__(context)
        self._work = context.new_work()
        self._swapping = 0
        self._recognised: list[str] = []  # The sides' languages, in the draft that is open.
        self._recognised_in: list[str] = []

    def redraw(self) -> None:
        self._work.stop()
        self._recognised = []
        page.close(PICKER)
        page.close(DIALOG)

    def use_languages(self) -> None:
        """Those that looking for pictures has recognised, if the author has chosen none."""
        languages, self._recognised = self._recognised, []
        if languages and not self.editor.draft.options["deck_languages"]:
            self.editor.choose("deck_languages", languages)

    def changed(self, place: int | None) -> None:
        """Swapped sides, or other words, may be in other languages."""
        if self._recognised and _first_words(self.editor.draft) != self._recognised_in:
            self._recognised = []

    # Events

    def show(self, event: Event) -> None:
        bridge.unpackPiece("emoji", lambda: self._work.start(self._look_up()))

    def tick(self, event: Event) -> None:
        self._found.proposals[int(event["value"])].is_ticked = event["checked"]
        self._count()

    def swap(self, event: Event) -> None:
        self._swapping = int(event["value"])
        page.text("emoji-heading", " · ".join(self._found.proposals[self._swapping].words()))
        page.setValue("emoji-search", "")
        self.search({"value": ""})
        page.open(PICKER)
        page.focus("emoji-search")

    def search(self, event: Event) -> None:
        languages, text = [self.context.words.code, *self._found.languages], event["value"].strip()
        found = self._finder.search(text, languages) if text else self._found.proposals[self._swapping].others
        buttons: list[Any] = [["button", {"data-do": "suggest.pick", "value": emoji}, emoji] for emoji in found]
        fill("emoji-found", buttons)
        show("no-emoji", text and not found)

    def pick(self, event: Event) -> None:
        at, proposal = self._swapping, self._found.proposals[self._swapping]
        proposal.emoji, proposal.is_ticked = event["value"], True
        page.close(PICKER)
        fill(f"suggestion-{at}", self._entry(proposal, at))
        self._count()
        page.focus(f"swap-{at}")

    def use(self, event: Event) -> None:
        ticked, which = self._found.ticked(), int(page.value("suggest-side"))
        page.close(DIALOG)
        self.editor.replace_rows([each.applied(which, page.isChecked("suggest-beside")) for each in ticked])
        self.context.tell(self.context.words.say("pictures_added", number=len(ticked)), True)

    def _look_up(self) -> Steps:
        if not hasattr(self, "_finder"):
            known = self.resources.piece("emoji/catalogue")
            self._finder = Finder(
                known["emoji"], known["signs"], known["plain"], lambda code: self.resources.piece("emoji/names/" + code)
            )
        draft = self.editor.draft
        self._found = Suggestions(draft, self._finder, [draft.options["language"], self.context.words.code])
        yield from self._found.steps()
        proposals = self._found.proposals
        if not proposals:
            self.context.tell(self.context.words.plain("all_pictured"))
            return
        self._recognised, self._recognised_in = self._found.recognised(), _first_words(draft)
        yield 1
        fill_sides("suggest-side", side_names(self.context, self._recognised))
        fill(
            "suggestions",
            [["li", {"id": f"suggestion-{at}"}, *self._entry(each, at)] for at, each in enumerate(proposals)],
        )
        self._count()
        page.open(DIALOG)

    def _entry(self, proposal: Proposal, at: int) -> list[Any]:
        tick = {"type": "checkbox", "value": str(at), "data-set": "suggest.tick"}
        tick.update({"checked": ""} if proposal.is_ticked else {} if proposal.emoji else {"disabled": ""})
        words = proposal.words()
        swap = {"id": f"swap-{at}", "class": "emoji", "data-do": "suggest.swap", "value": str(at)}
        swap["aria-label"] = f"{proposal.emoji} {self.context.words.plain('edit_picture')}: {words[0]}"
        return [
            ["button", swap, proposal.emoji or "+"],
            ["label", {"class": "switch"}, ["input", tick], ["span", {}, *[["bdi", {}, word] for word in words]]],
        ]

    def _count(self) -> None:
        count = len(self._found.ticked())
        page.text("use-suggestions", self.context.words.say("use_pictures", number=count))
        page.flag("use-suggestions", "disabled", not count)


def _first_words(draft: Draft) -> list[str]:
    return [side["label"] for pair in draft.pairs()[:1] for side in pair]
