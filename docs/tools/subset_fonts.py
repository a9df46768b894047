"""Rebuilds shell/fonts. Run it when the interface needs a letter that the subsets lack."""

from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FONTS = Path(__file__).parents[2] / "shell" / "fonts"
SERIF = files("fontpkg_libre_baskerville") / "files" / "LibreBaskerville[wght].ttf"
ITALIC = files("fontpkg_libre_baskerville") / "files" / "LibreBaskerville-Italic[wght].ttf"
SANS = files("fontpkg_source_sans_3") / "files" / "SourceSans3[wght].ttf"
ROUND = files("fontpkg_fredoka") / "files" / "Fredoka[wdth,wght].ttf"

INTERFACE = "".join(map(chr, range(0x20, 0x7F))) + "’…"
LATIN = INTERFACE + "".join(map(chr, range(0xA0, 0x180))) + "ȘșȚț‘“”„–—€ẞ"
VIETNAMESE = "ƠơƯư" + "".join(map(chr, range(0x1EA0, 0x1EFA)))
PINYIN = "".join(map(chr, range(0x1CD, 0x1DD)))
SUMS = "−≈≠≤≥"
COPYRIGHT_AND_LICENCE_NAMES = [0, 13, 14]


def write_subset(source: object, weight: int, letters: str, family: str, style: str, stem: str) -> None:
    font = TTFont(str(source), recalcTimestamp=False)
    options = subset.Options(layout_features=["kern", "tnum"], hinting=False, name_IDs=COPYRIGHT_AND_LICENCE_NAMES)
    options.drop_tables += ["STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font = instantiateVariableFont(font, {axis.axisTag: None for axis in font["fvar"].axes} | {"wght": weight})
    # A subset is a modified font, which the licence bars from using the reserved name.
    postscript_name = f"{family.replace(' ', '')}-{style}"
    for name_id, name in {1: family, 2: style, 4: f"{family} {style}", 6: postscript_name}.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(FONTS / f"{stem}.woff2")


if __name__ == "__main__":
    write_subset(SERIF, 400, INTERFACE, "Linnet Serif", "Regular", "serif")
    write_subset(SERIF, 400, LATIN, "Linnet Serif", "Regular", "serif-latin")
    write_subset(SANS, 600, INTERFACE, "Linnet Sans", "Regular", "sans")
    write_subset(SANS, 600, LATIN + VIETNAMESE + PINYIN + SUMS, "Linnet Sans", "Regular", "sans-latin")
    write_subset(ITALIC, 400, "Linnet", "Linnet Serif", "Italic", "wordmark")
    write_subset(ITALIC, 400, LATIN, "Linnet Serif", "Italic", "wordmark-latin")
    write_subset(ROUND, 540, INTERFACE, "Linnet Round", "Regular", "round")
    write_subset(ROUND, 540, LATIN + SUMS, "Linnet Round", "Regular", "round-latin")
