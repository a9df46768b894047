import pytest

from linnet_cli.errors import LinnetError
from tests.decks.helpers import FARM, deck_of, each, parts, png, read

TABLE = "| Beast | Bête |\n|---|---|\n" + each("| {} | *{}* |\n")


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "---\ntitle: Farm\ntags: [a, b]\n---\n# Farm\n\nLearn these - all of them.\n\n" + TABLE + "\nThe end.\n",
        "Beast | Bête\n:-- | --:\n" + each("`{}` | [{}](https://example.org)\n"),
        "| | |\n|-|-|\n" + each("| {} | {} |\n"),
        "| # | English | French | Notes |\n|-|-|-|-|\n" + each("| {n} | {} | {} | x |\n"),
        "# Farm\n\nSome words, for Monday.\n\n" + each("{n}. _{}_ - {}\n"),
        each("* **{}**: {}\n"),
        each("- **{}:** {}\n"),
        each("- **{}** {}\n"),
        each("- [x] {} → {} <!-- known -->\n"),
        each("- {} - {}\n  - as in: a sentence\n"),
        each("- {}\n  - {}\n"),
        "- Pets\n  - cat: chat\n  - dog: chien\n- Field\n  - horse: cheval\n  - cow: vache",
        "# Farm\n\n" + each("## {}\n\n{}\n\n"),
        "# Farm\n\n" + each("## {}\n- {}\n\n"),
        each("##\xa0{}\n-\xa0{}\n\n"),
        each("{}::{}\n"),
        each("{}\n: {}\n\n"),
        each("**Q:** {}  \n**A:** {}\n\n"),
        each("> {} — {}\n"),
        "```\n" + each("{}\t{}\n") + "```\n",
    ],
)
def test_tables_and_lists_give_their_pairs(tmp_path, text):
    assert read(tmp_path, "a.md", text)[0] == FARM


def test_several_items_answer_a_question_but_not_a_title(tmp_path):
    text = "## Pets{0}\n- cat\n- dog\n- rat\n## Birds{0}\n- owl\n"
    assert read(tmp_path, "a.md", text.format("?"))[0] == [("Pets?", "cat\ndog\nrat"), ("Birds?", "owl")]
    assert read(tmp_path, "a.md", text.format(""))[0] == [(word, word) for word in ("cat", "dog", "rat", "owl")]


def test_a_table_is_known_in_a_file_of_any_name(tmp_path):
    assert read(tmp_path, "a.txt", TABLE)[0] == FARM


def test_each_table_is_a_sheet(tmp_path):
    text = "## Colours\n\n| a | b |\n|-|-|\n| red | rouge |\n| blue | bleu |\n\n## Farm\n\n" + TABLE
    pairs, notes = read(tmp_path, "a.md", text)
    assert (len(pairs), '--sheet picks another: 2 "Farm"' in notes) == (2, True)
    assert read(tmp_path, "a.md", text, sheet="farm")[0] == read(tmp_path, "a.md", text, sheet=2)[0] == FARM


@pytest.mark.parametrize("template", ["| x | y |\n|-|-|\n| {} | one |\n| b | two |", "- {}\tone\n- b\ttwo"])
@pytest.mark.parametrize(
    "text", ["2*3*4", "List<int>", "a < b & c", r"\(a_1 * b_2 * \{c\}\)", "$a*b*c$", "snake_case_name"]
)
def test_signs_that_are_no_markup_stay(tmp_path, template, text):
    assert read(tmp_path, "a.md", template.format(text))[0][0] == (text, "one")


def test_a_bar_inside_a_cell_is_text_if_escaped_and_otherwise_a_bad_row(tmp_path):
    assert read(tmp_path, "a.md", TABLE + "| or | a \\| b |")[0][-1] == ("or", "a | b")
    with pytest.raises(LinnetError, match=r"line 7: .* more cells"):
        read(tmp_path, "a.md", TABLE + "| or | a | b |")


@pytest.mark.parametrize("template", ["| x | y |\n|-|-|\n| {} | chat |\n| {} | chien |", "- {} - chat\n- {} - chien"])
def test_pictures_are_cards(tmp_path, template):
    (tmp_path / "a b.png").write_bytes(png("red"))
    (tmp_path / "b.png").write_bytes(png("blue"))
    deck = deck_of(tmp_path, "a.md", template.format("![A cat](a%20b.png)", "![](b.png)"))
    assert (parts(deck), deck.pairs[0][0].label) == ([("a b.png", "chat"), ("b.png", "chien")], "A cat")
