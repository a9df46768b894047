"""The zip, and the options that choose a format."""

import io
import re
import zipfile
from xml.etree import ElementTree

import pytest

from linnet_cli import LinnetError, build_page, build_printout, build_scorm, load_recipe, make_recipe, read_deck
from tests.paths import FRENCH, ROOT

CP, ADL = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}", "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"


def files_of(package):
    archive = zipfile.ZipFile(io.BytesIO(package))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_manifest_leads_to_the_page():
    files = files_of(build_scorm(make_recipe(deck=FRENCH), pass_mark=0))
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    item, resource = manifest.find(f".//{CP}item"), manifest.find(f".//{CP}resource")
    assert item.get("identifierref") == resource.get("identifier")
    assert (resource.get(f"{ADL}scormtype"), [resource.get("href")]) == ("sco", list(files))
    assert item.findtext(f"{ADL}masteryscore") == "0"
    assert manifest.get("identifier")[0].isalpha()


@pytest.mark.parametrize(
    ("title", "held"),
    [
        ('L\'été <b>&amp;</b> "{{page}}" ]]>', 'L\'été <b>&amp;</b> "{{page}}" ]]>'),
        ("a\x01\nb\uffff", "a b"),
        ("語" * 300, "語" * 199 + "…"),
    ],
    ids=["markup", "controls", "long"],
)
def test_a_title_stays_text(title, held):
    manifest = files_of(build_scorm(make_recipe(title=title)))["imsmanifest.xml"]
    assert [each.text for each in ElementTree.fromstring(manifest).iter(f"{CP}title")] == [held, held]
    assert "&#" not in manifest
    assert "masteryscore" not in manifest


def test_the_command_and_the_library_write_the_same_bytes(linnet, tmp_path):
    assert linnet("pack", "--format", "scorm", "--pass-mark", 70, cwd=tmp_path).stdout.startswith("Wrote linnet.zip")
    assert (tmp_path / "linnet.zip").read_bytes() == build_scorm(make_recipe(), pass_mark=70)


@pytest.mark.parametrize("pass_mark", [0, 50])
def test_the_page_inside_opens_again_as_an_ordinary_game_or_the_same_package(tmp_path, pass_mark):
    recipe, page = make_recipe(deck=FRENCH, seed=3, pass_mark=pass_mark), tmp_path / "index.html"
    package = build_scorm(recipe)
    page.write_text(files_of(package)["index.html"], encoding="utf-8", newline="")
    (tmp_path / "a.zip").write_bytes(package)
    assert read_deck(page).pairs == read_deck(tmp_path / "a.zip").pairs == recipe.deck.pairs
    assert (build_page(load_recipe(page)), build_scorm(load_recipe(page))) == (build_page(recipe), package)


def test_an_ordinary_game_carries_no_gradebook():
    page = build_page(make_recipe(edition="parlour")).decode()
    assert [trace for trace in ("callLms", "grade_", 'id="grade') if trace in page] == []


def test_one_recipe_file_serves_every_format(linnet, tmp_path):
    (tmp_path / "game.toml").write_text('pass-mark = 80\npaper = "letter"\ncard_size = 63.5\nno-backs = true')
    for name in ("html", "scorm", "print"):
        assert linnet("pack", "game.toml", "--format", name, cwd=tmp_path).returncode == 0
    assert ">80<" in files_of((tmp_path / "linnet.zip").read_bytes())["imsmanifest.xml"]
    printed = build_printout(make_recipe(), paper="letter", card_size=63.5, backs=False)
    assert (tmp_path / "linnet-cards.html").read_bytes() == printed
    assert (tmp_path / "linnet.html").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--format scorm --edition classic", "Use --edition parlour"),
        ("--format scorm --players computer", "Use --players solo"),
        ("--format scorm --pass-mark 101", "from 0 to 100"),
        ("--format scorm --open", "Leave out --open"),
        ("--format scorm -o game.html", "use -o game.zip"),
        ("--format scorm --no-backs", "--no-backs belongs to --format print"),
        ("--format print --card-size nan", "from 25 to 190"),
        ("--format print -o cards.pdf", "use -o cards.html"),
        ("--pass-mark 0", "--pass-mark belongs to --format scorm"),
    ],
)
def test_a_wrong_option_is_named_with_its_mend(linnet, tmp_path, flags, message):
    result = linnet("pack", *flags.split(), cwd=tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert message in result.stderr


@pytest.mark.parametrize(
    ("build", "options", "keywords"),
    [
        (build_scorm, {"edition": "classic"}, {}),
        (build_scorm, {"players": "two"}, {}),
        (build_scorm, {}, {"pass_mark": "80"}),
        (build_printout, {}, {"paper": "a3"}),
        (build_printout, {}, {"card_size": 0}),
    ],
)
def test_the_library_checks_its_own_keywords(build, options, keywords):
    recipe = make_recipe(**options)
    with pytest.raises(LinnetError, match=next(iter(options | keywords)).replace("_", ".")):
        build(recipe, **keywords)


def test_the_teachers_pages_commands_run(linnet, tmp_path):
    page = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    for command in re.findall(r"^linnet (.*)$", page, re.MULTILINE):
        arguments = [ROOT / part if part.startswith("docs/") else part for part in command.split()]
        assert linnet(*arguments, cwd=tmp_path).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["linnet-test.html", "linnet.zip"]
