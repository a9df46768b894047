"""An .xlsx's pictures: those pasted over cells, and those placed in them."""

from game_py.imports.office import Parts, related
from game_py.imports.sheet_cells import OddCells
from game_py.lists.rows import tidy
from game_py.plumbing import Pattern

POINT, PIXEL = 12_700, 9_525  # In the units of a drawing.
USUAL_HEIGHT, USUAL_WIDTH, DIGIT_PIXELS = 15, 9, 7  # In points, and in digits.
FILE_NAME = Pattern(r".+\.\w{3,4}")
# "Picture 3", in any language.
UNNAMED = Pattern(r"|[^\x00-/:-@\[-\^`{-\xbf]+ ?\d+|.*\.\w{3,4}|picture", ignore_case=True)
ANCHORS = ("oneCellAnchor", "twoCellAnchor")
RICH_RELATIONS = "xl/richData/richValueRel.xml"


class Pictures:
    def __init__(self, parts: Parts, odd: OddCells) -> None:
        self._parts, self._odd = parts, odd
        self._placed: list[str] | None = None

    def pasted(self, sheet: str, heights: dict[int, float], widths: dict[int, float]) -> list[tuple[int, int, str]]:
        """Each with the line and column that it lies over."""
        pasted = []
        for drawing in related(self._parts, sheet, "drawing").values():
            images = related(self._parts, drawing, "image")
            for anchor in self._parts(drawing).among(ANCHORS):
                pictures = anchor.descendants("pic")
                blips = [blip for picture in pictures for blip in picture.descendants("blip")]
                about = [each for picture in pictures for each in picture.descendants("cNvPr")]
                if not (blips and about and blips[0].value("embed") in images):
                    continue
                row, column, down, across = [
                    int(anchor.child("from", name).text or "0") for name in ("row", "col", "rowOff", "colOff")
                ]
                height = heights.get(row + 1, USUAL_HEIGHT) * POINT
                width = widths.get(column, USUAL_WIDTH) * DIGIT_PIXELS * PIXEL
                # A picture that was placed by hand often begins just inside the cell before its own.
                row, column = row + (down > height * 0.7), column + (across > width * 0.8)
                names = [about[0].value(key) for key in ("descr", "title", "name")]
                pasted.append((row + 1, column, self._cell(images[blips[0].value("embed")], names)))
        return pasted

    def placed(self, number: int) -> str:
        """What "Place in Cell" put in the cell that has this number as its value's metadata, if anything."""
        if self._placed is None:
            self._placed = self._all_placed()
        return self._placed[number - 1] if number <= len(self._placed) else ""

    def _all_placed(self) -> list[str]:
        """Each record leads to a block, that to a rich value, that to a relation, and that to the file."""
        parts, images = self._parts, related(self._parts, RICH_RELATIONS, "image")
        files = [images.get(each.value("id"), "") for each in parts(RICH_RELATIONS).children]
        shapes = parts("xl/richData/rdrichvaluestructure.xml").children
        values = []
        for each in parts("xl/richData/rdrichvalue.xml").children:
            keys = shapes[int(each.value("s", "0"))].children
            values.append(
                {keys[at].value("n"): part.text for at, part in enumerate(each.descendants("v")[: len(keys)])}
            )
        metadata = parts("xl/metadata.xml")
        blocks = [values[int(each.attributes["i"])] for each in metadata.descendants("rvb")]
        placed = []
        for record in metadata.child("valueMetadata").descendants("rc"):
            value = (blocks[int(record.attributes["v"]) :] or [{}])[0]
            image = value.get("_rvRel:LocalImageIdentifier")
            placed.append(self._cell(files[int(image)], [value.get("Text", "")]) if image else "")
        return placed

    def _cell(self, entry: str, names: list[str]) -> str:
        # Office adds a paragraph to the descriptions that it makes up.
        names = [tidy(name).split("\n")[0] for name in names]
        description = next((name for name in names if not UNNAMED.matches(name)), "")
        path = next((name for name in names if FILE_NAME.matches(name)), entry)
        return self._odd.picture(entry, path.replace("\\", "/").split("/")[-1], description)
