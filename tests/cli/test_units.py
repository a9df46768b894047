"""Units from several decks, or listed in a recipe or a program."""

import csv
import io
import json
import re
import zipfile

import pytest

from game_py.document.deck import unit_ids
from linnet_cli import LinnetError, build_answer_key, build_csv, build_page, load_recipe, make_recipe
from linnet_cli.writers.formats import WRITERS
from tests.decks.helpers import deck_of, units

PETS = [["cat", "chat"], ["dog", "chien"], ["fish", "poisson"]]
FOOD = [["bread", "pain"], ["milk", "lait"]]
UNITS = [{"title": "pets", "pairs": [0, 1, 2]}, {"title": "food", "pairs": [3, 4]}]


@pytest.fixture
def folder(tmp_path):
    for name, pairs in (("pets", PETS), ("food", FOOD)):
        (tmp_path / f"{name}.csv").write_text("\n".join(map(",".join, pairs)))
    return tmp_path


def test_each_deck_is_a_unit(linnet, folder):
    result = linnet("deal", "--deck=pets.csv", "--deck=food.csv", "--units", "--unit=2", "--json", cwd=folder)
    assert sorted(json.loads(result.stdout)["cards"]) == ["bread", "lait", "milk", "pain"]


def test_without_units_the_last_deck_is_used_and_the_first_is_named(linnet, folder):
    result = linnet("deal", "--deck=pets.csv", "--deck=food.csv", "--json", cwd=folder)
    assert len(json.loads(result.stdout)["cards"]) == 4
    assert "pets.csv was not used" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        'deck = ["pets.csv", "food.csv"]\nunits = true',
        f'[[units]]\ndeck = "pets.csv"\n[[units]]\ntitle = "food"\npairs = {json.dumps(FOOD)}',
    ],
)
def test_a_recipe_lists_units_beside_itself(text, folder):
    (folder / "term.toml").write_text(text)
    recipe = load_recipe(folder / "term.toml")
    assert (recipe.edition.name, recipe.deck.units) == ("parlour", UNITS)
    assert folder / "pets.csv" in recipe.inputs
    assert load_recipe(folder / "term.toml", deck=PETS).deck.units == []


def test_a_unit_has_its_own_list_options(folder):
    units = [{"deck": folder / "pets.csv", "columns": "2,1"}, {"title": "food", "pairs": FOOD}]
    assert [pair[0].label for pair in make_recipe(units=units).deck.pairs][::3] == ["chat", "bread"]


def test_a_unit_deals_as_a_deck_of_its_own():
    term = make_recipe(units=[{"title": "food", "pairs": FOOD}, {"title": "pets", "pairs": PETS}], seed=5)
    assert build_answer_key(term, unit=2).cards == build_answer_key(make_recipe(deck=PETS, seed=5)).cards


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"units": [{"title": "a"}]}, "Unit 1 needs either a deck or pairs"),
        ({"units": [{"pairs": PETS}, "food.csv"]}, "Unit 2 needs either a deck or pairs"),
        ({"units": [{"pairs": PETS, "titel": "a"}]}, "no option 'titel'. Did you mean title?"),
        ({"units": [{"pairs": PETS, "title": 3}]}, "title takes text"),
        ({"units": [{"pairs": PETS}], "deck": FOOD}, "both a deck and a list of units"),
        ({"units": "yes"}, "units takes true or false or a list"),
        ({"units": []}, "The list of units is empty"),
        ({"units": True}, "--units describes a word list"),
    ],
)
def test_a_fault_in_units_is_named(options, message):
    with pytest.raises(LinnetError, match=re.escape(message)):
        make_recipe(**options)


def test_a_term_comes_back_from_its_spreadsheet(linnet, folder):
    linnet("pack", "--deck=pets.csv", "--deck=food.csv", "--units", "--format=csv", cwd=folder)
    assert make_recipe(deck=folder / "linnet.csv", units=True).deck.units == UNITS
    assert "own inputs" in linnet("pack", "--deck=linnet.csv", "--format=csv", cwd=folder).stderr


def test_activities_are_mentioned_only_where_they_would_teach_and_were_not_chosen():
    def mentioned(**options):
        return any("--activities" in note for note in WRITERS["html"].advice(make_recipe(**options)))

    assert mentioned(deck=PETS)
    assert not any([mentioned(), mentioned(deck=PETS, activities="none"), mentioned(deck=[("a", "a"), ("b", "b")])])


def lessons(**units):
    return "".join(
        f"# {title}\n" + "".join(f"{word},{word}!\n" for word in words.split()) for title, words in units.items()
    )


def test_two_files_that_have_units_keep_them(folder):
    (folder / "autumn.csv").write_text("owl,hibou\nbat,chauve-souris\n" + lessons(One="aa bb", Two="cc dd"))
    (folder / "spring.csv").write_text(lessons(One="ee ff", Three="gg hh"))
    recipe = make_recipe(deck=[folder / name for name in ("autumn.csv", "spring.csv", "pets.csv")], units=True)
    assert list(units(recipe.deck)) == ["autumn", "One", "Two", "One (2)", "Three", "pets"]


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    folder = tmp_path_factory.mktemp("term")
    recipe = make_recipe(deck=deck_of(folder, "a.csv", lessons(A="aa bb cc", B="dd ee ff", C="gg hh ii"), units=True))
    (folder / "term.html").write_bytes(build_page(recipe))
    return folder / "term.html", dict(zip(unit_ids(recipe.deck.units), "ABC", strict=True))


@pytest.mark.parametrize(
    ("edited", "were"),
    [
        ({"Z": "aa bb cc", "B": "dd ee ff"}, "AB"),  # Renamed.
        ({"C": "gg hh ii", "A": "aa bb cc"}, "CA"),  # Moved.
        ({"A": "xx yy", "Z": "dd ee zz ww"}, "AB"),  # Rewritten; renamed and edited.
        ({"A": "xx yy", "B": "aa bb cc", "C": "dd ee ff", "D": "gg hh ii"}, "-ABC"),  # Numbered again.
        ({"Z": "aa bb", "A": "cc xx", "Y": "gg yy zz"}, "-A-"),  # Split; one card in common.
    ],
)
def test_a_unit_keeps_its_identity_when_its_game_is_packed_from_an_edited_list(term, tmp_path, edited, were):
    game, names = term
    (tmp_path / "new.csv").write_text(lessons(**edited))
    (tmp_path / "new.html").write_bytes(build_page(load_recipe(game, deck=tmp_path / "new.csv")))
    ids = unit_ids(load_recipe(tmp_path / "new.html", theme="night").deck.units)
    assert ("".join(names.get(each, "-") for each in ids), len(set(ids))) == (were, len(edited))


def test_a_recipe_keeps_an_identity_by_its_digits_or_its_former_title():
    def ids(*listed):
        return unit_ids(make_recipe(units=[{"pairs": PETS, **unit} for unit in listed]).deck.units)

    pets, food = ids({"title": "Pets"}, {"title": "Food"})
    assert pets == "3ed3bc5450dc"  # As in the packages of 1.2.
    assert ids({"title": "Meals", "id": food}, {"title": "Animals", "id": "Pets"}) == [food, pets]
    assert ids({"title": "Pets"}, {"title": "Animals", "id": "Pets"})[0] != pets
    for listed, message in [([{"id": pets}, {"id": "Pets"}], "Units 1 and 2 have the same id"), ([{"id": 7}], "text")]:
        with pytest.raises(LinnetError, match=message):
            ids(*listed)


def test_one_unit_is_a_package_of_its_own(linnet, folder):
    flags = ["--deck=pets.csv", "--deck=food.csv", "--units", "--unit=2"]
    assert linnet("pack", *flags, "--format=scorm", cwd=folder).returncode == 0
    manifest = zipfile.ZipFile(folder / "linnet.zip").read("imsmanifest.xml").decode()
    assert (manifest.count("<item "), "food" in manifest, "pets" in manifest) == (1, True, False)
    assert "--unit belongs to --format scorm or print" in linnet("pack", *flags, cwd=folder).stderr


def test_a_spreadsheet_keeps_its_signs_its_title_and_a_unit_of_one_pair(tmp_path):
    pairs = [("10:30", "half past; ten"), ("a<b>c", "#1"), ("🐱 ⟨cat⟩", '"x", y'), ("=1+1", "2"), ("last", "dernier")]
    listed = [{"title": "Unit 1: time; signs", "pairs": pairs[:4]}, {"title": "Begun", "pairs": pairs[4:]}]
    recipe = make_recipe(units=listed, title='Term 1,=2; "new",')
    content = build_csv(recipe)
    assert content.decode("utf-8-sig").startswith("#separator:comma\r\n#html:false\r\n#deck:Term 1,\u2060=2")
    assert b"#columns" not in content  # Anki would fill only the fields of those names.
    back = deck_of(tmp_path, "a.csv", content, units=True)
    assert (back.pairs, back.title) == (recipe.deck.pairs, recipe.title)
    assert [(unit["title"], len(unit["pairs"])) for unit in back.listed_units] == [
        (listed[0]["title"], 4),
        ("Begun", 1),
    ]


@pytest.mark.parametrize("saved", [{"delimiter": ";"}, {"delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}])
def test_it_is_the_same_once_a_spreadsheet_has_saved_it_again(tmp_path, saved):
    recipe = make_recipe(units=[{"title": "a, b", "pairs": PETS}, {"title": "c", "pairs": FOOD}], title="Term")
    again = io.StringIO()
    rows = csv.reader(io.StringIO(build_csv(recipe).decode("utf-8-sig")))
    csv.writer(again, **saved).writerows([*row, "", ""][:3] for row in rows)
    back = deck_of(tmp_path, "a.csv", again.getvalue(), units=True)
    assert (back.pairs, back.units, back.title) == (recipe.deck.pairs, recipe.deck.units, "Term")


def test_notes_about_phones_are_not_given_for_paper_or_a_spreadsheet():
    recipe = make_recipe(deck=[("Donaudampfschifffahrtsgesellschaft", "a"), ("b", "c")])
    told = {
        name: "phone" in " ".join(writer.notes(recipe, [], writer.default_output)) for name, writer in WRITERS.items()
    }
    assert told == {"html": True, "scorm": True, "print": False, "csv": False}
