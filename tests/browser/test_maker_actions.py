"""Play, Give and Print, and the controls that lead to them."""

from playwright.sync_api import expect

from tests.browser.maker import FRUIT, as_list, document_in
from tests.paths import ROOT

SHARING = "navigator.canShare = () => true; navigator.share = async ({files}) => (window.shared = files[0].name)"


def test_three_taps_give_a_small_child_a_screen_of_picture_twins(open_maker):
    maker = open_maker(locale="fr", size=(375, 667))
    page, game = maker.page, maker.page.frame_locator("#preview")
    for tapped in ("#little-ones", "#starter-animals", "#play"):
        page.click(tapped)
    expect(game.locator("[data-ready] .card")).to_have_count(6)
    assert (page.locator("#preview").bounding_box()["height"], maker.axe_findings()) == (635, [])
    assert page.evaluate("[document.fullscreenElement.id, document.querySelector('.finish').inert]") == ["stage", True]
    page.keyboard.press("Escape")
    expect(page.locator("#play")).to_be_focused()
    maker = maker.reload()
    twins = document_in(maker.download())
    assert (twins["options"]["title"], twins["deck"]["backs"]) == ("Animaux", 1)
    page.uncheck("#little-ones")
    expect(maker.part(0, "text-1")).to_have_value("chien")
    assert document_in(maker.download())["options"]["activities"] == ["look", "match", "pairs", "quiz"]


def test_only_the_controls_that_apply_are_shown_and_they_reach_a_link(open_maker):
    maker = open_maker()
    page = maker.page
    maker.add(FRUIT)
    maker.press("#suggest")
    maker.press("#suggest-dialog[open] [data-close]")
    maker.press("#add-voice")
    expect(page.locator("#voice-side option")).to_have_text(["English", "German"])
    page.keyboard.press("Escape")
    maker.show_all_settings()
    expect(page.locator("#ask-second")).to_have_text("\u2068German\u2069 → \u2068English\u2069")
    page.check("[name=answers][value=type]")
    page.fill("#instruction", " In German? ")
    page.uncheck("#activity-pairs")
    assert not any(page.is_visible(each) for each in ("[name=size]", "[name=players]", "#size-number", "#grow"))
    maker.reload().press("#give")
    expect(page.locator("#give-download")).to_be_visible()
    page.fill("#site", "example.org")
    link = page.wait_for_selector("#open-link[href]").get_attribute("href")
    maker.press("#project")
    page.wait_for_function("() => document.fullscreenElement?.id === 'projection'")
    for _ in range(2):
        page.keyboard.press("Escape")
    maker.press("#new")
    maker.send("paste", "#title", text=link)
    expect(page.locator("#said")).to_contain_text("Opened")
    maker.show_all_settings()
    assert (page.input_value("#instruction"), page.is_checked("[name=answers][value=type]")) == ("In German?", True)
    page.uncheck("#activity-quiz")
    expect(page.locator("#instruction")).to_be_hidden()


def test_a_game_with_photos_goes_as_a_file_and_its_address_is_kept(open_maker):
    maker = open_maker(SHARING + "; if (top === self) localStorage['linnet:maker-site'] = 'https://example.org/'")
    page = maker.page
    maker.add(FRUIT)
    maker.give(ROOT / "docs/examples/shapes/star.svg")
    maker.press("#give")
    expect(page.locator("#home-address")).to_have_text("https://example.org/play.html")
    page.check("#give-hand-in")
    assert (document_in(maker.download("#give-download"))["options"]["hand_in"], maker.axe_findings()) == (True, [])
    maker.press("#share-file")
    page.wait_for_function("() => window.shared === 'linnet.html'")
    page.fill("#hosted", "farm.html")
    expect(page.locator("#link-notes")).to_contain_text("not a web address")
    page.fill("#hosted", "example.org/farm.html")
    page.wait_for_selector("#qr svg")
    maker.wait_until_saved()
    maker.reload().press("#give")
    expect(page.locator("#link")).to_have_value("https://example.org/farm.html")


def test_a_dense_code_offers_a_units_own_and_paper_is_previewed_with_it(open_maker):
    maker = open_maker("if (top === self) localStorage['linnet:maker-site'] = 'https://example.org/'")
    page, paper = maker.page, maker.page.frame_locator("#print-preview")
    page.add_init_script("window.print = () => (top.printed = document.body.innerText)")
    pairs = [[f"a{at**7:x}", f"b{at**9:x}"] for at in range(20, 90)]
    page.fill("#list", f"Unit 1\n{as_list(pairs[:60])}\n\nUnit 2\n{as_list(pairs[60:])}")
    expect(page.locator("#as-units")).to_be_visible()
    maker.press("#add-list")
    maker.press("#give")
    expect(page.locator("#link-notes")).to_contain_text("too fine")
    maker.press("#short-link")
    expect(page.locator("#link-notes")).to_contain_text("only this unit")
    assert len(page.input_value("#link")) < 500
    page.keyboard.press("Escape")
    maker.press("#print")
    page.check("[name=layout][value=list]")
    expect(paper.locator("[data-fitted] main")).to_contain_text("Scan to practise")
    assert (page.is_visible("#card-size"), maker.axe_findings()) == (False, [])
    assert maker.download("#download-cards").name == "linnet-words-to-learn.html"
    maker.press("#print-now")
    page.wait_for_function("word => window.printed?.includes(word)", arg=pairs[59][0])
