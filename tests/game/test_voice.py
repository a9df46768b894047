import pytest

from game_py.cards.sounds import CardSounds
from tests.game.fakes import Sitting, numbered_pairs, packed_document


class FakeSpeaker:
    """Questions are words, and answers are only sounds."""

    def __init__(self):
        self.played = []
        self.done = None

    def play(self, face, language, done):
        assert self.done is None, "two sounds overlap"
        self.played.append((face, language))
        self.done = done

    def end(self, heard=True):
        done, self.done = self.done, None
        done(heard)

    def stop(self):
        self.done = None

    def has_sound(self, face):
        return face % 2 == 1

    is_only_sound = has_sound

    def can_read(self, face, language):
        return language == "en"


def voiced(players="solo", languages=(), **world):
    def prepare(game):
        game.speaker = FakeSpeaker()
        game.game.sounds = CardSounds(game.speaker, game.screen, game.storage, list(languages))
        game.game.sounds.watchers.append(lambda: game.game.activity.rename_cards())

    game = Sitting(
        packed_document(deck=numbered_pairs(6), players=players, seed=7, speak=True), prepare=prepare, **world
    )
    game.choose("miss", "timed")
    game.card = {card.face: index for index, card in enumerate(game.table.cards)}
    return game


def test_a_card_sounds_when_turned_and_when_tapped_again_but_not_for_a_double_tap():
    game = voiced()
    game.tap(game.card[1])
    game.game.tap(game.card[1], doubled=True)
    game.tap(game.card[1], game.card[3], game.card[3])
    assert game.speaker.played == [(1, ""), (1, ""), (3, "")]


def test_an_announcement_waits_for_the_sound_and_does_not_name_it():
    game = voiced()
    game.tap(game.card[1])
    assert (game.screen.spoken, game.screen.cards[game.card[1]].name) == ([], "Sound, face up")
    game.speaker.end()
    assert game.screen.spoken == ["Sound"]


@pytest.mark.parametrize(("sound_ms", "miss_ms"), [(300, 1000), (2500, 2500)])
def test_a_miss_stays_up_until_its_sound_ends(sound_ms, miss_ms):
    game = voiced()
    game.tap(game.card[0], game.card[3])
    game.clock.after(sound_ms, game.speaker.end)
    game.wait(miss_ms - 1)
    assert len(game.up) == 2
    game.wait(1)
    assert (game.up, game.screen.spoken[-1]) == ([], "Sound. No match.")


@pytest.mark.parametrize(
    "interrupt",
    [lambda game: game.game.restart(), lambda game: game.sheet.open(), lambda game: game.game.pause("hidden", True)],
)
def test_what_stops_a_sound(interrupt):
    game = voiced()
    game.tap(game.card[1])
    interrupt(game)
    assert (game.speaker.done, game.play.lingering) == (None, False)


def test_nothing_sounds_on_a_resume():
    game = voiced()
    game.tap(game.card[1])
    again = voiced(storage=game.storage)
    assert (again.up, again.speaker.played) == (game.up, [])


def test_the_computers_cards_sound_and_it_waits_for_them():
    game = voiced("computer", ["en", "en"])
    game.choose("first", "2")
    game.wait(9000)
    assert len(game.speaker.played) == len(game.table.turned) == 1
    game.speaker.end()
    game.wait(900)
    assert len(game.speaker.played) == 2


def test_mute_is_remembered_and_shows_a_sounds_name():
    game = voiced()
    game.tap(game.card[1])
    game.game.sounds.toggle_mute()
    assert (game.speaker.done, game.screen.cards[game.card[1]].name) == (None, "a0, face up")
    again = voiced(storage=game.storage)
    again.tap(again.card[3])
    assert (again.speaker.played, again.screen.spoken) == ([], ["a1. No match."])
    assert again.screen.attributes["mute"] == {"aria-pressed": "true"}


def test_a_sound_that_fails_is_shown_and_announced_by_name():
    game = voiced()
    game.tap(game.card[1])
    game.speaker.end(heard=False)
    assert (game.screen.spoken, game.screen.attributes["table"]["data-silent"]) == (["a0"], "")


@pytest.mark.parametrize(("languages", "played"), [(["en", "fr"], [(0, "en")]), (["xx", "en"], []), ([], [])])
def test_words_are_read_in_their_sides_language_if_there_is_a_voice(languages, played):
    game = voiced(languages=languages)
    game.tap(game.card[0])
    assert (game.speaker.played, game.screen.spoken) == (played, [] if played else ["q0"])


def test_a_tap_that_ends_a_miss_stops_its_sound_but_other_changes_do_not():
    game = voiced("two")
    game.tap(game.card[0], game.card[3])
    game.choose("miss", "held")
    assert (game.speaker.done is None, game.screen.attributes["mute"]) == (False, {"aria-pressed": "false"})
    game.tap(game.card[4])
    assert game.speaker.done is None
