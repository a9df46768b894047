"""The page's one stylesheet, fonts included."""

from rcssmin import cssmin

from game_py.grid import SHAPES
from linnet_cli.recipe import Recipe
from linnet_cli.shell import SHELL, data_url, read_text


def stylesheet(recipe: Recipe) -> str:
    own_deck = recipe.deck.built_in_name is None
    names = (*recipe.edition.styles, "deck") if own_deck else recipe.edition.styles
    long, short = SHAPES[recipe.pair_count]
    parts = [
        _font_face("Linnet Serif", "normal", 400, "serif"),
        _font_face("Linnet Serif", "italic", 400, "wordmark-latin" if recipe.title else "wordmark"),
        _font_face("Linnet Sans", "normal", 600, "sans-latin" if own_deck else "sans"),
        f":root {{ --long: {long}; --short: {short}; }}",
        *(read_text(f"css/{name}.css") for name in names),
    ]
    return str(cssmin("\n".join(parts)))


def _font_face(family: str, style: str, weight: int, stem: str) -> str:
    url = data_url("font/woff2", (SHELL / "fonts" / f"{stem}.woff2").read_bytes())
    return f'@font-face {{ font-family: "{family}"; font-style: {style}; font-weight: {weight}; src: url({url}); }}'
