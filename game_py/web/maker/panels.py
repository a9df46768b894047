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
    "voice": ("voice", "VoicePanel", ["look"]),
    "finish": ("finish", "FinishPanel", ["reading", "table", "list"]),
    "share": ("share", "SharePanel", ["finish"]),
    "give": ("give", "GivePanel", ["finish"]),
    "class": ("class_view", "ClassPanel", ["drafts"]),
}
