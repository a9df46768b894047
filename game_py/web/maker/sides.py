"""What a pair's two sides are called, wherever one of them is chosen."""

from game_py.web.maker.context import MakerContext
from game_py.web.maker.world import fill_menu, language_names, page


def side_names(context: MakerContext, recognised: list[str] | None = None) -> list[str]:
    draft = context.editor.draft
    tags = draft.options["deck_languages"] or recognised or []
    return context.words.side_names(draft, [language_names([tag])[0][1] for tag in tags])


def fill_sides(menu_id: str, names: list[str]) -> None:
    fill_menu(menu_id, [["0", names[0]], ["1", names[1]]], page.value(menu_id) or "0")
