"""Finds the emoji that a word means. An emoji goes by its place in the catalogue."""

from collections.abc import Callable

from game_py.emoji.forms import ANY_ARTICLE, bare, forms_of
from game_py.lists.quoting import literal
from game_py.lists.rows import spread
from game_py.plumbing import Pattern

# How well a word says that an emoji is meant: as a beginner's name for it, as Unicode's, as the noun in that, or
# as one of its keywords.
PLAIN, NAME, NOUN, KEYWORD = 100, 90, 60, 30
SURE = NAME
WORDS_SAMPLED = 40
MOST_OFFERED = 8
MOST_FOUND = 48


class Suggestion:
    def __init__(self, emoji: list[str], is_sure: bool) -> None:
        self.emoji = emoji  # The best first.
        self.is_sure = is_sure


class Finder:
    def __init__(self, emoji: list[str], signs: list[int], plain: dict[str, str], names: Callable[[str], str]) -> None:
        """`signs` are of moods and gestures, which no word is sure to mean. See linnet_cli/sources/emoji.py."""
        self._emoji, self._signs, self._plain, self._names = emoji, set(signs), plain, names
        self._indexes: dict[str, dict[str, list[tuple[int, int]]]] = {}

    def language_of(self, words: list[str], likely: list[str]) -> str:
        """The one that knows most of them. The `likely` ones win a tie."""
        sample = [literal(ANY_ARTICLE.replace(bare(word), "")) for word in spread(words, WORDS_SAMPLED) if bare(word)]
        any_of = Pattern(f"(?<=[\n|,])(?:{'|'.join(sample)})(?=[\n|,])", ignore_case=True)

        def known(code: str) -> int:
            return sum([len(set(any_of.find_all(text + "\n"))) for text in (self._plain[code], self._names(code))])

        return max([code for code in likely if code in self._plain] + list(self._plain), key=known)

    def suggest(self, words: list[str], codes: list[str]) -> Suggestion:
        """For the sides of one pair, each in its language."""
        sides = [self._scores(word, codes[at]) for at, word in enumerate(words)]
        totals: dict[int, int] = {}
        for scores in sides:
            for place in scores:
                totals[place] = totals.get(place, 0) + scores[place]
        ranked = sorted(totals, key=lambda place: (-totals[place], place))[:MOST_OFFERED]
        return Suggestion([self._emoji[place] for place in ranked], bool(ranked) and self._is_sure(ranked[0], sides))

    def search(self, text: str, codes: list[str]) -> list[str]:
        """Any that has a word which begins so."""
        wanted, scores = bare(text), [self._scores(text, code) for code in codes]
        found = [place for _, place in sorted([(-each[place], place) for each in scores for place in each])]
        for index in [self._index(code) for code in codes if wanted]:
            found += [
                place
                for word in index
                if word.startswith("#" + wanted) or " " + wanted in word
                for place, _ in index[word]
            ]
        ordered = [place for at, place in enumerate(found[: MOST_FOUND * 4]) if found.index(place) == at]
        return [self._emoji[place] for place in ordered[:MOST_FOUND]]

    def name_of(self, emoji: str, code: str) -> str:
        return self._names(code).split("\n")[self._emoji.index(emoji)].split("|")[0]

    def _is_sure(self, place: int, sides: list[dict[int, int]]) -> bool:
        """Not where the other side plainly means something else, as "el bate" does beside "bat"."""
        own = [scores.get(place, 0) for scores in sides]
        is_denied = any(scores and place not in scores for scores in sides)
        return not is_denied and (max(own) == PLAIN or (sum(own) >= SURE and place not in self._signs))

    def _scores(self, text: str, code: str) -> dict[int, int]:
        index = self._index(code)
        found = [index["#" + form] for form in forms_of(text, code) if "#" + form in index]
        best = [each for each in found if max([score for _, score in each]) >= SURE]
        scores: dict[int, int] = {}
        for place, score in (best or found or [[]])[0]:
            scores[place] = max(score, scores.get(place, 0))
        return scores

    def _index(self, code: str) -> dict[str, list[tuple[int, int]]]:
        if code not in self._indexes:
            index = self._indexes[code] = {}
            for line in self._plain[code].lower().split("\n"):
                place, words = line.split("|")
                for word in words.split(","):
                    index.setdefault("#" + word, []).append((int(place), PLAIN))
            for number, line in enumerate(self._names(code).split("\n")):
                name, noun, keywords = line.split("|")
                for word, score in [(name, NAME), (noun, NOUN), *[(each, KEYWORD) for each in keywords.split(",")]]:
                    if word:
                        index.setdefault("#" + word, []).append((number, score))
        return self._indexes[code]
