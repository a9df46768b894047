"""Whole journeys with words: from the empty maker to a game that can be won."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from linnet_cli.app import app
from tests.browser.maker import FRUIT, as_list, document_in
from tests.browser.table import OVERFLOW, Table, pair_places
from tests.paths import ROOT

EXAMPLES = ROOT / "docs" / "examples"
HOSTILE = [
    ["</script><img src=x onerror=alert(1)>", "{{title}} {count} $& \\1"],
    ["__proto__", "👩‍👩‍👧 𝒳 שלום"],
    ["10", "constructor"],
    ["молоко\u0301 🥛", "Donaudampfschiff 🚢 Kapita\u0308n"],
    ["2", '"quoted" & <b>'],
]


def without_fonts(path):
    """The command cuts a font down to the letters in use, and the maker cannot."""
    return re.sub(r"style-src '[^']*'|data:font/[^)]*", "", path.read_text(encoding="utf-8")).splitlines()


@pytest.fixture
def cli(tmp_path):
    """What the command writes for the same list."""

    def pack(pairs, *options):
        (tmp_path / "list.tsv").write_text(as_list(pairs), encoding="utf-8")
        arguments = ["pack", "--deck", tmp_path / "list.tsv", "-o", tmp_path / "cli.out", *options]
        # A new game whose sides differ has all the activities.
        result = CliRunner().invoke(app, [*map(str, arguments), "--activities", "all"])
        assert result.exit_code == 0, result.output
        return tmp_path / "cli.out"

    return pack


def test_typed_pairs_are_previewed_downloaded_and_won(open_maker, new_page):
    maker = open_maker()
    page = maker.page
    page.click("#download")
    expect(page.locator("#said")).to_have_text("Add at least two pairs first.")
    page.keyboard.type("one")
    page.keyboard.press("Tab")
    page.keyboard.type("uno\ntwo\ndos\nthree\ntres\n")
    page.fill("#title", "Counting: 1/2/3")
    assert maker.rows == [["one", "uno"], ["two", "dos"], ["three", "tres"]]

    preview = page.frame_locator("#preview")
    expect(preview.locator("[data-ready] .brand i")).to_have_text("Counting: 1/2/3")
    preview.locator("#tab-pairs").click()
    preview.locator(".card").first.click()
    expect(preview.locator(".card.up")).to_have_count(1)

    page.click("#tab-look")
    page.click("#more-rules summary")
    page.check("[name=deal][value=fixed]")
    game = maker.download()
    assert game.name == "counting-1-2-3.html"
    played = new_page()
    played.goto(game.as_uri() + "#activity=pairs")
    played.wait_for_selector("[data-ready] .card")
    table = Table(played)
    table.win()
    assert "All paired in 3 moves" in table.text("#status")


def test_the_same_choices_give_the_commands_own_bytes(open_maker, cli, linnet):
    maker = open_maker()
    page = maker.page
    maker.add(FRUIT)
    assert maker.download().read_bytes() == cli(FRUIT).read_bytes()

    page.click("#other-ways")
    page.fill("#pass-mark", "70")
    package = maker.download("#download-scorm")
    assert zipfile.ZipFile(package).testzip() is None
    assert package.read_bytes() == cli(FRUIT, "--format", "scorm", "--pass-mark", "70").read_bytes()
    page.fill("#pass-mark", "")
    page.keyboard.press("Escape")
    maker.press("#print")
    page.fill("#card-size", "45")
    cards = cli(FRUIT, "--format", "print", "--paper", "letter", "--card-size", "45")
    assert maker.download("#download-cards").read_bytes() == cards.read_bytes()
    page.keyboard.press("Escape")
    maker.press("#other-ways")
    game = package.with_name("linnet.html")
    assert page.input_value("#snippet") == linnet("embed", game).stdout.strip()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.check("#inline")
    page.click("#copy-snippet")
    expect(page.locator("#share-note")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == linnet("embed", game, "--inline").stdout.strip()
    page.keyboard.press("Escape")

    maker.show_all_settings()
    for name, value in {"theme": "night", "players": "computer", "deal": "fixed"}.items():
        page.check(f"[name={name}][value={value}]")
    page.fill("#seed", "77")
    page.select_option("#side-language-1", "de")
    page.check("#speak")
    page.check("#hide-clock")
    page.fill("#color-ink", "#445566")
    expect(page.locator("#contrast")).to_contain_text("the contrast is 1.7, and should be 4.5")
    options = "--theme night --players computer --seed 77 --deck-languages en,de --speak --hide clock"
    options += " --color ink=#445566"
    assert maker.download().read_bytes() == cli(FRUIT, *options.split()).read_bytes()
    page.frame_locator("#preview").locator("[data-ready] #mute").wait_for()


def test_users_text_stays_text(open_maker, cli, linnet):
    maker, title = open_maker(), "</title><i>🦜</i> {{x}} n\u0303"
    maker.add(HOSTILE)
    maker.page.fill("#title", title)
    maker = maker.reload()
    assert maker.rows == HOSTILE
    expect(maker.page.frame_locator("#preview").locator("[data-ready] .brand i")).to_have_text(title)
    game = maker.download()
    assert without_fonts(game) == without_fonts(cli(HOSTILE, "--title", title))
    maker.page.click("#other-ways")
    assert maker.page.input_value("#snippet") == linnet("embed", game, "--url", game.name).stdout.strip()
    manifest = zipfile.ZipFile(maker.download("#download-scorm")).read("imsmanifest.xml")
    maker.page.keyboard.press("Escape")
    maker.press("#print")
    cards = maker.download("#download-cards")
    assert without_fonts(cards) == without_fonts(
        cli(HOSTILE, "--title", title, "--format", "print", "--paper", "letter")
    )
    assert manifest == zipfile.ZipFile(cli(HOSTILE, "--title", title, "--format", "scorm")).read("imsmanifest.xml")


def test_a_packed_game_comes_through_whole(open_maker, packed):
    options = ("--deck", EXAMPLES / "maths.csv", "--math", "--card-back", EXAMPLES / "shapes" / "star.svg")
    maker = open_maker()
    maker.give(packed(*options))
    assert document_in(maker.download()) == document_in(packed(*options))
    maker.wait_until_saved()
    assert document_in(maker.reload().download()) == document_in(packed(*options))


def test_a_game_from_1_0_0_with_the_built_in_deck_opens_and_is_given_to_the_class(open_maker, packed):
    maker, old = open_maker(), ROOT / "tests" / "fixtures" / "packed-1.0.0" / "classic.html"
    maker.give(old)
    assert document_in(maker.download()) == document_in(packed(old))
    maker.press("#give")
    maker.page.fill("#site", "example.org")
    assert "play.html#game=1." in maker.page.wait_for_selector("#open-link[href]").get_attribute("href")


def test_nothing_in_an_opened_file_is_run(open_maker, packed, maker_file, site, tmp_path):
    html = packed("--deck", EXAMPLES / "french.csv").read_text(encoding="utf-8")
    address = site.add("seen", "")
    trap = f'<script>top.ran = 1</script><img src="{address}"><iframe src="{address}"></iframe>'
    files = {"trap": html.replace("<body>", "<body>" + trap), "newer": html.replace('"format":1', '"format":99')}
    files["maker"] = maker_file.read_text(encoding="utf-8")
    files["cut"] = html[: html.index('id="config">') + 200]
    maker = open_maker()
    for name, text in files.items():
        (tmp_path / f"{name}.html").write_text(text, encoding="utf-8")
    for path, fault in [("newer", "newer Linnet"), ("cut", "is damaged"), ("maker", "is not a Linnet game")]:
        maker.give(tmp_path / f"{path}.html")
        expect(maker.page.locator("#faults")).to_contain_text(fault)
    maker.give(tmp_path / "trap.html")
    assert "top.ran" not in maker.download().read_text(encoding="utf-8")
    assert (len(maker.rows), maker.page.evaluate("window.ran"), site.requests) == (10, None, [])


def test_it_speaks_the_browsers_language_and_makes_a_game_in_any(open_maker):
    maker = open_maker(locale="de-AT")
    page = maker.page
    expect(page.locator("#download")).to_have_text("Herunterladen")
    maker.add(FRUIT)
    page.select_option("#maker-language", "ar")
    maker = maker.reload()
    assert page.evaluate("[document.documentElement.lang, document.dir]") == ["ar", "rtl"]
    assert document_in(maker.download())["options"]["language"] == "ar"  # Nobody chose another.
    page.click("#tab-look")
    page.select_option("#language", "ja")
    assert document_in(maker.download())["options"]["language"] == "ja"


def test_no_language_overflows_the_smallest_phone(open_maker):
    maker = open_maker(size=(320, 568))
    page = maker.page
    maker.add(FRUIT)
    page.fill("#list", as_list(FRUIT))
    maker.show_all_settings()
    spills = """[...document.querySelectorAll("button, label, .choice > span, summary")]
        .filter(it => it.scrollWidth > it.clientWidth + 1 && it.clientWidth).map(it => it.textContent)"""
    for code in page.eval_on_selector_all("#maker-language option", "all => all.map(it => it.value)"):
        page.select_option("#maker-language", code)
        for tab in ("pairs", "look", "preview"):
            page.evaluate(f"document.getElementById('tab-{tab}').click()")
            assert (code, tab, page.evaluate(OVERFLOW)[0], page.evaluate(spills)) == (code, tab, 0, [])


def test_axe_finds_nothing(open_maker):
    maker = open_maker()
    page, findings = maker.page, maker.axe_findings()
    maker.add([*FRUIT, ["lime", ""]])
    maker.give(EXAMPLES / "shapes" / "star.svg", EXAMPLES / "french.csv", ROOT / "LICENSE")
    findings += maker.axe_findings()
    for opener in (maker.part(5, "picture-0"), maker.part(0, "menu"), "#other-ways", "#my-games", "#help"):
        (page.locator(opener) if isinstance(opener, str) else opener).click()
        findings += maker.axe_findings()
        page.keyboard.press("Escape")
    maker.show_all_settings()
    findings += maker.axe_findings()
    page.set_viewport_size({"width": 375, "height": 667})
    page.click("#tab-pairs")
    assert findings + maker.axe_findings() == []


def test_each_engine_makes_a_game_that_can_be_won(engine, maker_file, site):
    """Selenium cannot follow a download, so the file is caught on its way out."""
    engine.open(site.add("maker.html", maker_file.read_bytes()))
    engine.wait_for("html[data-ready]")
    engine.click("#new")
    engine.evaluate(f"""(() => {{
        const list = Object.assign(document.getElementById("list"), {{value: {json.dumps(as_list(FRUIT))}}});
        list.dispatchEvent(new Event("input", {{bubbles: true}}));
        addEventListener("message", () => document.body.dataset.previewed = "");  // A framed game says it is ready.
        HTMLAnchorElement.prototype.click = () => {{}};
        URL.createObjectURL = blob => blob.text().then(text => document.body.dataset.game = text);
    }})()""")
    engine.click("#add-list")
    engine.click("#download")
    engine.wait_for("body[data-game]")
    engine.wait_for("body[data-previewed]")
    engine.wait_for("#preview[srcdoc*='der Apfel']")
    game = engine.evaluate("document.body.dataset.game")
    assert game == engine.evaluate("document.getElementById('preview').srcdoc")
    engine.open(site.add("maker.html", maker_file.read_bytes()))
    engine.wait_for("html[data-ready]")
    assert engine.evaluate("document.querySelector('.text-1').value") == "der Apfel"

    engine.open(site.add("game.html", game) + "#activity=pairs&seed=5")
    engine.wait_for("html[data-ready]")
    for pair in pair_places(json.loads(engine.evaluate("document.getElementById('config').textContent")), 8, 5):
        for card in pair:
            engine.click(f'[data-card="{card}"]')
    assert "All paired in 4 moves" in engine.evaluate("document.getElementById('status').textContent")
