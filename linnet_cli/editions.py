"""What each edition is made of."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    name: str
    entry_module: str
    deck: str
    default_seed: int | str
    styles: tuple[str, ...]
    scripts: tuple[str, ...]
    words: tuple[str, ...]
    frame_style: str  # Sizes an iframe so that the table fits a column of any width.
    frame_height: int  # For hosts that strip styles.


CLASSIC = Edition(
    name="classic",
    entry_module="game_py.web.classic_main",
    deck="classic",
    default_seed=20261004,
    styles=("tokens", "table", "card", "classic"),
    scripts=("boot",),
    words=("table",),
    # Up to 760px wide, the table is 123px taller than it is wide. Past that it fits any height.
    frame_style="height:auto;aspect-ratio:5/7;max-height:890px",
    frame_height=890,
)
PARLOUR = Edition(
    name="parlour",
    entry_module="game_py.web.parlour_main",
    deck="expedition",
    default_seed="random",
    styles=("tokens", "table", "card", "parlour", "result", "sheet"),
    scripts=("boot", "parlour", "regroup"),
    words=("table", "parlour"),
    frame_style="height:auto;aspect-ratio:5/9;max-height:720px",
    frame_height=720,
)
EDITIONS = {edition.name: edition for edition in (CLASSIC, PARLOUR)}
