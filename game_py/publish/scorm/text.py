"""An author's text, cut down to what SCORM 1.2 can hold."""

from game_py.plumbing import Pattern

# White space, and what XML forbids.
BLANKS = Pattern("[\\x00-\\x20\\x7f-\\x9f\\u2028\\u2029\\ufffe\\uffff]+")
LETTER = Pattern(".")
ACCENT = Pattern("[\\u0300-\\u036f]")
ASCII_WORD = Pattern("[a-z0-9]+")
SPELLINGS = (
    "a:àáâãäåāăąạảấầẩẫậắằẳẵặ c:çćĉċč d:ðďđ e:èéêëēĕėęěẹẻẽếềểễệ g:ĝğġģ h:ĥħ i:ìíîïĩīĭįıỉị j:ĵ k:ķ l:ĺļľŀł n:ñńņň "
    "o:òóôõöøōŏőơọỏốồổỗộớờởỡợ r:ŕŗř s:śŝşšș t:ţťŧț u:ùúûüũūŭůűųưụủứừửữự w:ŵ y:ýÿŷỳỵỷỹ z:źżž ae:æ oe:œ ss:ß th:þ x:×"
)


def shortened(text: str, most: int) -> str:
    """On one line. An LMS counts as JavaScript does, so an emoji is two."""
    line = BLANKS.replace(text, " ").strip(" ")
    if length_of(line) <= most:
        return line
    kept, room = "", most - 1
    for letter in LETTER.find_all(line):
        room -= length_of(letter)
        if room < 0:
            break
        kept += letter
    return kept + "…"


def length_of(text: str) -> int:
    return sum([2 if ord(letter) > 0xFFFF else 1 for letter in LETTER.find_all(text)])


def slug(text: str) -> str:
    """`creme-brulee` for Crème brûlée. Other scripts leave nothing."""
    spelt = ACCENT.replace(text.lower(), "")
    for spelling in SPELLINGS.split(" "):
        plain, _, accented = spelling.partition(":")
        spelt = Pattern(f"[{accented}]").replace(spelt, plain)
    return "-".join(ASCII_WORD.find_all(spelt))
