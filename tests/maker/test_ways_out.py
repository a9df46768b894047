"""Links, packages, embed codes, spreadsheets and slips, from a draft."""

import base64
import hashlib
import re
import zlib

import pytest

from game_py.maker.class_link import ClassLink
from game_py.maker.composing import face_up, pairs_dealt, shortened, usual_paper
from game_py.maker.exports import embedding, packaging, slips_page, spreadsheet
from game_py.maker.pasted import PastedList
from game_py.maker.side_edits import text_side, with_file
from game_py.publish.link.address import web_address
from game_py.publish.printout.job import PrintChoices, PrintJob
from linnet_cli import LinnetError, build_csv, build_scorm, load_recipe, make_recipe
from linnet_cli.writers.document import document_for
from linnet_cli.writers.scorm import scorm_notes
from tests.classroom.test_package import files_of
from tests.maker.fakes import FakeResources, editor_with, game_document, media
from tests.maker.test_publishing import opened

SITE, RESOURCES = "https://example.org/", FakeResources()


def deflate(text, done):
    done(base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode(), len(text.encode()))


def linked(draft, unit=None, activity=None):
    made = []
    ClassLink(draft, RESOURCES, deflate).make(SITE, unit, activity, lambda *given: made.extend(given))
    return made[0], [note.kind for note in made[1]]


def result_of(export, draft, choice):
    made = []
    list(export(draft, RESOURCES, choice, made.append))
    return made[0]


def term(units, each):
    """Its words do not deflate."""
    editor, lines = editor_with(), []
    for unit in range(units):
        words = [hashlib.md5(f"{unit} {at}".encode()).hexdigest() for at in range(each)]
        lines += [f"Unit {unit + 1}", *[f"w{word[:15]}\tw{word[15:]}" for word in words]]
    PastedList("\n".join(lines), {"units": True}).add_to(editor)
    return editor


@pytest.mark.parametrize("edition", ["classic", "parlour"])
def test_a_game_with_the_built_in_deck_has_every_way_out(edition):
    recipe = make_recipe(edition=edition, language="es")
    draft = opened(document_for(recipe)).draft
    link, notes = linked(draft)
    assert (document_for(load_recipe(link)), notes) == (document_for(recipe), [])
    assert spreadsheet(draft, RESOURCES).encode() == build_csv(recipe)
    assert "imsmanifest.xml" in files_of(base64.b64decode(result_of(packaging, draft, None)))
    assert ' src="linnet.html"' in result_of(embedding, draft, False)
    assert " srcdoc=" in result_of(embedding, draft, True)
    assert slips_page(draft, RESOURCES, link, "<b>", "Scan").count("&lt;b&gt;</b>") == 12
    assert list(PrintJob(game_document(draft, RESOURCES), RESOURCES.language("es"), PrintChoices()).steps())[-1] == 1


@pytest.mark.parametrize(
    ("units", "each", "unit", "notes", "pairs"),
    [
        (2, 3, 2, [], 6),
        (2, 20, None, ["link_dense", "link_by_unit"], 40),
        (2, 20, 2, ["link_alone"], 20),
        (3, 30, None, ["link_long", "link_by_unit"], 90),
        (3, 30, 2, ["link_dense", "link_shorten", "link_alone"], 30),
        (2, 130, 2, ["link_no_qr", "link_shorten", "link_alone"], 130),
    ],
)
def test_a_unit_goes_alone_where_the_whole_game_is_too_long(units, each, unit, notes, pairs):
    link, said = linked(term(units, each).draft, unit, "quiz")
    assert (said, len(load_recipe(link).deck.pairs)) == (notes, pairs)
    assert ("#unit=2&activity=quiz&" in link) == (unit == 2 and not notes)


def test_a_files_name_is_no_address():
    typed = ["farm.html", " https://Farm.v2.HTM ", "example.org/farm.html", "html.example.org"]
    assert [bool(web_address(each)) for each in typed] == [False, False, True, True]


def test_a_game_that_no_link_holds_is_said_to_be_so():
    assert linked(term(2, 1001).draft) == ("", ["link_impossible", "link_by_unit"])
    editor, photo = editor_with("a\tb\nc\td\ne\tf"), with_file(text_side(), *media("cat.jpg"))
    editor.set_side(0, 0, photo)
    assert linked(editor.draft)[1] == ["link_lacks"]
    editor.set_side(1, 0, photo)
    assert linked(editor.draft) == ("", ["media_no_link"])


def test_one_unit_is_the_same_package_from_the_maker_and_the_library():
    draft = term(3, 4).draft.with_options({"title": "Term", "pass_mark": 70})
    recipe = load_recipe(linked(draft)[0])
    package = build_scorm(recipe, unit=2)
    files = files_of(package)
    makers = files_of(base64.b64decode(result_of(packaging, draft, 2)))
    assert makers["imsmanifest.xml"] == files["imsmanifest.xml"]
    assert (
        re.findall('id="config">.*', makers["index.html"])[0] in files["index.html"]
    )  # Their fonts are cut otherwise.
    assert [files["imsmanifest.xml"].count(text) for text in ("<item ", "Term · Unit 2", ">70<")] == [1, 2, 1]
    assert [pair[0]["label"] in files["index.html"] for pair in draft.pairs()] == [False] * 4 + [True] * 4 + [False] * 4
    assert any("Average grade" in note for note in scorm_notes(recipe))
    for unit, fault in [(4, "no unit '4'"), ("1-2", "one unit or all")]:
        with pytest.raises(LinnetError, match=fault):
            build_scorm(recipe, unit=unit)


def test_a_preview_has_the_first_pairs_of_each_unit():
    draft = term(3, 30).draft
    assert [len(unit["pairs"]) for unit in shortened(draft, 12).units()] == [4, 4, 4]
    assert (face_up(draft).has_units(), face_up(draft).activities(), pairs_dealt(draft, RESOURCES)) == (
        False,
        ["look"],
        8,
    )
    assert list(map(usual_paper, ["en-US", "en-GB"])) == ["letter", "a4"]
