"""Pictures and sounds, on their way through the maker."""

import base64
import io
import json
import math
import random
import struct
import wave

import pytest
from PIL import Image
from playwright.sync_api import expect

from game_py.document.limits import LONGEST_SIDE, PICTURE_BYTES
from tests.browser.maker import FRUIT, document_in
from tests.paths import ROOT

SOUNDS = ROOT / "docs" / "examples" / "sounds"
TONES = ROOT / "tests" / "decks" / "files"
# A tone after a silence, in place of a microphone.
MICROPHONE = """if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext(), tone = context.createOscillator(), out = context.createMediaStreamDestination();
    tone.connect(out);
    tone.start(context.currentTime + 0.2);
    setTimeout(() => document.body.dataset.spoken = "", 900);
    return out.stream;
}"""


def photo(path, colour="red"):
    """Taken on its side, with the place in it: upright, it is tall, and its top is `colour`."""
    image = Image.new("RGB", (1600, 1200), "blue")
    image.paste(colour, (0, 0, 800, 1200))
    about = Image.Exif()
    about[0x0112], about[0x010E] = 6, "12 Secret Lane"
    image.save(path, exif=about)
    return path


def tone(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        levels = [int(16000 * math.sin(at * 2 * math.pi * 440 / 8000)) for at in range(int(8000 * seconds))]
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))
    return path


def content_of(media):
    return base64.b64decode(media["url"].partition(",")[2])


def assert_upright_small_and_bare(content):
    image = Image.open(io.BytesIO(content))
    red, _, blue = image.convert("RGB").getpixel((150, 50))
    assert (image.size, red > 200 > blue, dict(image.getexif())) == ((300, LONGEST_SIDE), True, {})
    assert b"Secret" not in content


def test_photos_are_made_upright_small_and_bare_and_a_bad_file_costs_no_other(open_maker, tmp_path):
    Image.frombytes("RGB", (900, 900), random.Random(1).randbytes(900 * 900 * 3)).save(tmp_path / "noise.png")
    Image.new("RGBA", (40, 40)).save(tmp_path / "see-through.png")
    for name in ("broken.jpg", "marks.xlsx", "what.xyz"):
        (tmp_path / name).write_bytes(b"not what it says")
    names = ["broken.jpg", "noise.png", "marks.xlsx", "see-through.png", "what.xyz"]
    maker = open_maker()
    maker.give(photo(tmp_path / "Red_fox.JPG"), tone(tmp_path / "long.wav", 31), *(tmp_path / name for name in names))
    faults = ["long.wav is over 30 seconds", "the picture broken.jpg. Save it", "xlsx is damaged", "what.xyz is not"]
    expect(maker.page.locator("#faults li")).to_contain_text(faults)

    deck = document_in(maker.download())["deck"]
    assert (deck["labels"], deck["backs"]) == (["noise", "Red fox", "see through"], 1)
    noise, fox, clear = map(content_of, deck["media"])
    assert_upright_small_and_bare(fox)
    assert len(noise) <= PICTURE_BYTES
    assert Image.open(io.BytesIO(clear)).getpixel((5, 5))[3] == 0


def test_one_card_takes_a_picture_that_is_chosen_dropped_or_pasted(open_maker, tmp_path):
    maker = open_maker()
    page = maker.page
    maker.add(FRUIT[:2])
    maker.choose(maker.part(0, "picture-0"), photo(tmp_path / "IMG_0001.jpg"))
    maker.send("drop", ".pair:nth-child(3) .text-0", [photo(tmp_path / "IMG_0002.jpg", "green")])
    maker.send("paste", ".pair:nth-child(3) .text-1", [photo(tmp_path / "lime.jpg", "lime")])
    expect(maker.part(2, "advice")).to_contain_text("tells a blind player")
    maker.part(2, "picture-0").click()
    page.fill("#card-name", "a green door")
    page.click("#card-done")
    maker.show_all_settings()
    maker.choose(page.locator("#choose-back"), ROOT / "docs" / "examples" / "shapes" / "star.svg")
    maker.wait_until_saved()

    made = document_in(maker.reload().download())
    assert made["deck"]["labels"] == ["apple", "der Apfel", "pear", "die Birne", "a green door", "lime"]
    assert [face and face["shows_label"] for face in made["deck"]["faces"]] == [True, None, None, None, True, True]
    assert made["options"]["card_back"]["name"] == "star.svg"


def test_an_mp3_keeps_its_frames_and_loses_its_tags(open_maker, tmp_path):
    frames = (SOUNDS / "carre.mp3").read_bytes()
    (tmp_path / "a.mp3").write_bytes(b"ID3\3\0\0\0\0\0\21TIT2\0\0\0\7\0\0\0Secret" + frames + b"TAGSecret".ljust(128))
    maker = open_maker()
    maker.give(tmp_path / "a.mp3", TONES / "tone.ogg", TONES / "tone.flac")
    first, *others = map(content_of, document_in(maker.download())["deck"]["media"])
    assert b"Secret" not in first
    assert first in frames
    assert len(first) > len(frames) * 0.9
    assert [content[:4] for content in others] == [b"RIFF", b"RIFF"]


def test_a_recording_is_heard_named_and_packed(open_maker):
    count_plays = """const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            window.heard = this.buffer.duration;
            start.call(this);
        }"""
    maker = open_maker(script=f"{MICROPHONE};{count_plays}")
    page = maker.page
    maker.add([*FRUIT[:2], ["lime", ""]])
    maker.part(2, "sound-1").click()
    page.click("#record")
    page.wait_for_selector("body[data-spoken]")
    page.click("#record")
    page.wait_for_function("() => window.heard > 0.2")
    page.click("#card-done")
    deck = document_in(maker.download())["deck"]
    assert (deck["labels"][-1], deck["faces"][-1]) == ("lime", {"shows_label": False, "sound": 0})


def test_a_refused_microphone_is_explained(open_maker):
    maker = open_maker(script="(navigator.mediaDevices ?? {}).getUserMedia = () => Promise.reject()")
    maker.part(0, "sound-0").click()
    maker.page.click("#record")
    expect(maker.page.locator("#card-note")).to_contain_text("No microphone is available")


def test_each_engine_prepares_a_photo_and_a_sound_that_it_can_play(engine, maker_file, site, tmp_path):
    files = [photo(tmp_path / "fox.jpg"), tone(tmp_path / "fox.wav", 0.5), photo(tmp_path / "owl.jpg", "green")]
    encoded = [[path.name, base64.b64encode(path.read_bytes()).decode()] for path in files]
    engine.open(site.add("maker.html", maker_file.read_bytes()))
    engine.wait_for("html[data-ready]")
    engine.evaluate(f"""(() => {{
        const carried = new DataTransfer(), input = document.getElementById("files");
        for (const [name, text] of {json.dumps(encoded)})
            carried.items.add(new File([Uint8Array.from(atob(text), letter => letter.charCodeAt(0))], name));
        input.files = carried.files;
        input.dispatchEvent(new Event("change", {{bubbles: true}}));
    }})()""")
    engine.wait_for("#preview[srcdoc*='fox.wav']")
    html = engine.evaluate("document.getElementById('preview').srcdoc")
    (tmp_path / "game.html").write_text(html, encoding="utf-8")
    fox, hum, _ = document_in(tmp_path / "game.html")["deck"]["media"]
    assert_upright_small_and_bare(content_of(fox))
    engine.evaluate(f"""void new OfflineAudioContext(1, 1, 44100)
        .decodeAudioData(Uint8Array.from({list(content_of(hum))}).buffer)
        .then(sound => document.body.dataset.heard = [sound.duration, Math.max(...sound.getChannelData(0))])""")
    engine.wait_for("body[data-heard]")
    heard = [float(figure) for figure in engine.evaluate("document.body.dataset.heard").split(",")]
    assert heard == pytest.approx([0.5, 0.49], abs=0.04)


def test_a_pale_picture_is_kept_with_a_warning_and_an_album_is_paired_as_chosen(open_maker, tmp_path):
    for colour in ("white", "navy"):
        picture = Image.new("RGBA", (60, 60))
        picture.paste(colour, (20, 20, 40, 40))
        picture.save(tmp_path / f"{colour}.png")
    maker = open_maker()
    maker.give(tmp_path / "white.png", tmp_path / "navy.png")
    expect(maker.page.locator("#fault-list li")).to_contain_text(["white.png is as pale as the card"])
    assert maker.page.locator("#fault-list li").count() == 1
    maker.page.check("[name=way][value=name]")
    assert maker.rows == [["navy", "navy"], ["white", "white"]]
