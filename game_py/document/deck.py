"""From pairs of sides to the deck that a document holds, and the keys that storage knows it by."""

from collections.abc import Callable

from game_py.cards.fractions import stacked
from game_py.cards.likeness import look_of, may_look_alike
from game_py.cards.numbers import decimal_in, side_value
from game_py.cards.sides import side_of
from game_py.deal import partners_of
from game_py.plumbing import composed, sha256_base64, short_digest
from game_py.schema import DeckConfig, Media, Side, StoredFace, Unit

MOST_REPEATED = 8  # Faces that are one answer, and still have a list of partners each.


def side_id(side: Side) -> str:
    """Equal for sides that were typed the same. Storage keys depend on it."""
    text = "math:" + side["math"]["source"] if "math" in side else "text:" + composed(side["label"])
    return _with_media(side, text)


def _with_media(side: Side, text: str, with_sound: bool = True) -> str:
    parts = []
    if "drawing" in side:
        parts.append("drawing:" + side["drawing"]["name"])
    if "picture" in side:
        parts.append("picture:" + side["picture"]["digest"])
    if "sound" in side and with_sound:
        parts.append("sound:" + side["sound"]["digest"])
    if "emoji" in side:  # As if it were typed before its word, which is how a spreadsheet holds it.
        parts.append("text:" + side["emoji"] + (" " + text[len("text:") :] if side["shows_label"] else ""))
    elif side["shows_label"] or "math" in side:
        parts.append(text)
    return "+".join(parts)


def storage_key(id_pairs: list[list[str]]) -> str:
    return short_digest(id_pairs)


def key_of(pairs: list[list[Side]]) -> str:
    return storage_key([[side_id(one), side_id(other)] for one, other in pairs])


def unit_ids(units: list[Unit]) -> list[str]:
    """Each one's own, or else one from its title. An LMS keeps a class's marks under these exact digits."""
    taken, ids = {unit["id"] for unit in units if "id" in unit}, []
    for unit in units:
        given, namesakes = unit.get("id", ""), 0
        while not given or ("id" not in unit and given in taken):
            given, namesakes = short_digest([unit["title"], namesakes]), namesakes + 1
        taken.add(given)
        ids.append(given)
    return ids


def stored_deck(pairs: list[list[Side]], answer_of: Callable[[Side], str] | None = None) -> DeckConfig:
    """With each face and each file once. `answer_of` is equal for texts that are one answer: by default, their look."""
    builder = DeckBuilder()
    builder.add(pairs)
    return builder.deck(answer_of)


def deck_with_fractions(pairs: list[list[Side]], language_decimal: str) -> DeckConfig:
    decimal = decimal_in([side["label"] for pair in pairs for side in pair], language_decimal)
    deck = stored_deck(pairs, lambda side: side_value(side, decimal) or look_of(side))
    deck["faces"] = [_stacked_face(side_of(deck, number), face) for number, face in enumerate(deck["faces"])]
    return deck


def _stacked_face(side: Side, face: StoredFace | None) -> StoredFace | None:
    runs = stacked(side["label"]) if side["shows_label"] and "math" not in side else []
    if not runs:
        return face
    changed: StoredFace = face.copy() if face else {"shows_label": True}
    changed["math"] = {"source": side["label"], "runs": runs}
    return changed


class DeckBuilder:
    """Takes pairs a few at a time, so that the maker need not freeze."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._sides: list[Side] = []
        self._faces: list[StoredFace | None] = []
        self._pairs: list[list[int]] = []
        self._files = _Files()

    def add(self, pairs: list[list[Side]]) -> None:
        for one, other in pairs:
            self._pairs.append([self._number(one), self._number(other)])

    def deck(self, answer_of: Callable[[Side], str] | None = None) -> DeckConfig:
        return {
            "labels": [side["label"] for side in self._sides],
            "pairs": self._pairs,
            "backs": 1 if all(one == other for one, other in self._pairs) else 2,
            "partners": _partners(self._sides, self._pairs, answer_of),
            "faces": self._faces,
            "media": self._files.media,
        }

    def _number(self, side: Side) -> int:
        number = self._numbers.setdefault(side_id(side), len(self._sides))
        if number == len(self._sides):
            self._sides.append(side)
            self._faces.append(_stored_face(side, self._files))
        return number


def _partners(sides: list[Side], pairs: list[list[int]], answer_of: Callable[[Side], str] | None) -> list[list[int]]:
    """Faces that are one answer keep their own numbers, and share their partners. A word is one in any voice."""
    partners = partners_of(len(sides), pairs)
    if answer_of is None and not may_look_alike(sides):
        return partners
    firsts: dict[str, int] = {}
    answers = [_with_media(side, "text:" + (answer_of or look_of)(side), not side["shows_label"]) for side in sides]
    first_of = [firsts.setdefault(answer, face) for face, answer in enumerate(answers)]
    if len(firsts) == len(sides):
        return partners
    alike: list[list[int]] = [[] for _ in sides]
    for face, first in enumerate(first_of):
        alike[first].append(face)
    shared: list[list[int]] = []

    def stored(faces: list[int], is_common: bool) -> list[int]:
        """A list that many would repeat is stored once, after the faces' own. `cards.partners` reads it."""
        if not is_common:
            return faces
        shared.append(faces)
        return [len(sides) + len(shared) - 1]

    members = [stored(faces, len(faces) > MOST_REPEATED) for faces in alike]
    own = []
    for faces in alike:
        others = {first_of[other] for face in faces for other in partners[face]}
        own.append(stored(sorted([each for other in others for each in members[other]]), len(faces) > MOST_REPEATED))
    return [own[first] for first in first_of] + shared


class _Files:
    def __init__(self) -> None:
        self.media: list[Media] = []
        self._places: dict[str, int] = {}

    def place_of(self, file: Media) -> int:
        key = "#" + file["digest"]
        if key not in self._places:
            self._places[key] = len(self.media)
            self.media.append(file)
        return self._places[key]


def _stored_face(side: Side, files: _Files) -> StoredFace | None:
    face: StoredFace = {"shows_label": side["shows_label"]}
    if "drawing" in side:
        face["drawing"] = side["drawing"]
    if "emoji" in side:
        face["emoji"] = side["emoji"]
    if "picture" in side:
        face["picture"] = files.place_of(side["picture"])
    if "sound" in side:
        face["sound"] = files.place_of(side["sound"])
    if "math" in side:
        face["math"] = side["math"]
    return face if len(face) > 1 else None


KEY_LETTERS = 6  # 36 bits. An LMS has room for few letters.


def pair_keys(pairs: list[list[Side]]) -> list[str]:
    """Players' progress depends on these exact letters."""
    return [sha256_base64("\n".join(sorted([side_id(one), side_id(other)])))[:KEY_LETTERS] for one, other in pairs]
