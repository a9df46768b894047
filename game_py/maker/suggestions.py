"""A picture for each of a draft's words, for its author to approve."""

from collections.abc import Iterator

from game_py.emoji.finder import Finder
from game_py.maker.draft import Draft, DraftRow
from game_py.maker.side_edits import is_blank, text_side, with_emoji

WORDS_CHECKED = 12
MOST_ROWS = 250  # At a time. Those that are given pictures make room for the next.


class Proposal:
    def __init__(self, row: DraftRow, emoji: list[str], is_ticked: bool) -> None:
        self.row = row
        self.others = emoji
        self.emoji = emoji[0] if emoji else ""
        self.is_ticked = is_ticked

    def words(self) -> list[str]:
        return _words(self.row)

    def applied(self, which: int, beside: bool) -> DraftRow:
        """A word with no partner is paired with its picture, or is on both cards with it."""
        row = self.row
        if len(self.words()) > 1:
            return row.with_side(which, with_emoji(row.sides[which], self.emoji, beside))
        word = row.sides[1 if is_blank(row.sides[0]) else 0]
        if beside:
            return DraftRow([with_emoji(word, self.emoji, True), text_side()], True, row.key)
        picture = with_emoji(text_side(word["label"]), self.emoji, False)
        return DraftRow([word, picture] if which else [picture, word], False, row.key)


class Suggestions:
    def __init__(self, draft: Draft, finder: Finder, likely: list[str]) -> None:
        self._finder, self._given, self._likely = finder, draft.options["deck_languages"], likely
        self._rows: list[DraftRow] = []
        for row in draft.rows:
            if len(self._rows) < MOST_ROWS and _wants_picture(row):
                self._rows.append(row)
        self.languages: list[str] = []
        self.proposals: list[Proposal] = []

    def steps(self) -> Iterator[float]:
        for which in (0, 1):
            given = [tag.split("-")[0] for tag in self._given[which : which + 1]]
            words = [_words(row)[-which] for row in self._rows]
            self.languages.append(self._finder.language_of(words, given + self._likely))
            yield 0
            self._finder.suggest([""], self.languages[-1:])  # Its index is made now, as a step of its own.
            yield 0
        ticked: list[str] = []
        for row in self._rows:
            found = self._finder.suggest(_words(row), self.languages)
            is_ticked = found.is_sure and found.emoji[0] not in ticked  # One picture cannot stand for two words.
            ticked += found.emoji[:1] if is_ticked else []
            self.proposals.append(Proposal(row, found.emoji, is_ticked))
            yield len(self.proposals) / len(self._rows)

    def recognised(self) -> list[str]:
        """Both sides' languages, or neither. A side is in its language if most of its words find their pictures."""
        sure = self.ticked()[:WORDS_CHECKED]
        for which, code in enumerate(self.languages):
            found = [each.emoji in self._finder.suggest([each.words()[-which]], [code]).emoji for each in sure]
            if sum(found) * 2 <= len(sure):
                return []
        return self.languages

    def ticked(self) -> list[Proposal]:
        return [each for each in self.proposals if each.is_ticked and each.emoji]


def _words(row: DraftRow) -> list[str]:
    return [side["label"] for side in row.sides if side["label"].strip()]


def _wants_picture(row: DraftRow) -> bool:
    has_one = any(part in side for side in row.sides for part in ("picture", "emoji", "math"))
    return bool(_words(row)) and not has_one
