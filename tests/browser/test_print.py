"""The cards, printed to PDF by a browser."""

import random
import wave
from dataclasses import replace

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageOps, ImageStat

from linnet_cli import build_printout, make_recipe
from tests.game.fakes import numbered_pairs

MM = 25.4 / 72
TEXTS = [
    *[
        "I",
        "WWW",
        "Donaudampfschifffahrtsgesellschaftskapitän",
        "W" * 90,
        "a well-known mother-in-law",
        "1\n2\n3\n4\n5",
    ],
    *[
        "12 × 12 + (3 − 1) = 146",
        "Достопримечательность",
        "ЖЮЩ широкий шмель",
        "Ψωμί με μέλι",
        "🦊🐘👩‍👩‍👧",
        "一石二鳥",
    ],
    *[
        "السلام عليكم ورحمة الله وبركاته!",
        "שָׁלוֹם עֲלֵיכֶם",
        "東京は日本の首都です。とても大きい「都市」です。",
        "안녕하세요 반갑습니다",
    ],
    *[r"$\frac{-b\pm\sqrt{b^2-4ac}}{2a}$", r"The roots of $ax^2+bx+c=0$ when $a \ne 0$", r"$\sqrt[3]{x^{y^z}}$"],
    *[r"$\sum_{k=1}^{n} \frac{1}{k^2} + \int_0^\infty e^{-x}dx$", r"$\begin{pmatrix}1&2\\4&5\\7&8\end{pmatrix}$"],
    *[
        r"$\frac{1}{1+\frac{1}{1+\frac{1}{x}}}$",
        r"$\lim_{x \to 0} \frac{\sin x}{x}$",
        "Light makes leaves sweet. " * 36,
    ],
]
# Each text that leaves the room that it was given.
SPILLED = """() => [...document.querySelectorAll('.word')].filter(word => {
    const holder = word.closest('.side, .captioned .under, .front'), box = holder.getBoundingClientRect();
    const padding = parseFloat(getComputedStyle(holder).paddingTop) - 1, own = word.getBoundingClientRect();
    return [own, ...[...word.children].map(child => child.getBoundingClientRect())].some(part =>
        part.width && (part.left < box.left + padding || part.right > box.right - padding))
        || word.scrollWidth > word.clientWidth + 1 || own.top < box.top + padding || own.bottom > box.bottom - padding;
}).map(word => word.textContent.slice(0, 40))"""

# The letters of each isolated run, from left to right, and only those on its first line.
AS_DRAWN = """() => [...document.querySelectorAll('.word [dir=ltr]')].map(({firstChild: text}) => {
    const letters = [...text.data].map((letter, at) => {
        const range = new Range();
        range.setStart(text, at), range.setEnd(text, at + 1);
        return [letter, range.getBoundingClientRect()];
    }).filter(([letter, box], at, all) => letter !== ' ' && Math.abs(box.top - all[0][1].top) < 5);
    return letters.sort((a, b) => a[1].left - b[1].left).map(([letter]) => letter).join('');
})"""


@pytest.fixture
def opened(new_page, tmp_path):
    def open_cards(recipe, scripts=True):
        (tmp_path / "cards.html").write_bytes(build_printout(recipe))
        page = new_page(java_script_enabled=scripts)
        page.goto((tmp_path / "cards.html").as_uri())
        page.evaluate("document.fonts.ready" if scripts else "0")
        return page

    return open_cards


def pdf_of(page):
    """With the browser's header and footer, as a print dialog has by default."""
    return pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True, display_header_footer=True))


def ink_box(picture, x, y, side):
    """Of the ink in a square about a point. The picture has four dots to the millimetre, and y runs down."""
    square = picture.crop([round(4 * edge) for edge in (x - side / 2, y - side / 2, x + side / 2, y + side / 2)])
    left, top, right, bottom = square.point(lambda level: 255 * (level < 200)).getbbox()
    return (left + right) / 8 - side / 2, (top + bottom) / 8 - side / 2, square


def cuts(picture, across):
    """Where the cut marks are, in millimetres, from the first band of the page that has any ink."""
    ink = ImageOps.invert(picture if across else picture.transpose(Image.Transpose.TRANSPOSE))
    line = ink.getbbox()[1] + 4
    dark = [x for x in range(ink.width) if ink.getpixel((x, line)) > 60]
    return [(x + 0.5) / 4 for x in dark if x - 1 not in dark]


@pytest.mark.parametrize(
    ("paper", "size", "page_mm", "sheets"),
    [("letter", 48.9, (215.9, 279.4), 1), ("a4", 92.3, (210, 297), 3)],
)
def test_each_back_lies_behind_its_front(opened, paper, size, page_mm, sheets):
    pdf = pdf_of(opened(make_recipe(deck=numbered_pairs(7), paper=paper, card_size=size), scripts=False))
    assert len(pdf) == 2 * sheets + 1
    assert all([side * MM for side in page.get_size()] == pytest.approx(page_mm, abs=0.4) for page in pdf)
    seen = []
    for sheet in range(sheets):
        front, back = [pdf[2 * sheet + side].render(scale=4 * MM).to_pil().convert("L") for side in (0, 1)]
        back, text = ImageOps.mirror(back), pdf[2 * sheet].get_textpage()
        lefts, tops = cuts(front, True), cuts(front, False)
        assert lefts[1] - lefts[0] == pytest.approx(size, abs=0.5)
        assert min(lefts[0], tops[0], page_mm[0] - lefts[-1], page_mm[1] - tops[-1]) > 9.5
        for top in tops[:-1]:
            for left in lefts[:-1]:
                edges = (left, page_mm[1] - top - size, left + size, page_mm[1] - top)
                if word := text.get_text_bounded(*[edge / MM for edge in edges]).strip():
                    across, down, square = ink_box(back, left + size / 2, top + size / 2, size)
                    assert max(abs(across), abs(down)) < 1
                    corner = square.crop((0, 0, square.width // 8, square.height // 8))
                    seen.append((word, "rings" if corner.getextrema()[0] == 255 else "lattice"))
        assert min(ImageStat.Stat(side).mean[0] for side in (front, back)) > 0.92 * 255
    assert seen == [card for number in range(7) for card in ((f"q{number}", "lattice"), (f"a{number}", "rings"))]


def test_without_backs_the_key_and_credits_follow_the_fronts(opened):
    recipe = make_recipe(deck=numbered_pairs(90), backs=False, card_size=30)
    page = opened(replace(recipe, deck=replace(recipe.deck, credits=["Photo: A. Painter, CC BY"])))
    assert "on one side" in page.text_content("#how")
    texts = ["".join(each.get_textpage().get_text_range().split()) for each in pdf_of(page)]
    assert ["Answerkey" in text for text in texts] == [False] * 4 + [True, False]
    key = "".join(texts[4:])
    assert all(f"{number + 1}q{number}a{number}" in key for number in range(90))
    assert key.endswith("CreditsPhoto:A.Painter,CCBY")
    assert "Printon" not in "".join(texts)


@pytest.mark.parametrize(("size", "accent"), [(25, ""), (60, "ế")])
def test_no_text_leaves_its_card(opened, size, accent):
    """A letter that Linnet's font lacks puts the whole page in the device's."""
    chance, words = random.Random(size), " ".join(TEXTS[:16]).split()
    mixed = [" ".join(chance.choices(words, k=chance.randint(1, 6))) for _ in range(60)]
    pairs = [(text, f"{accent}{number}") for number, text in enumerate(TEXTS + mixed)]
    page = opened(make_recipe(deck=pairs, math=True, card_size=size))
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 900})
    assert page.evaluate(SPILLED) == []


def test_pictures_captions_and_sounds_are_printed(opened, tmp_path):
    Image.new("RGB", (500, 1500), "teal").save(tmp_path / "tower.png")
    with wave.open(str(tmp_path / "church bell.wav"), "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)) * 40)
    rows = "Word,Picture,Answer\nA very tall tower by the sea,tower.png,church bell.wav\n,tower.png,tower"
    (tmp_path / "list.csv").write_text(rows)
    options = {"deck": tmp_path / "list.csv", "columns": "Word+Picture,Answer", "card_back": tmp_path / "tower.png"}
    page = opened(make_recipe(**options))
    assert page.evaluate(SPILLED) == []
    assert Axe().run(page).response["violations"] == []
    fronts, backs, _ = pdf_of(page)
    printed = sorted(fronts.get_textpage().get_text_range().split())
    assert printed == sorted(["A", "very", "tall", "tower", "by", "the", "sea", "church", "bell", "tower"])
    pictures = [len(list(each.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) for each in (fronts, backs)]
    assert pictures == [2, 4]


def test_each_run_among_right_to_left_words_is_drawn_as_typed_on_one_line(opened):
    runs = {"כמה זה {}?": "10 – 3", "השלימו: {}": "9 - ? = 4", "ما ناتج {}؟": "18 – 6", "מהו {}?": "sin 30°"}
    page = opened(make_recipe(deck=[(text.format(run), run[0]) for text, run in runs.items()], language="he"))
    drawn = page.evaluate(AS_DRAWN)
    assert drawn == [run.replace(" ", "") for run in runs.values()] * 2
