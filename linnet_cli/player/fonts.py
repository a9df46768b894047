"""The shell's fonts. fontTools is slow to load, so it is used only on a miss of the cache."""

import io
from importlib.metadata import version

from game_py.document.resources import Font
from linnet_cli.player.cache import cached
from linnet_cli.shell import SHELL, data_url


def read_fonts() -> dict[str, Font]:
    from fontTools.ttLib import TTFont

    return {
        path.stem: {"url": data_url("font/woff2", path.read_bytes()), "letters": sorted(TTFont(path).getBestCmap())}
        for path in sorted((SHELL / "fonts").glob("*.woff2"))
    }


def trimmed_font(name: str, letters: list[int]) -> str:
    """Only these letters: a whole Latin font would add a tenth to the file."""
    content = (SHELL / "fonts" / f"{name}.woff2").read_bytes()

    def trim() -> str:
        from fontTools import subset, ttLib

        font = ttLib.TTFont(io.BytesIO(content), recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(name_IDs=["*"], layout_features=["*"]))
        subsetter.populate(unicodes=letters)
        subsetter.subset(font)
        font.save(written := io.BytesIO())
        return data_url("font/woff2", written.getvalue())

    return cached(["font", content.hex(), letters, version("fonttools")], trim)
