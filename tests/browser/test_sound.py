"""Sound, speech and maths. Sound is judged by watching the audio graph."""

import json
import math
import struct
import wave

import pytest

from tests.browser.table import pair_places
from tests.browser.test_embedding import HOST_POLICY
from tests.browser.test_engines import FRAME
from tests.paths import FRENCH

WATCH = """window.sounds = [];
const start = AudioBufferSourceNode.prototype.start, stop = AudioBufferSourceNode.prototype.stop;
const decode = BaseAudioContext.prototype.decodeAudioData;
BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decode.call(this, bytes).then(buffer => {
        document.documentElement.dataset.peak = buffer.getChannelData(0).reduce((most, it) => Math.max(most, it));
        return buffer;
    });
};
AudioBufferSourceNode.prototype.start = function () {
    sounds.push(this.record = {seconds: this.buffer.duration, overlaps: sounds.some(it => it.playing), playing: true});
    this.addEventListener("ended", () => this.record.playing = false);
    start.call(this);
};
AudioBufferSourceNode.prototype.stop = function () { this.record.playing = false; stop.call(this); };"""
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [{lang: "en-GB", localService: false}, {lang: "fr-FR", localService: true}],
    speak: it => { said.push([it.text, it.voice.lang]); setTimeout(it.onend); },
    cancel() {},
}});"""


@pytest.fixture(scope="module")
def tones(tmp_path_factory):
    """Four sounds of two seconds, each to be paired with its name."""
    folder = tmp_path_factory.mktemp("tones")
    for name, pitch in {"do": 262, "re": 294, "mi": 330, "fa": 349}.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(
                b"".join(struct.pack("<h", int(20000 * math.sin(at * pitch * math.tau / 8000))) for at in range(16000))
            )
    (folder / "list.csv").write_text("".join(f"{name.upper()},{name}.wav\n" for name in ("do", "re", "mi", "fa")))
    return ("--deck", folder / "list.csv", "--seed", "7")


def sound_cards(table):
    return table.each(".card.answer", "+it.dataset.card")


def playing(table, states):
    table.page.wait_for_function("states => sounds.map(it => +it.playing).join('') == states", arg=states)


def test_sounds_play_one_at_a_time_and_a_miss_waits_for_its_end(open_table, tones):
    table = open_table(*tones, script=WATCH)
    table.click_on("#gear", "[name=miss]", "#close")
    assert table.page.get_attribute("html", "data-peak") is None  # Nothing is decoded until it is needed.
    one, other, *_ = sound_cards(table)
    table.click(one)
    playing(table, "1")
    assert (
        table.text("#live"),
        table.card(one).get_attribute("aria-label"),
        table.page.inner_text(".grid").strip(),
    ) == ("", "Sound, face up", "")
    table.click(one)
    playing(table, "01")
    table.tap(other)
    table.page.wait_for_selector(".up", state="detached")
    assert (
        table.page.evaluate("sounds.map(it => [Math.round(it.seconds), it.overlaps, it.playing])")
        == [[2, False, False]] * 3
    )
    assert table.text("#live") == "Sound. No match."


@pytest.mark.parametrize("control", ["#restart", "#gear", "#mute"])
def test_what_stops_a_sound(open_table, tones, control):
    table = open_table(*tones, script=WATCH)
    table.tap(sound_cards(table)[0])
    playing(table, "1")
    assert table.page.evaluate(f"document.querySelector('{control}').click(), sounds[0].playing") is False


def test_mute_is_remembered_and_shows_names(open_table, tones):
    table = open_table(*tones, script=WATCH, size=(360, 640))
    table.page.click("#mute")
    table = table.reload()
    table.tap(sound_cards(table)[0])
    table.finish_motion()
    assert table.page.inner_text(".grid").strip() == table.text("#live") in ("do", "re", "mi", "fa")
    assert (table.page.get_attribute("#mute", "aria-pressed"), table.page.evaluate("sounds")) == ("true", [])
    assert table.axe_findings() == []


def test_where_audio_fails_names_show(open_table, tones):
    table = open_table(*tones, script="delete window.AudioContext")
    table.tap(sound_cards(table)[0])
    table.page.wait_for_selector(".up .word")
    assert table.text("#live") in ("do", "re", "mi", "fa")


def test_a_packed_sound_decodes_in_a_sandbox_under_the_hosts_policy(engine, packed, site, tones):
    page = packed(*tones).read_text(encoding="utf-8")
    watched = page.replace('<meta charset="utf-8">', f'<meta charset="utf-8"><script>{WATCH}</script>', 1)
    site.add("game.html", watched, HOST_POLICY)
    engine.open(site.add("host.html", FRAME.format('src="game.html"')), in_frame=True)
    engine.wait_for("html[data-ready]")
    engine.click(".card.answer")
    engine.wait_for("html[data-peak]")
    assert float(engine.evaluate("document.documentElement.dataset.peak")) > 0.3
    engine.click("#restart")
    config = json.loads(engine.evaluate("document.getElementById('config').textContent"))
    engine.evaluate(
        f"{pair_places(config, 8, 8)}.flat().forEach(at => document.querySelector(`[data-card='${{at}}']`).click())"
    )
    assert engine.evaluate("document.getElementById('note').textContent").startswith("All paired in 4 moves.")


def test_speech_uses_only_a_voice_on_the_device(open_table):
    table = open_table("--deck", FRENCH, "--speak", "--seed", "7", script=VOICES)
    table.tap(*table.pairs()[0])
    assert table.page.evaluate("said") == [[table.text(".answer.up .word"), "fr-FR"]]


def test_a_game_with_neither_carries_no_sound_or_maths(packed):
    page = packed("--deck", FRENCH, "--seed", "7").read_text(encoding="utf-8")
    assert [
        name for name in ("AudioContext", "speechSynthesis", 'id="mute"', "math-style", "mfrac") if name in page
    ] == []


def test_maths_is_stacked_fitted_and_listed(engine, packed, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / "maths.tsv"
    path.write_text("\\(\\frac{1}{2}\\)\thalf\n$\\frac{-b \\pm \\sqrt{b^2-4ac}}{2a}$\troots\n")
    engine.open(packed("--deck", path, "--math", "--seed", "7").as_uri())
    engine.wait_for("html[data-ready]")
    for pair in pair_places(json.loads(engine.evaluate("document.getElementById('config').textContent")), 4):
        for index in pair:
            engine.click(f'[data-card="{index}"]')
    engine.wait_until_still()
    boxes = """[...document.querySelectorAll(".front mfrac")].map(it =>
        [...it.children, it.closest(".front")].map(part => part.getBoundingClientRect().toJSON()))"""
    for above, below, card in engine.evaluate(boxes):
        assert card["top"] < above["top"] < above["bottom"] <= below["top"] < below["bottom"] < card["bottom"]
        assert card["left"] < above["left"] < above["right"] < card["right"]
    assert engine.evaluate("document.querySelectorAll('#pair-list mfrac, .front mfrac').length") == 4
