"""A side as it is printed: the game's own tree, with its text sized beforehand."""

from typing import Any

from game_py.cards.art import side_tree
from game_py.cards.sides import has_picture, is_only_sound
from game_py.plumbing import Pattern
from game_py.publish.printout.letters import Letters
from game_py.publish.printout.lines import Text
from game_py.publish.printout.turning import misleads
from game_py.publish.template import markup_of
from game_py.schema import Side, Tree

# Of a card's height, as in printout.css.
CAPTION_PERCENT = 26
SOUND_NAME_PERCENT = 74
LARGEST_PERCENT = 21  # Of a card, for words. Paper is held closer than a screen, and a set should look alike.
LARGEST_CAPTION_PERCENT = 15
SHORT = Pattern(".{1,2}|[^A-Za-zÀ-ӿ]{3,4}")  # A letter, a number or a character may be larger.
# Words that need no markup, and break only at their spaces. Most cards of a long list are such.
LETTER = "[A-Za-zÀ-ÖØ-öø-ɏΆΈ-ώЀ-ҁ]"
WORD = f"{LETTER}(?:{LETTER}|['’])*[.,!?]?"
PLAIN = Pattern(f"(?=.*{LETTER}{{2}})(?=.{{3}})(?:{WORD} )*(?:{WORD}|[0-9]{{1,5}})")
SMALL_PRINT_PX = 8  # 6 points.
SIGN = Pattern("[<>⊂⊃]")  # With a plain line under it, it would be another sign.
KEY_PX = 14
KEY_WIDTH_PX, KEY_HEIGHT_PX = 270, 900  # Half a line less a picture, and a page.
LONG_TEXT = 40  # Letters. With none longer, the key has several pairs to a line.


class Fronts:
    """Sets sides, and keeps what the page and its author must know of them."""

    def __init__(self, letters: Letters, inside: int) -> None:
        """`inside` is a card's width and height within its padding, in pixels."""
        self._letters = letters
        self._inside = inside
        self.turnable: set[str] = set()  # Every text in the set that might read as another.
        self.sizes: set[int] = set()
        self.small_print: list[str] = []  # Texts that fit only at a size that is hard to read.
        self.has_long_text = False
        self._plain_fits: dict[str, tuple[str, int]] = {}

    def plain(self, text: str) -> tuple[str, str] | None:
        """Plain words on their card and in the key, far sooner than `on_card` and `in_key` give the same."""
        if not PLAIN.matches(text) or text in self.turnable:
            return None
        widths = "".join([f"{self._letters.word_width(word)}," for word in text.split(" ")])
        if widths not in self._plain_fits:
            inside, word = self._inside, Text(["span", {"class": "word"}, text], self._letters)
            self._plain_fits[widths] = word.fitted(inside, inside, inside * LARGEST_PERCENT // 100)
        way, size = self._plain_fits[widths]
        self.sizes.add(size)
        if size < SMALL_PRINT_PX:
            self.small_print.append(text)
        self.has_long_text = self.has_long_text or len(text) > LONG_TEXT
        opening = '<span class="word" dir="auto"'
        return f'{opening} data-breaks="{way}" data-size="{size}">{text}</span>', f"{opening}>{text}</span>"

    def on_card(self, side: Side) -> str:
        inside, label = self._inside, side["label"]
        if has_picture(side):
            height, largest = inside * CAPTION_PERCENT // 100, inside * LARGEST_CAPTION_PERCENT // 100
        else:
            height = inside * SOUND_NAME_PERCENT // 100 if is_only_sound(side) else inside
            largest = 0 if SHORT.matches(label) and "math" not in side else inside * LARGEST_PERCENT // 100
        tree, word = _tree_and_word(side)
        if word is not None:
            if self._fit(word, inside, height, largest) < SMALL_PRINT_PX:
                self.small_print.append(label)
            text = shown_text(side)
            if text in self.turnable and misleads(text, self.turnable):
                word[1]["class"] += " this-way-up sign" if SIGN.matches(text) else " this-way-up"
        return markup_of(tree)

    def in_key(self, side: Side) -> str:
        """There text wraps as it will, but a formula must still fit across."""
        self.has_long_text = self.has_long_text or "math" in side or len(side["label"]) > LONG_TEXT
        if "drawing" in side:
            return markup_of(["span", {"class": "picture"}, side_tree(side), ["span", {}, side["label"]]])
        if "math" in side:
            tree, word = _tree_and_word(side)
            self._fit(word, KEY_WIDTH_PX, KEY_HEIGHT_PX, KEY_PX)
            return markup_of(tree)
        return markup_of(side_tree(side))

    def _fit(self, word: Any, width: int, height: int, largest: int) -> int:
        way, size = Text(word, self._letters).fitted(width, height, largest)
        # The page's policy allows no style attribute, so a size is a value that its stylesheet lists.
        word[1]["data-breaks"], word[1]["data-size"] = way, str(size)
        self.sizes.add(size)
        return size


def shown_text(side: Side) -> str:
    """Of a card that has nothing else to show which way is up."""
    if has_picture(side) or not side["shows_label"]:
        return ""
    return "".join([_flattened(run) for run in side["math"]["runs"]]) if "math" in side else side["label"]


def _flattened(tree: Tree) -> str:
    if isinstance(tree, str):
        return tree
    return ("/" if tree[0] == "mfrac" else "").join([_flattened(child) for child in tree[2:]])


def _tree_and_word(side: Side) -> tuple[Any, Any]:
    """The text that a side shows is always the last thing in it. None if there is none."""
    tree: Any = side_tree(side)
    word = tree
    while word is not None and not word[1].get("class", "").startswith("word"):
        word = word[-1] if isinstance(word[-1], list) else None
    if "picture" in side:
        # WebKit may draw a page before it has decoded a large picture.
        tree[2][1].update(alt="" if word else side["label"], decoding="sync")
    return tree, word
