"""How a deck is to be read. Each field is a flag, a recipe's key and a keyword. `--help` loads this: keep it light."""

from dataclasses import dataclass
from typing import Annotated, Literal

from linnet_cli.options.flag import Flag


@dataclass(frozen=True)
class ListOptions:
    columns: Annotated[str | None, Flag("Each side's column, by name, number or letter. + joins several.", "A,B")] = (
        None
    )
    header: Annotated[bool | None, Flag("Whether the first row names the columns. By default, a guess.")] = None
    separator: Annotated[str | None, Flag("What divides a line's sides. By default, a guess.")] = None
    row_separator: Annotated[str | None, Flag("What divides the cards, if they are all on one line.")] = None
    encoding: Annotated[str | None, Flag("A text list's encoding, such as cp1250. By default, a guess.", "NAME")] = None
    sheet: Annotated[str | int | None, Flag("Which sheet, table or Anki deck to read.", "NAME|N")] = None
    rows: Annotated[str | None, Flag("Only these rows, such as 10-40.", "FROM-TO")] = None
    skip_bad_rows: Annotated[bool, Flag("Report and leave out rows that are not pairs.")] = False
    html: Annotated[bool, Flag("Read cells as HTML.")] = False
    math: Annotated[bool, Flag("Set LaTeX between \\( and \\), or dollar signs, as maths.")] = False
    pair_with: Annotated[Literal["name", "sound"] | None, Flag("What each picture in a folder goes with.")] = None
    language: Annotated[str | None, Flag("The game's language, such as es. By default English.", "CODE")] = None
    units: Annotated[bool, Flag("Divide the deck into units, as its headings, sheets or folders do.")] = False
    unit_column: Annotated[str | None, Flag("The column that says which unit a row is in.", "NAME")] = None

    @property
    def wants_units(self) -> bool:
        return self.units or self.unit_column is not None
