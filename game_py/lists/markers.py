"""The bullets and numbers that people put before a list's lines."""

from game_py.lists.rows import spread
from game_py.lists.separators import LATIN, SPACE
from game_py.plumbing import Pattern

NOT_A_SEPARATOR = r"(?![ \t,;|=:]|[-–—] |$)"
# The private-use letters are Word's own bullets.
BULLET = (
    rf"(?:[•◦▪▫‣⁃∙·●○■□◆◇►▶➢➤✓✔☐☑★\uf0a7\uf0b7\uf0d8\uf0fc]{SPACE}*|[-*+–—>]{SPACE}+|o\t|-(?=[A-Z][a-z]))"
    rf"(?:\[[ xX]\] +)?{NOT_A_SEPARATOR}"
)
NUMBER = (
    rf"[(\[#]?([0-9]{{1,5}}|[a-zA-Z](?=[.)]{SPACE}))"
    rf"(?:[.)\]]{SPACE}+|[.)][,;]|\.\){SPACE}*|[.)．、）](?![0-9])){NOT_A_SEPARATOR}"
)
BULLETS = Pattern(f"^{SPACE}*{BULLET}")
NUMBERS = Pattern(f"^{SPACE}*{NUMBER}")
LONE_MARKER = Pattern(r"[0-9]{1,5}[.)]|[•◦▪·\uf0b7]")  # In a cell of its own.
ROMAN_NUMBERS = Pattern(f"^ *([IVXL]+|[ivxl]+)[.)]{SPACE}+{NOT_A_SEPARATOR}")
BARE_NUMBERS = Pattern(f"^ *([0-9]{{1,5}}) +(?={LATIN}{{2}})")
# A sign that means something: before any number in a spreadsheet's file, and before a sum or as a comparison elsewhere.
SIGNED_NUMBER = Pattern("^ *[-+–>] +[0-9]")
SIGNED_SUM = Pattern("^ *(?:[+>] +[0-9]|[-–] +[0-9][0-9.,]* ?(?:[-+−×÷*/=] ?[-−(]?[0-9]|[,;\t]))")
DIGIT = Pattern("[0-9]")


def find_markers(lines: list[str], is_typed: bool) -> Pattern | None:
    """What to take off the lines, none of which is empty, if most begin with one kind of marker."""
    sample, top = spread(lines, 40), lines[:40]
    if _most(len([line for line in sample if BULLETS.search(line)]), sample):
        return BULLETS
    numbers = [found[1] for found in map(NUMBERS.search, top) if found]
    if _most(len(numbers), top) and (counts_up(numbers) or numbers.count("1") == len(numbers)):
        return NUMBERS
    numerals = [found[1].lower() for found in map(ROMAN_NUMBERS.search, top) if found]
    if _most(len(numerals), top) and numerals[:2] == ["i", "ii"] and "\t" not in top[-1]:
        return ROMAN_NUMBERS
    return BARE_NUMBERS if is_typed and _has_bare_numbers(top) else None


def counts_up(labels: list[str]) -> bool:
    """Whether numbers or letters mostly go up by one, allowing for gaps and for sections that start again."""
    numbers = [int(label) if DIGIT.search(label) else ord(label.lower()) - 96 for label in labels]
    steps = [numbers[at] - numbers[at - 1] for at in range(1, len(numbers)) if numbers[at] != 1]
    return bool(steps) and min(steps) > 0 and steps.count(1) * 2 > len(steps)


def _most(count: int, lines: list[str]) -> bool:
    return count >= 2 and count * 2 > len(lines)


def _has_bare_numbers(lines: list[str]) -> bool:
    """Unlike those of "1 o'clock" and "2 cats = 2 chats", which are part of the card."""
    numbered = [line for line in lines if BARE_NUMBERS.search(line) and "\t" not in line]
    if len(numbered) < max(4, len(lines) - 2):
        return False
    rests = [BARE_NUMBERS.replace(line, "") for line in numbered]
    first_words = [rest.split(" ")[0] for rest in rests]
    return (
        [int(BARE_NUMBERS.search(line)[1]) for line in numbered] == list(range(1, len(numbered) + 1))
        and len(set(first_words)) * 3 > len(first_words) * 2
        and len([word for word in first_words if word.endswith("s")]) * 2 < len(first_words)
        and len([rest for rest in rests if DIGIT.search(rest)]) * 2 < len(rests)
    )
