"""The page's one stylesheet, fonts included."""

import io

from rcssmin import cssmin

from game_py.grid import SHAPES
from linnet_cli.recipe import Recipe
from linnet_cli.shell import SHELL, data_url, read_text


def stylesheet(recipe: Recipe) -> str:
    own_deck = recipe.deck.built_in_name is None
    names = (*recipe.edition.styles, "deck") if own_deck else recipe.edition.styles
    long, short = SHAPES[recipe.pair_count]
    parts = [
        _font_face("Linnet Serif", "normal", 400, _font("serif")),
        _font_face("Linnet Serif", "italic", 400, _title_font(recipe.title) if recipe.title else _font("wordmark")),
        _font_face("Linnet Sans", "normal", 600, _font("sans-latin" if own_deck else "sans")),
        f":root {{ --long: {long}; --short: {short}; }}",
        *(read_text(f"css/{name}.css") for name in names),
    ]
    return str(cssmin("\n".join(parts)))


def _font(stem: str) -> bytes:
    return (SHELL / "fonts" / f"{stem}.woff2").read_bytes()


def _title_font(title: str) -> bytes:
    """Only the title's own letters: the whole italic would add a tenth to the file."""
    from fontTools import subset, ttLib

    font = ttLib.TTFont(io.BytesIO(_font("wordmark-latin")), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    subsetter.populate(text=title + " …")
    subsetter.subset(font)
    font.save(written := io.BytesIO())
    return written.getvalue()


def _font_face(family: str, style: str, weight: int, font: bytes) -> str:
    url = data_url("font/woff2", font)
    return f'@font-face {{ font-family: "{family}"; font-style: {style}; font-weight: {weight}; src: url({url}); }}'
