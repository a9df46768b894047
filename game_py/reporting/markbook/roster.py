"""Classes and pupils, and whose each code is."""

from game_py.plumbing import from_json
from game_py.reporting.markbook.book import (
    ANSWER,
    CALLED,
    CLASS,
    CODE,
    FILED,
    MERGED,
    NAME,
    NAME_KEY,
    PASTE,
    PLACE,
    PUPIL,
    REMOVED,
    TYPED,
    Book,
    Row,
)
from game_py.reporting.markbook.pupil_names import fits, is_mended, is_whole_name, name_key, name_words


class Pupil:
    """One who is on no list has the `name_key` of what she typed for an id, and no class."""

    def __init__(self, pupil_id: str, name: str) -> None:
        self.id, self.name = pupil_id, name
        self.class_id = class_of(pupil_id)
        self.rows: list[Row] = []
        self.typed: dict[str, tuple[str, int, int]] = {}  # By source: what its fact is about, the mark and the day.


class Question:
    """Whose are these codes?"""

    def __init__(self, name: str, likely: list[str]) -> None:
        self.name, self.likely = name, likely
        self.rows: list[Row] = []


class Roster:
    def __init__(self, book: Book) -> None:
        self._book = book
        self.classes = {fact[1]: fact[3] for fact in sorted(book.facts(CLASS), key=lambda fact: fact[3] + fact[1])}
        self.listed = {fact[1]: fact[3] for fact in book.facts(PUPIL) if class_of(fact[1]) in self.classes}
        self.pupils: dict[str, Pupil] = {}
        self.questions: dict[str, Question] = {}
        self.shared_sittings: list[list[Row]] = []  # Under names that are not alike, so both count.
        self._by_word: dict[str, list[tuple[str, list[str]]]] = {}
        self._fitting: dict[str, list[str]] = {}
        self._pastes: dict[int, set[str]] = {}
        self._answers: dict[str, list[str]] = {}
        for pupil_id in self.listed:
            for name in [name for name in (self.listed[pupil_id], book.says(CALLED, pupil_id)) if name]:
                self._index(pupil_id, name)
        for _, about, _, pupil_id in book.facts(ANSWER):
            if self._exists(pupil_id):
                self._answers.setdefault(about.partition("\t")[0], []).append(pupil_id)
        for pupil_id in self.listed:
            self._pupil(pupil_id, "")
        self._file_codes()
        for _, about, _, text in sorted(book.facts(TYPED), key=lambda fact: (fact[2], fact[1])):
            (source, pupil_id), (mark, day, name) = about.split("\t"), from_json(text)
            owner = self._pupil(pupil_id if self._exists(pupil_id) else name_key(name), name)
            owner.typed[source] = (about, mark, day)

    def of_class(self, class_id: str) -> list[Pupil]:
        """Everyone, for no class."""
        chosen = [pupil for pupil in self.pupils.values() if class_id in ("", pupil.class_id)]
        return sorted(chosen, key=lambda pupil: " ".join(name_words(pupil.name)) + "\t" + pupil.id)

    def _index(self, pupil_id: str, name: str) -> None:
        words = name_words(name)
        for word in {*words, "".join(words), "".join(words[1:] + words[:1])} if words else []:
            self._by_word.setdefault("#" + word, []).append((pupil_id, words))

    def _exists(self, pupil_id: str) -> bool:
        return pupil_id in self.listed or pupil_id.startswith("~")

    def _fits(self, key: str) -> list[str]:
        """The listed pupils that a typed name may be."""
        if key not in self._fitting:
            typed = name_words(self._book.says(CALLED, key) or key) if self.listed else []
            near = [entry for word in [*typed, "".join(typed)] for entry in self._by_word.get("#" + word, [])]
            whole = [each for each, words in near if len(words) > 1 and is_whole_name(typed, words)]
            found = whole or [each for each, words in near if fits(typed, words)]
            self._fitting[key] = sorted({self._merged(each) for each in found})
        return self._fitting[key]

    def _merged(self, pupil_id: str) -> str:
        """Two computers may have merged two pupils opposite ways."""
        passed: list[str] = []
        while pupil_id not in passed:
            passed.append(pupil_id)
            into = self._book.says(MERGED, pupil_id)
            pupil_id = into if self._exists(into) else pupil_id
        return min(passed[passed.index(pupil_id) :])

    def _plainly(self, key: str) -> str:
        """Whose a name is wherever it comes, or "" if that is not plain."""
        if self._merged(key) != key:
            return key
        answers, fitting = self._answers.get(key, []), self._fits(key)
        if len(answers) == 1 and len({class_of(each) for each in fitting + answers} - {""}) < 2:
            return answers[0]
        return fitting[0] if len(fitting) == 1 and not answers else "" if self.listed else key

    def _pupil(self, pupil_id: str, name: str, is_settled: bool = False) -> Pupil:
        pupil_id = self._merged(pupil_id)
        if pupil_id.startswith("~") and not is_settled:
            pupil_id = self._merged(self._plainly(pupil_id) or pupil_id)
        if pupil_id not in self.pupils:
            called = self._book.says(CALLED, pupil_id) or self.listed.get(pupil_id) or name
            self.pupils[pupil_id] = Pupil(pupil_id, called)
        return self.pupils[pupil_id]

    def _file_codes(self) -> None:
        book = self._book
        filed = {fact[1]: fact[3] for fact in book.facts(FILED) if self._exists(fact[3])}
        hidden = {fact[1] for fact in book.facts(REMOVED)}
        hidden |= self._given_again(hidden)
        doubtful: list[Row] = []
        for key in sorted(book.by_name):
            rows, owner = book.by_name[key], self._plainly(key)
            name = "" if owner in self.listed else min(rows, key=lambda row: row[PASTE:])[NAME]
            rows = [row for row in rows if row[CODE] not in hidden] if hidden else rows
            if filed:
                for row in [row for row in rows if row[CODE] in filed]:
                    self._pupil(filed[row[CODE]], row[NAME]).rows.append(row)
                rows = [row for row in rows if row[CODE] not in filed]
            if not owner:
                doubtful += rows
            elif rows:
                self._pupil(owner, name).rows += rows
        for row in sorted(doubtful, key=lambda row: row[PASTE:]):
            self._file_by_company(row)

    def _file_by_company(self, row: Row) -> None:
        """A name that is in two classes goes by what was answered for the class whose codes it came with."""
        key = row[NAME_KEY]
        answers, fitting, there = self._answers.get(key, []), self._fits(key), []
        if fitting[1:] or answers:
            classes = self._classes_in(row[PASTE])
            there = sorted({class_of(each) for each in fitting + answers} & classes)
            answers = [each for each in answers if not there or [class_of(each)] == there]
        if len(answers) == 1:
            self._pupil(answers[0], row[NAME]).rows.append(row)
            return
        self._pupil(key, row[NAME], True).rows.append(row)
        likely = sorted(fitting, key=lambda each: class_of(each) not in there)
        self.questions.setdefault("\t".join([key, *there]), Question(row[NAME], likely)).rows.append(row)

    def _classes_in(self, paste: int) -> set[str]:
        if not self._pastes:
            for rows in self._book.by_name.values():
                fitting = self._fits(rows[0][NAME_KEY])
                for row in rows if len(fitting) == 1 else []:
                    self._pastes.setdefault(row[PASTE], set()).add(class_of(fitting[0]))
        return self._pastes.get(paste, set())

    def _given_again(self, removed: set[str]) -> set[str]:
        """Codes whose name was mended afterwards. Two pupils' sittings can agree by chance, so names must be alike."""
        outdated = set()
        for same in self._book.repeats:
            rows = sorted([row for row in same if row[CODE] not in removed], key=self._standing)
            for place, row in enumerate(rows[:-1]):
                if any(self._is_one_pupil(row[NAME], later[NAME]) for later in rows[place + 1 :]):
                    outdated.add(row[CODE])
            left = [row for row in rows if row[CODE] not in outdated]
            self.shared_sittings += [left] if left[1:] else []
        return outdated

    def _standing(self, row: Row) -> tuple[bool, int, int, str]:
        return len(self._fits(row[NAME_KEY])) == 1, row[PASTE], row[PLACE], row[CODE]

    def _is_one_pupil(self, one: str, other: str) -> bool:
        owners = [self._merged(self._plainly(name_key(name))) for name in (one, other)]
        if owners[0] and owners[0] == owners[1]:
            return True
        return not all(owner in self.listed for owner in owners) and is_mended(one, other)


def class_of(pupil_id: str) -> str:
    return "" if pupil_id.startswith("~") else pupil_id.partition(":")[0]
