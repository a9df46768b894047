"""Readings that stand above their words, as in Japanese. In transit they are Unicode's interlinear annotations."""

from game_py.plumbing import Pattern
from game_py.schema import Formula, Tree

WORD, READING, END = "\ufff9", "\ufffa", "\ufffb"
MARK = Pattern("[\ufff9-\ufffb]")
ANNOTATED = Pattern("\ufff9([^\ufff9-\ufffb]*)\ufffa([^\ufff9-\ufffb]*)\ufffb")
BRACKETED = Pattern(r"\[(?!sound:)([^\[\]]+)\]")
WORD_START = Pattern(r"( |&nbsp;|\xa0|\n|>|::|\}\}|\])")
KANA = Pattern("[\u3041-\u30ff]+")
ENDS_IN_KANJI = Pattern("[々〆ヶ0-9０-９\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff]$")
SPACES = (" ", "&nbsp;", "\xa0")


def annotated(word: str, reading: str) -> str:
    word, reading = MARK.replace(word, ""), MARK.replace(reading, "")
    return WORD + word + READING + reading + END if word.strip() and reading.strip() else word


def from_brackets(field: str, style: str = "") -> str:
    """Anki writes `日本[にほん]`, with a space before the word if another comes first.

    `style` is a template's filter: "furigana", "kanji" or "kana". With none, only kana after kanji is a reading.
    """
    if "[" not in field:
        return field
    pieces, kept = BRACKETED.split(field), []
    for at in range(1, len(pieces), 2):
        before, reading = WORD_START.split(pieces[at - 1]), pieces[at]
        word = before.pop()
        if not word or not (style or (KANA.matches(reading) and ENDS_IN_KANJI.search(word))):
            kept += [pieces[at - 1], "[" + reading + "]"]
            continue
        kept += before[:-1] if before and before[-1] in SPACES else before
        kept.append(word if style == "kanji" else reading if style == "kana" else annotated(word, reading))
    return "".join([*kept, pieces[-1]])


def has_readings(text: str) -> bool:
    return END in text


def without_readings(text: str) -> str:
    if not has_readings(text):
        return text
    return MARK.replace("".join([piece for at, piece in enumerate(ANNOTATED.split(text)) if at % 3 != 2]), "")


def set_readings(text: str) -> Formula:
    """What a card shows in place of its label."""
    pieces, source = [MARK.replace(piece, "") for piece in ANNOTATED.split(text)], []
    runs: list[Tree] = []
    for at in range(0, len(pieces), 3):
        runs += [pieces[at]] if pieces[at] else []
        source.append(pieces[at])
        if at + 1 < len(pieces):
            word, reading = pieces[at + 1], pieces[at + 2]
            runs.append(["ruby", {}, word, ["rt", {}, reading]])
            source.append((" " if at or pieces[at] else "") + word + "[" + reading + "]")
    return {"source": "".join(source), "runs": runs}
