"""A square card has no top. These are the texts that read as something else when it is turned."""

from game_py.plumbing import Pattern

# Each two are one shape, upside down.
HALF_TURNS = "69 bq dp nu mw MW <> ∧∨ ∩∪ ⊂⊃ ∈∋ ←→ ↑↓ !¡ ?¿ () [] {}"
UNCHANGED = "018HINOSXZlosxzОНХЖИФ =+-−×÷/:%"
# In each group, a quarter turn makes one shape of another.
QUARTER_TURNS = ["NZ", "HI", "EMW3Ш", "CU", "cnu", "8∞", "<>vV^", "1lI|-−一", "=二", "三川"]
TURNED = {two[place]: two[1 - place] for two in HALF_TURNS.split(" ") for place in (0, 1)}
TURNED.update({letter: letter for letter in UNCHANGED})
TURNABLE = Pattern("(?:[" + "".join([letter for letter in TURNED if letter not in "[]-"]) + "]|\\[|\\]|-)+")
# Its other reading is as likely as itself, whatever else the set holds.
ALWAYS_DOUBTFUL = Pattern(".|[01689]*[1689]|[0689]*[69][0689]*")


def turned(text: str) -> str:
    """What it reads as upside down, or "" if that is nothing, or the same."""
    if not TURNABLE.matches(text):
        return ""
    other = "".join([TURNED[letter] for letter in text][::-1])
    return "" if other == text else other


def could_mislead(text: str) -> bool:
    """A quick test that most texts fail."""
    return len(text) == 1 or TURNABLE.matches(text)


def misleads(text: str, in_set: set[str]) -> bool:
    other = turned(text)
    if other and (other in in_set or ALWAYS_DOUBTFUL.matches(text)):
        return True
    groups = [group for group in QUARTER_TURNS if len(text) == 1 and text in group]
    return any(shape != text and shape in in_set for group in groups for shape in group)
