"""The ways in which a card's text may rightly be typed, and those that are nearly right."""

from game_py.cards.senses import BRACKETS, LETTER, is_wordy, senses_in, tidied
from game_py.plumbing import Pattern, normalized

ARTICLES = (
    "le|la|les|un|une|des|du|el|los|las|uno|una|il|lo|gli|i|der|die|das|den|dem|ein|eine|o|a|os|as|um|uma|de|het|een"
)
ARTICLE = Pattern(f"^(?:(?:{ARTICLES}|en|ett|the|an|to) |l' ?|un' ?|ال)(?=..)")
ENGLISH_OPENING = Pattern("^(?:to|the) (?=..)", ignore_case=True)
ENGLISH_A = Pattern("^an? (?=..)", ignore_case=True)
# As in "le/la dentiste" and "he/she runs".
EITHER_OPENING = Pattern(f"^({ARTICLES}|he|she|elle|er|sie|él|ella)/([^ /]+)( .+|)$", ignore_case=True)
# As in "alto/a" and "heureux, -euse".
ENDING = Pattern(f"^(.*{LETTER}{{3}})(?:/(a|e|as|es|in|ne|le|se|ve|te|ra|na|ère|euse|trice)|[,/] ?-({LETTER}+))$")
READING = Pattern("[\u3400-\u9fff][^(]*[(]([\u3040-\u30ff]+)[)]")
BRACKET_MARKS = Pattern("[()\\[\\]]")
MOST_BRACKETS = 3
# Vowel points and stress marks help a learner to read, and nobody writes them. The last is the dot of a small İ.
READING_AIDS = Pattern("[\u0591-\u05c7\u064b-\u0652\u0670]|(?<=[а-я])\u0301|(?<=i)\u0307")
INNER_MARKS = Pattern("[ ،、]|,(?![0-9])")
ACCENT = Pattern("[\u0300-\u036f\u0653-\u0655\u3099\u309a]")
PLAIN_LETTERS = [("ı", "i"), ("ł", "l"), ("ø", "o"), ("đ", "d"), ("œ", "oe"), ("æ", "ae"), ("'", "")]
SAME_LETTERS = [("ß", "ss"), ("ς", "σ"), ("ё", "е"), ("œ", "oe")]
LETTERS = Pattern(".")
FEWEST_FOR_A_SLIP = 3  # In a shorter word, one letter is most of it.


def writings_of(label: str) -> list[str]:
    """All of it, or any one of its senses, with or without each part in brackets."""
    whole = tidied(label) or label
    if not is_wordy(label):
        return [whole]
    ending = ENDING.search(normalized(label, "NFKC").strip())
    senses = [tidied(each) for each in _with_ending(ending[1], ending[2] or ending[3])] if ending else senses_in(label)
    writings = [whole, *senses, *READING.search(whole)[1:]]
    for sense in senses:
        either = EITHER_OPENING.search(sense)
        writings += [either[1] + either[3], either[2] + either[3]] if either else []
    return [each for writing in writings for each in _with_and_without_brackets(writing) if each]


def _with_ending(word: str, ending: str) -> list[str]:
    """It is added to the word, or takes the place of the word's own."""
    own = word.rfind(ending[0], len(word) // 3)
    replaced = word[:-1] if word[-1] in "oxf" else word
    return [word, (word[:own] if own > 0 and len(ending) > 2 else replaced) + ending]


def _with_and_without_brackets(text: str) -> list[str]:
    writings = [text]
    for part in BRACKETS.find_all(text)[:MOST_BRACKETS]:
        writings += [tidied(writing.replace(part, "", 1)) for writing in writings]
    return writings


class Spelling:
    """Says when two writings are the same, on one side of a deck."""

    def __init__(self, language: str, labels: list[str]) -> None:
        """With no `language`, the side's `labels` show whether "a" is English or another language's article."""
        code = language.split("-")[0].lower()
        self._has_dotless_i = code in ("tr", "az")
        self._may_be_english = code in ("", "en")
        openings = ["".join(ARTICLE.search(label.lower())) for label in ([] if code else labels)]
        is_other = any(opening not in ("", "a ", "an ", "the ", "to ", "i ") for opening in openings)
        self._drops_a = self._may_be_english and not is_other

    def exact(self, writing: str) -> str:
        """Less all that never matters."""
        if self._may_be_english:
            writing = ENGLISH_OPENING.replace(BRACKET_MARKS.replace(writing, "") if is_wordy(writing) else writing, "")
        elif is_wordy(writing):
            writing = BRACKET_MARKS.replace(writing, "")
        return INNER_MARKS.replace(ENGLISH_A.replace(writing, "") if self._drops_a else writing, "")

    def loose(self, writing: str) -> set[str]:
        """Less case, too. I has two small letters, where the language may be Turkish."""
        exact = self.exact(writing)
        turkish = exact.replace("I", "ı")
        return {
            _folded(each)
            for each in ([turkish] if self._has_dotless_i else [exact, turkish] if self._may_be_english else [exact])
        }

    def is_nearly(self, typed: str, writing: str) -> bool:
        """Right but for its accents, its article, or one letter."""
        one, other = [_unaccented(_folded(each)) for each in (typed, writing)]
        bare, other_bare = [self.exact(ARTICLE.replace(each.lower(), "")) for each in (typed, writing)]
        if _unaccented(_folded(bare)) == _unaccented(_folded(other_bare)) or self.exact(one) == self.exact(other):
            return True
        writings = [LETTERS.find_all(each) for each in self.loose(writing)]
        letters = LETTERS.find_all(_folded(self.exact(typed)))
        return any(len(others) >= FEWEST_FOR_A_SLIP and _differ_by_one(letters, others) for others in writings)


def differing_part(letters: list[str], others: list[str]) -> tuple[int, int]:
    """How many letters they share at the start, and then how many at the end."""
    most, start, end = min(len(letters), len(others)), 0, 0
    while start < most and letters[start] == others[start]:
        start += 1
    while end < most - start and letters[-1 - end] == others[-1 - end]:
        end += 1
    return start, end


def _differ_by_one(letters: list[str], others: list[str]) -> bool:
    """One letter is wrong, missing or extra, or two have changed places."""
    start, end = differing_part(letters, others)
    middle, other_middle = letters[start : len(letters) - end], others[start : len(others) - end]
    return max(len(middle), len(other_middle)) <= 1 or (len(middle) == 2 and middle == [*reversed(other_middle)])


def _folded(text: str) -> str:
    text = READING_AIDS.replace(text.lower(), "")
    for letter, same in SAME_LETTERS:
        text = text.replace(letter, same)
    return text


def _unaccented(text: str) -> str:
    text = ACCENT.replace(normalized(text, "NFD"), "")
    for letter, plain in PLAIN_LETTERS:
        text = text.replace(letter, plain)
    return text
