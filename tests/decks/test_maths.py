import pytest

from game_py.document.values import MATH_ATTRIBUTES, MATH_TAGS, is_tree
from game_py.imports import spoken_maths
from linnet_cli import build_page, make_recipe
from linnet_cli.errors import LinnetError
from tests.decks.helpers import deck_of


def face_of(folder, cell):
    return deck_of(folder, "a.tsv", f"a\tb\n{cell}\tc\n", math=True).pairs[1][0]


@pytest.mark.parametrize(
    ("cell", "spoken"),
    [
        (r"\(\frac{1}{2}\)", "1/2"),
        (r"$1\frac{1}{2}$", "1 1/2"),
        (r"$$\dfrac{x+1}{2x}$$", "(x + 1)/(2x)"),
        (r"\[\sqrt{x^2+1}\]", "√(x² + 1)"),
        (r"$\sqrt[3]{27} = 3$", "∛27 = 3"),
        (r"$ 10^{-3} $", "10⁻³"),
        (r"$e^{i\pi} = -1$", "e^(iπ) = −1"),
        (r"$(a+b)^2$", "(a + b)²"),
        (r"$\left(\frac12\right)^n$", "(1/2)ⁿ"),
        (r"Area: $\pi r^2$, or \$5", "Area: πr², or $5"),
        (r"$\sqrt{2}x$", "√2 x"),
        (r"$0.\overline{3}$", "0.3\u0305"),
        (r"$\text{5 cm}$", "5 cm"),
        (r"$x \not= y \not< 2$", "x ≠ y ≮ 2"),
        (r"$\boxed{\phantom{0}} + \boxed{2} = 5$", "□ + 2 = 5"),
        (r"$H_2O$", "H₂O"),
        (r"$\sin 30^\circ$", "sin 30°"),
        (r"$50% \times 4$", "50% × 4"),
        (r"$\mathbf{v} < \text{a <b>}$", "v < a <b>"),
        (r"$\begin{pmatrix}1&2\\3&4\end{pmatrix}$", "(1, 2; 3, 4)"),
        (r"$\href{javascript:x}{y}\style{color:red}{z}$", "yz"),
    ],
)
def test_latex_becomes_mathml_and_a_line_of_signs(tmp_path, cell, spoken):
    face = face_of(tmp_path, cell)
    assert (face.label, face.math.source) == (spoken, cell)
    assert all(is_tree(run, MATH_TAGS, MATH_ATTRIBUTES) for run in face.math.runs)


def test_text_and_formulas_are_separate_runs(tmp_path):
    half = ["math", {"displaystyle": "true"}, ["mfrac", {}, ["mn", {}, "1"], ["mn", {}, "2"]]]
    assert face_of(tmp_path, r"add \(\frac{1}{2}\)!").math.runs == ["add ", half, "!"]


@pytest.mark.parametrize(
    "cell", ["$5 and $6", "$5-$6", "5$ or 6$", "$ 5 and $ 6", "US$5, A$7", "$", "$$", "$5 = 4 € + $1"]
)
def test_prices_are_not_maths(tmp_path, cell):
    face = face_of(tmp_path, cell)
    assert (face.label, face.math, deck_of(tmp_path, "a.tsv", f"a\tb\n{cell}\tc").warnings) == (cell, None, [])


@pytest.mark.parametrize(
    "cell",
    [
        r"$\frac{1}$",
        r"$\frac{1}{2$",
        "$x}$",
        r"$\nosuch x$",
        "$x^$",
        r"$\not p$",
        r"\(x",
        r"$\left( x$",
        r"$\begin{no}x\end{no}$",
        r"$\frac{1}{2}",
        r"$\newcommand{\a}{\a\a}\a$",
        "$" + r"\sqrt{" * 60 + "x" + "}" * 60 + "$",
    ],
    ids=lambda cell: cell[:20],
)
def test_bad_latex_is_an_error_with_its_line(tmp_path, cell):
    with pytest.raises(LinnetError, match=r"line 2: .* is not LaTeX") as error:
        face_of(tmp_path, cell)
    assert error.value.line == 2


def test_without_the_option_latex_stays_as_typed_and_a_note_offers_it(tmp_path):
    deck = deck_of(tmp_path, "a.csv", "a,b\n$x^2$,c")
    assert (deck.pairs[1][0].label, deck.warnings) == (
        "$x^2$",
        ["Line 2 looks like LaTeX, kept as typed. --math sets it."],
    )


def test_a_long_formula_can_break_before_a_sign_outside_its_brackets(tmp_path):
    runs = face_of(tmp_path, r"$(x+2)(x+3) = 5 \times -2$").math.runs
    assert [spoken_maths.spoken(run).replace(" ", "") for run in runs] == ["(x+2)(x+3)", "=5", "×−2"]
    assert ["mo", {"form": "prefix"}, "−"] in runs[2][2]


def test_a_formulas_spoken_form_does_not_cost_the_game_its_font():
    page = build_page(make_recipe(deck=[(r"$0.\overline{3}$", "a third"), ("a", "b")], math=True))
    assert b'@font-face{font-family:"Linnet Sans"' in page
