"""The maker's panels. None is imported until it is needed."""

PACKAGE = "game_py.web.maker."
# Each one's module, its class, and the panels that it is handed, which are all above it here.
PANELS: dict[str, tuple[str, str, list[str]]] = {
    "table": ("pair_rows", "PairRowsPanel", []),
    "menu": ("row_menu", "MenuPanel", ["table"]),
    "tools": ("tools", "ToolsPanel", ["table"]),
    "preview": ("preview", "PreviewPanel", []),
    "reading": ("reading", "ReadingPanel", []),
    "look": ("look", "LookPanel", ["reading"]),
    "list": ("list_box", "ListPanel", ["table"]),
    "drafts": ("drafts", "DraftsPanel", ["reading"]),
    "files": ("files", "FilesPanel", ["reading", "table", "list", "drafts"]),
    "card": ("card", "CardPanel", ["reading", "files"]),
    "drops": ("drops", "DropsPanel", ["reading", "list", "files", "card", "drafts"]),
    "suggest": ("suggest", "SuggestPanel", []),
    "voice": ("voice", "VoicePanel", ["look", "suggest"]),
    "finish": ("finish", "FinishPanel", ["reading", "table", "list"]),
    "play": ("play", "PlayPanel", ["finish", "preview", "tools"]),
    "share": ("share", "SharePanel", ["finish"]),
    "give": ("give", "GivePanel", ["finish"]),
    "print": ("printing", "PrintPanel", ["finish", "give"]),
    "marks": ("markbook.marks", "MarksPanel", []),
    "pupils": ("markbook.pupils", "PupilsPanel", ["marks"]),
    "intake": ("markbook.intake", "IntakePanel", ["marks", "drafts"]),
    "outlets": ("markbook.outlets", "OutletsPanel", ["marks", "drafts"]),
}
MARKBOOK_PANELS = [name for name in PANELS if PANELS[name][0].startswith("markbook.")]
OFFICE = "office"  # No panel, but like the markbook's a program of its own.
