"""The maker's units, pictures from words, voice, imports and guards against a slip of the finger."""

import zipfile

from playwright.sync_api import expect

from tests.browser.maker import FRUIT, as_list, document_in
from tests.paths import ROOT

TERM = "Unit 1\ndog - der Hund\ncat - die Katze\n\nUnit 2\nsun - die Sonne\nidea - die Idee"
# A microphone that hums.
MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext(), hum = new OscillatorNode(context), out = context.createMediaStreamDestination();
    hum.connect(out), hum.start();
    return out.stream;
}"""


def test_units_and_pictures_reach_the_game_and_outlast_a_reload(open_maker):
    maker = open_maker()
    page = maker.page
    page.fill("#list", TERM)
    maker = maker.reload()
    maker.press("#add-list")
    expect(page.locator(".unit input").first).to_have_value("Unit 1")
    page.locator(".unit input").first.fill("Pets")
    page.locator(".unit .menu").first.press("Enter")
    maker.press("#unit-down")
    page.locator(".unit .fold").first.press("Enter")
    assert maker.rows == [["dog", "der Hund"], ["cat", "die Katze"]]
    maker.press("#suggest")
    expect(page.locator("#suggestions :checked")).to_have_count(3)
    assert maker.axe_findings() == []
    maker.press("#swap-1")
    page.fill("#emoji-search", "light b")
    maker.press("#emoji-found [value='💡']")
    maker.press("#use-suggestions")
    maker.wait_until_saved()
    deck = document_in(maker.reload().download())["deck"]
    assert [unit["title"] for unit in deck["units"]] == ["Unit 2", "Pets"]
    assert [deck["faces"][pair[0]]["emoji"] for pair in deck["pairs"]] == ["☀️", "💡", "🐶", "🐱"]
    maker.press("#other-ways")
    assert "Pets" in maker.download("#download-csv").read_text(encoding="utf-8")
    expect(page.locator("#term-grade")).to_contain_text("Average grade")
    page.select_option("#scorm-unit", label="Pets")
    package = maker.download("#download-scorm")
    assert (package.name, zipfile.ZipFile(package).read("imsmanifest.xml").count(b"<item ")) == ("linnet-pets.zip", 1)


def test_an_example_needs_no_pictures_and_can_be_seen_face_up(open_maker):
    maker = open_maker()
    maker.press("#starter-animals")
    maker.press("#suggest")
    expect(maker.page.locator("#said")).to_have_text("Every pair has a picture already.")
    maker.page.check("#little-ones")
    maker.page.check("#face-up")
    expect(maker.page.locator("#preview-note")).to_contain_text("for you to check")
    expect(maker.page.frame_locator("#preview").locator("#look-list")).to_contain_text("dog")


def test_one_key_records_a_word_and_goes_on(open_maker):
    maker = open_maker(MICROPHONE)
    page = maker.page
    maker.add(FRUIT[:2])
    maker.press("#add-voice")
    page.check("#voice-speak")
    expect(page.locator("#voice-speak-note")).to_contain_text("English")
    page.select_option("#voice-side", "1")
    maker.press("#voice-go")
    for _, word in FRUIT[:2]:
        expect(page.locator("#voice-word")).to_have_text(word)
        page.wait_for_selector("#voice-go[data-recording]")
        page.wait_for_function("() => document.getElementById('voice-level').value > 0.5")
        page.wait_for_timeout(300)
        page.keyboard.press("Space")
    expect(page.locator("#voice-place")).to_have_text("Word 2 of 2. Recorded: 2.")
    assert (page.is_visible("#voice-listen"), maker.axe_findings()) == (True, [])


def test_it_opens_a_zip_an_h5p_and_its_own_package_without_a_second_entry(open_maker, tmp_path):
    maker = open_maker()
    with zipfile.ZipFile(tmp_path / "pictures.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in ("red", "blue"):
            archive.writestr(
                f"set/{name}.svg", f'<svg xmlns="http://www.w3.org/2000/svg"><circle r="99" fill="{name}"/></svg>'
            )
    maker.give(tmp_path / "pictures.zip")
    expect(maker.page.locator(".pair img")).to_have_count(2)
    maker.press("#other-ways")
    package = maker.download("#download-scorm")
    maker.page.keyboard.press("Escape")
    maker.give(ROOT / "tests/decks/files/misread/slashes.h5p")
    expect(maker.page.locator("#said")).to_contain_text("Opened slashes.h5p")
    for _ in range(2):
        maker.give(package)
        expect(maker.page.locator(".pair img")).to_have_count(2)
    maker.press("#my-games")
    expect(maker.page.locator("#drafts li")).to_have_count(3)


def test_a_link_opens_as_a_game_and_a_second_game_becomes_a_unit(open_maker):
    maker = open_maker()
    maker.add(FRUIT[:2])
    maker.press("#give")
    maker.page.fill("#site", "example.org/pairs")
    link = maker.page.wait_for_selector("#open-link[href]").get_attribute("href")
    assert (maker.axe_findings(), "<svg" in maker.download("#download-slips").read_text("utf-8")) == ([], True)
    maker.page.keyboard.press("Escape")
    maker.press("#new")
    maker.add(FRUIT[2:])
    maker.send("paste", "#title", text=link)
    maker.press("#as-unit:not([hidden]) #add-as-unit")
    expect(maker.page.locator(".unit")).to_have_count(2)
    assert maker.rows == FRUIT[2:] + FRUIT[:2]


def test_slips_of_the_finger_cost_nothing(open_maker):
    maker, downloads = open_maker(), []
    page = maker.page
    page.on("download", lambda download: downloads.append(download))
    page.fill("#list", "a,b;c\nd,e;f\ng,h;i")
    maker.press("#download")
    expect(page.locator("#said")).to_contain_text("more than one way")
    maker.press("#clear-list")
    maker.send("paste", "#title", text=as_list(FRUIT))
    maker.press("#add-list")
    maker.part(0, "text-1").focus()
    page.keyboard.insert_text("x\ny")  # As a phone's keyboard pastes.
    assert [row[1] for row in maker.rows[:3]] == ["x", "y", "die Kirsche"]
    page.dblclick("#download")
    maker.press("#other-ways")
    page.type("#pass-mark", "150")
    page.check("#inline")
    assert page.input_value("#snippet").endswith("</iframe>")
    page.keyboard.press("Escape")
    assert len(downloads) == 1
    assert document_in(maker.download())["options"]["pass_mark"] is None
    maker.press("#skip-table")
    expect(page.locator("#play")).to_be_focused()
