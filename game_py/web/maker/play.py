"""Play: the preview fills the screen, with the whole game in it."""

from game_py.emoji.starters import STARTERS
from game_py.maker.little_ones import is_for_little_ones
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.finish import FinishPanel
from game_py.web.maker.preview import PreviewPanel
from game_py.web.maker.tools import ToolsPanel
from game_py.web.maker.world import page


class PlayPanel(Panel):
    def __init__(self, context: MakerContext, finish: FinishPanel, preview: PreviewPanel, tools: ToolsPanel) -> None:
        super().__init__(context)
        self._finish, self._preview, self._tools = finish, preview, tools

    # Events

    def begin(self, event: Event) -> None:
        draft = self.editor.draft
        if is_for_little_ones(draft) and not (draft.used_rows() or draft.kept or self.editor.pasted.strip()):
            self._tools.add_starter(STARTERS[0], self._fill_screen)
        else:
            self._finish.when_playable(self._fill_screen)

    def stop(self, event: Event) -> None:
        page.leaveScreen("stage", "play")
        self._preview.show_whole(False)

    def _fill_screen(self) -> None:
        self.context.tell("")
        page.fillScreen("stage")
        page.focus("stop-playing")
        self._preview.show_whole(True)
