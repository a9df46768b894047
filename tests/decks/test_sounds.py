import io
import math
import struct
import threading
import wave
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import pairwise

import av
import pytest

from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FILES, content_of, deck_of, labels, parts, png

SUFFIXES = ["mp3", "wav", "ogg", "opus", "flac", "m4a"]


def wav(seconds, pitch=440, level=9000):
    content = io.BytesIO()
    with wave.open(content, "w") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        levels = [int(level * math.sin(at * math.tau * pitch / 8000)) for at in range(8000 * seconds)]
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))
    return content.getvalue()


def tone(suffix):
    return wav(1) if suffix == "wav" else (FILES / f"tone.{suffix}").read_bytes()


def sound_of(folder, name, content):
    (folder / name).write_bytes(content)
    return deck_of(folder, "list.csv", f"a,{name}\nb,c").pairs[0][1].sound


@pytest.fixture
def zoo(tmp_path):
    for pitch, (name, colour) in enumerate([("big-cat", "red"), ("dog", "blue")], 300):
        (tmp_path / f"{name}.png").write_bytes(png(colour))
        (tmp_path / f"{name.upper()}.wav").write_bytes(wav(1, pitch))
    return tmp_path


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_any_format_becomes_the_same_tone_as_a_bare_mono_mp3(tmp_path, suffix):
    sound = sound_of(tmp_path, f"a.{suffix}", tone(suffix))
    content = content_of(sound)
    with av.open(io.BytesIO(content)) as mp3:
        about = (mp3.format.name, mp3.streams.audio[0].channels, mp3.streams.audio[0].rate)
        planes = [memoryview(frame.planes[0]).cast("f")[: frame.samples] for frame in mp3.decode(audio=0)]
    samples = [level for plane in planes for level in plane]
    middle = samples[4410:15435]  # Half a second.
    assert (about, content[0], b"private" in content) == (("mp3", 1, 22_050), 0xFF, False)
    assert sum(one < 0 <= other for one, other in pairwise(middle)) == pytest.approx(220, abs=2)
    assert len(samples) / 22_050 == pytest.approx(1.1, abs=0.15)
    assert sound_of(tmp_path, f"a.{suffix}", tone(suffix)) == sound


def test_two_seconds_add_about_15_kb(tmp_path):
    assert len(sound_of(tmp_path, "a.wav", wav(2)).data_url) < 15_000


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_sound_is_named(tmp_path, suffix, kept):
    with pytest.raises(LinnetError, match=f"a.{suffix} is damaged") as error:
        sound_of(tmp_path, f"a.{suffix}", tone(suffix)[: int(len(tone(suffix)) * kept)])
    assert error.value.file == tmp_path / f"a.{suffix}"


def test_tags_at_the_end_of_an_mp3_are_no_damage(tmp_path):
    tagged = tone("mp3") + b"APETAGEX" + bytes(range(256)) * 8 + b"TAG" + b"x" * 125
    assert len(sound_of(tmp_path, "a.mp3", tagged).data_url) > 6_000


PLAYLISTS = [
    "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}/tone.mp3\n#EXT-X-ENDLIST\n",
    "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{folder}/tone.mp3\n#EXT-X-ENDLIST\n",
    "ffconcat version 1.0\nfile tone.mp3\n",
]


@pytest.mark.parametrize("playlist", PLAYLISTS)
def test_a_playlist_named_as_a_sound_is_refused_and_leads_nowhere(tmp_path, monkeypatch, playlist):
    asked = []

    class Host(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (tmp_path / "tone.mp3").write_bytes(tone("mp3"))
    monkeypatch.chdir(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Host) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        text = playlist.format(address=f"http://127.0.0.1:{server.server_port}", folder=tmp_path)
        with pytest.raises(LinnetError, match=r"a\.mp3 is damaged, or is not a sound"):
            sound_of(tmp_path, "a.mp3", text.encode())
        server.shutdown()
    assert not asked


def test_limits_and_silence(tmp_path):
    with pytest.raises(LinnetError, match=r"a\.wav is over 30 seconds long"):
        sound_of(tmp_path, "a.wav", wav(31))
    (tmp_path / "a.wav").write_bytes(wav(1, level=0))
    assert deck_of(tmp_path, "list.csv", "a,a.wav\nb,c").warnings == ["a.wav is silent, or nearly. Record it again."]
    for number in range(501):
        (tmp_path / f"{number}.mp3").touch()
    with pytest.raises(LinnetError, match="more than 500 sounds"):
        read_deck(tmp_path)


@pytest.mark.parametrize(
    ("pair_with", "first"),
    [
        (None, ("big-cat.png + BIG-CAT.wav",) * 2),
        ("name", ("big-cat.png + BIG-CAT.wav", "big cat")),
        ("sound", ("big-cat.png", "BIG-CAT.wav")),
    ],
)
def test_in_a_folder_a_sound_goes_with_the_picture_of_its_name(zoo, pair_with, first):
    deck = read_deck(zoo, ListOptions(pair_with=pair_with, language="pt-BR"))
    assert (parts(deck)[0], len(deck.pairs), deck.warnings, deck.remarks) == (first, 2, [], [])
    assert set(deck.inputs) == {zoo, *zoo.iterdir()}


def test_a_picture_that_lacks_its_sound_is_a_bad_row(zoo):
    (zoo / "hen.png").write_bytes(png("green"))
    with pytest.raises(LinnetError, match=r"hen\.png: there is no sound with the same name"):
        read_deck(zoo, ListOptions(pair_with="sound"))
    assert len(read_deck(zoo, ListOptions(pair_with="sound", skip_bad_rows=True)).pairs) == 2


def test_sounds_alone_are_a_deck(zoo):
    for picture in zoo.glob("*.png"):
        picture.unlink()
    assert labels(read_deck(zoo)) == [("BIG CAT",) * 2, ("DOG",) * 2]
    assert parts(read_deck(zoo, ListOptions(pair_with="name")))[1] == ("DOG.wav", "DOG")


def test_columns_join_a_sides_parts(zoo):
    text = "Picture,Word,Sound\nbig-cat.png,chat,big-cat.wav\n,chien,dog.wav"
    deck = deck_of(zoo, "a.csv", text, columns="Picture+Word,Sound")
    assert parts(deck) == [("chat + big-cat.png", "big-cat.wav"), ("chien", "dog.wav")]
    assert labels(deck)[0] == ("chat", "big cat")
    with pytest.raises(LinnetError, match="line 1: one side has two sounds"):
        deck_of(zoo, "a.csv", "dog.wav,big-cat.wav,x\na,b,c", columns="1+2,3")


@pytest.mark.parametrize("headers", ["", "#html:true\n", "#html:false\n"])
def test_ankis_sounds_come_along_when_the_file_is_there(zoo, headers):
    deck = deck_of(zoo, "a.txt", headers + "dog\tchien [sound:dog.wav]\nhen\tpoule [sound:hen.mp3]")
    assert parts(deck) == [("dog", "chien + dog.wav"), ("hen", "poule")]
    assert '"hen.mp3"' in deck.warnings[0]


@pytest.mark.parametrize(("cell", "message"), [("audio/dog.mp3", "there is no sound"), ("../dog.wav", "is outside")])
def test_a_cell_may_name_only_a_sound_in_the_lists_folder(zoo, cell, message):
    with pytest.raises(LinnetError, match=f"line 2: .*{message}"):
        deck_of(zoo, "a.csv", f"a,b\nc,{cell}")
