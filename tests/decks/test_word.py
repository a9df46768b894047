"""Word's equations, symbols and parts."""

import pytest

from game_py.imports.office import ABSENT, XmlElement, related
from game_py.imports.word import WordDocument
from linnet_cli import LinnetError, build_csv, make_recipe
from tests.decks.helpers import FARM, deck_of, labels, units, zipped


def tag(name, *inside, **attributes):
    written = "".join(f' w:{key}="{value}"' for key, value in attributes.items())
    return f"<w:{name}{written}>{''.join(each if '<' in each else run(each) for each in inside)}</w:{name}>"


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def docx(body, **parts):
    return zipped({"word/document.xml": f'<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>', **parts})


def table(*rows):
    return tag("tbl", *(tag("tr", *(tag("tc", tag("p", cell)) for cell in row)) for row in rows))


def fraction(over, under):
    return tag("f", tag("fPr", tag("ctrlPr")), tag("num", over), tag("den", under))


HALF = tag("oMath", fraction("1", "2"))
SET = [
    (HALF, "1/2", r"\(\frac{1}{2}\)"),
    (run("1") + HALF + run(" cups"), "1 1/2 cups", r"1\(\frac{1}{2}\) cups"),
    (tag("oMathPara", tag("oMath", "2", fraction("x+1", "3"))), "2 (x + 1)/3", r"\(2\frac{x+1}{3}\)"),
    (tag("oMath", tag("sSup", tag("e", "1", "0"), tag("sup", "-3"))), "10⁻³", r"\({10}^{-3}\)"),
    (tag("oMath", tag("sSub", tag("e", "a"), tag("sub", "1")), "×-2,5%"), "a₁ × −2,5%", r"\({a}_{1}×-2,5\%\)"),
    (tag("oMath", tag("sSubSup", tag("e", "x"), tag("sub", "1"), tag("sup", "2"))), "x₁²", r"\({x}_{1}^{2}\)"),
    (tag("oMath", tag("rad", tag("deg", "3"), tag("e", "27"))), "∛27", r"\(\sqrt[3]{27}\)"),
    (tag("oMath", tag("rad", tag("radPr", tag("degHide")), tag("deg", "3"), tag("e", "9"))), "√9", r"\(\sqrt{9}\)"),
    (tag("oMath", tag("sSup", tag("e", tag("d", tag("e", "a+b"))), tag("sup", "2"))), "(a + b)²", r"\({(a+b)}^{2}\)"),
    (
        tag(
            "oMath", tag("d", tag("dPr", tag("begChr", val="["), tag("sepChr", val=";")), tag("e", "0"), tag("e", "1"))
        ),
        "[0;1)",
        r"\([0;1)\)",
    ),
    (tag("oMath", tag("func", tag("fName", "sin"), tag("e", "x"))), "sin x", r"\(\operatorname{sin} x\)"),
    (tag("oMath", tag("bar", tag("barPr", tag("pos", val="top")), tag("e", "x"))), "x\u0305", r"\(\overline{x}\)"),
    (
        tag("oMath", "5", tag("del", "7"), run("8", tag("vanish")), run(" cm", tag("nor"))),
        "5\xa0cm",
        r"\(5\text{ cm}\)",
    ),
]
NOT_SET = [
    tag("oMath", tag("nary", tag("sub", "1"), tag("sup", "9"), tag("e", "n"))),
    tag("oMath", tag("m", tag("mr", tag("e", "1"), tag("e", "2")))),
    tag("oMath", tag("f", tag("fPr", tag("type", val="noBar")), tag("num", "5"), tag("den", "2"))),
    tag("oMath", tag("f", tag("num", "1"), tag("den"))),
    tag("oMath", tag("func", tag("fName", tag("sSub", tag("e", "log"), tag("sub", "2"))), tag("e", "8"))),
    run("1 ") + r"<w:r><w:instrText> EQ \f(1,2)</w:instrText></w:r>",
    tag("r", tag("object", tag("OLEObject", ProgID="Equation.DSMT4"))),
    run("2") + tag("r", tag("sym", font="Symbol", char="F0F2")),
]


@pytest.mark.parametrize(("xml", "spoken", "latex"), SET, ids=[spoken for _, spoken, _ in SET])
@pytest.mark.parametrize("in_table", [True, False])
def test_an_equation_is_set_as_maths(tmp_path, xml, spoken, latex, in_table):
    rows = [*FARM, (xml, "it")]
    body = table(*rows) if in_table else "".join(tag("p", one, " = ", other) for one, other in rows)
    face, answer = deck_of(tmp_path, "a.docx", docx(body)).pairs[-1]
    assert (face.label, face.math.source, answer.label) == (spoken, latex, "it")


def test_a_fraction_is_stacked_and_comes_back_from_a_spreadsheet(tmp_path):
    deck = deck_of(tmp_path, "a.docx", docx(table((HALF, "half"), (HALF, "0.5"))))
    assert deck.pairs[1][0].math.runs[0][2] == ["mfrac", {}, ["mn", {}, "1"], ["mn", {}, "2"]]
    assert deck_of(tmp_path, "a.csv", build_csv(make_recipe(deck=deck)), math=True).pairs == deck.pairs


@pytest.mark.parametrize("xml", NOT_SET, ids=range(len(NOT_SET)))
def test_what_cannot_be_set_is_refused_by_its_row(tmp_path, xml):
    with pytest.raises(LinnetError, match=r"row 5: .* an equation .*\n  --skip-bad-rows gives 4 pairs"):
        deck_of(tmp_path, "a.docx", docx(table(*FARM, (xml, "it"))))


def test_symbols_are_their_signs_and_hidden_text_is_left_out(tmp_path):
    arrow, times = (
        tag("r", tag("sym", font=font, char=place)) for font, place in [("Wingdings", "F0E0"), ("Symbol", "F0B4")]
    )
    hidden, shown = run("secret", tag("vanish")), run("6", tag("vanish", val="false"))
    body = tag("p", "2", times, "3 ", arrow, hidden, shown) + tag("p", "two ", arrow, tag("oMath"), " deux")
    assert labels(deck_of(tmp_path, "a.docx", docx(body))) == [("2×3", "6"), ("two", "deux")]


@pytest.mark.parametrize("in_table", [True, False])
def test_headings_are_known_by_the_styles_that_the_document_names(tmp_path, in_table):
    def part(pairs):
        return table(*pairs) if in_table else "".join(tag("p", " - ".join(pair)) for pair in pairs)

    style = tag("pPr", tag("pStyle", val="1"))
    parts = {
        "word/_rels/document.xml.rels": '<R><R Id="a" Type="x/styles" Target="../my%20styles.xml"/></R>',
        "my styles.xml": '<s xmlns:w="w">' + tag("style", tag("name", val="heading 1"), styleId="1") + "</s>",
    }
    body = tag("p", style, "Up to ", HALF) + part(FARM[:2]) + tag("p", style, "Field") + part(FARM[2:])
    deck = deck_of(tmp_path, "a.docx", docx(body, **parts), units=True)
    assert units(deck) == {"Up to 1/2": ["cat", "dog"], "Field": ["horse", "cow"]}


@pytest.mark.parametrize(
    ("content", "message"),
    [(zipped({"word/document.xml": "<a/>"}), "is damaged"), (docx("<a>" * 200 + "</a>" * 200), "nested too deeply")],
    ids=["no body", "deep"],
)
def test_what_is_no_document_is_refused(tmp_path, content, message):
    with pytest.raises(LinnetError, match=message):
        deck_of(tmp_path, "a.docx", content)


def test_it_needs_only_trees_of_elements():
    def element(name, *children, text="", **attributes):
        return XmlElement(name, attributes, list(children), text)

    word = element("ruby", element("rt", element("t", text="ねこ")), element("rubyBase", element("t", text="猫")))
    parts = {
        "_rels/.rels": element("Relationships", element("R", Id="a", Type="x/officeDocument", Target="/word/b.xml")),
        "word/b.xml": element("document", element("body", element("p", word))),
    }
    document = WordDocument(lambda path: parts.get(path, ABSENT))
    list(document.reading())
    assert related(lambda path: parts.get(path, ABSENT), "", "officeDocument") == {"a": "word/b.xml"}
    assert document.formulas.side(document.lines()[0].strip())["math"]["source"] == "猫[ねこ]"
    assert document.formulas.side("cat") == {"label": "cat", "shows_label": True}
