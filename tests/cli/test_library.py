"""Linnet from Python, and from a recipe file."""

import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from typer.main import get_command

import linnet_cli
from linnet_cli import LinnetError, ListOptions, build_page, load_recipe, make_recipe
from linnet_cli.app import app
from linnet_cli.recipe_file import KEYS
from tests.paths import FRENCH, ROOT, SHAPES

PETS = [("cat", "chat"), ("dog", "chien")]


def recipe_file(folder, text, encoding="utf-8"):
    (folder / "game.toml").write_text(text, encoding=encoding)
    return folder / "game.toml"


def test_flags_a_file_and_python_give_the_same_bytes(packed, tmp_path, capsys):
    flags = (
        "--deck",
        FRENCH,
        "--seed",
        "7",
        "--title",
        "Été",
        "--hide",
        "clock",
        "--color",
        "felt=#123",
        "--size",
        "easy",
    )
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists" / "words.csv").write_bytes(FRENCH.read_bytes())
    text = 'deck = "lists/words.csv"\nseed = 7\ntitle = "Été"\nsize = "easy"\nhide = ["clock"]\n[colors]\nfelt = "#123"'
    python = make_recipe(deck=str(FRENCH), seed=7, title="Été", size="easy", hide=["clock"], colors={"felt": "#112233"})
    assert build_page(python) == build_page(load_recipe(recipe_file(tmp_path, text))) == packed(*flags).read_bytes()
    assert capsys.readouterr() == ("", "")


def test_every_flag_of_pack_is_a_key_and_a_keyword():
    flags = [each for each in get_command(app).commands["pack"].params if each.name != "file"]
    assert {KEYS[each.opts[0].lstrip("-").replace("-", "_")] for each in flags} == {each.name for each in flags}
    assert {each.name for each in flags} < set(vars(make_recipe().options))


def test_flags_override_a_file_and_its_paths_are_its_own(linnet, tmp_path):
    (tmp_path / "unit").mkdir()
    text = 'pairs = [["1+1", 2], ["a", "b"]]\nseed = 7\nspeak = true\noutput = "out/a.html"\ncolor = ["ink=#000"]'
    recipe_file(tmp_path / "unit", text)
    assert (
        linnet("pack", "unit/game.toml", "--seed", "8", "--no-speak", "--color", "felt=#111", cwd=tmp_path).returncode
        == 0
    )
    made = load_recipe(tmp_path / "unit" / "out" / "a.html")
    assert (made.seed, made.options.speak, made.others["colors"]) == (8, False, {"felt": "#111111", "ink": "#000000"})
    assert [face.label for face in made.deck.faces] == ["1+1", "2", "a", "b"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_recipe_as_windows_saves_it(tmp_path, encoding):
    assert load_recipe(recipe_file(tmp_path, 'title = "Été"\r\n', encoding)).title == "Été"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', "there is no option 'titel'. Did you mean title?"),
        ("seed = 1.5", "seed takes a whole number or text, not 1.5"),
        ("seed = true", "seed takes a whole number or text"),
        ('speak = "yes"', "speak takes true or false"),
        ('size = "hrad"', "'hrad' is not one of easy, medium, hard, all. Did you mean hard?"),
        ("hide = [1]", "hide takes text or a list"),
        ('pairs = "a.csv"', "pairs takes a list"),
        ("colors = {felt = 3}", "colors takes a table"),
        ('words = {plaing = "Go"}', "no key 'plaing'. Did you mean playing?"),
        ("title = Unit 3", "is not TOML"),
    ],
)
def test_a_fault_in_a_recipe_names_its_key_and_line(tmp_path, text, message):
    file = recipe_file(tmp_path, "# Unit 3\n" + text + "\n")
    with pytest.raises(LinnetError, match=re.escape(message)) as failure:
        load_recipe(file)
    assert (failure.value.file, failure.value.line) == (file, 2)


@pytest.mark.parametrize(
    "call",
    [
        lambda: make_recipe(sead=1),
        lambda: make_recipe(seed=-1),
        lambda: make_recipe(seed=[1]),
        lambda: make_recipe(title=3),
        lambda: make_recipe(deck=7),
        lambda: make_recipe(deck=[("a", "b", "c"), ("d",)]),
        lambda: make_recipe(deck="a\0b"),
        lambda: make_recipe(words="a\0b"),
        lambda: make_recipe(card_back="absent.png"),
        lambda: make_recipe(words={"playing": "\ud800"}),
        lambda: make_recipe(edition="deluxe"),
        lambda: load_recipe("absent.toml"),
        lambda: load_recipe(None),
        lambda: load_recipe("a\0.toml"),
        lambda: linnet_cli.read_deck(FRENCH, {"columns": "1,2"}),
        lambda: linnet_cli.read_deck(FRENCH, ListOptions(columns=3)),
        lambda: build_page("game.toml"),
        lambda: linnet_cli.build_answer_key("game.toml"),
        lambda: linnet_cli.build_answer_key(make_recipe(), unit=1),
        lambda: linnet_cli.snippet(None),
    ],
)
def test_only_linnet_errors_are_raised(call):
    with pytest.raises(LinnetError):
        call()


def test_progress_goes_to_the_callback():
    told = []
    make_recipe(deck=SHAPES, progress=lambda *step: told.append(step))
    assert told[-1] == ("Pictures", 5, 5)


def test_list_options_may_come_as_one_value():
    recipe = make_recipe(deck=FRENCH, list_options=ListOptions("2,1", True))
    assert recipe.deck.pairs == [(other, one) for one, other in make_recipe(deck=FRENCH).deck.pairs]


def test_the_public_names_are_there_but_load_nothing_until_used():
    assert all(getattr(linnet_cli, name).__name__ == name for name in linnet_cli.__all__)
    script = (
        "import sys, linnet_cli; print(*sorted(name for name in sys.modules if 'linnet' in name or 'game_py' in name))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT).stdout
    assert loaded.split() == ["linnet_cli", "linnet_cli.errors"]


def test_the_documented_examples_run(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    (recipe,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "commands.md").read_text(encoding="utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    recipe_file(tmp_path, recipe)
    (tmp_path / "french.csv").write_bytes(FRENCH.read_bytes())
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"# prints: (.*)", example)
    assert load_recipe("pets.html").title == "Pets"
    assert [name for name in linnet_cli.__all__ if f"`{name}" not in page] == []


def test_the_documented_hook_builds_a_game_beside_its_page(tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(next(example for example in examples if "on_page_markdown" in example), hooks := {})
    recipe_file(tmp_path, 'title = "Pets"')
    file = SimpleNamespace(abs_src_path=tmp_path / "play.md", abs_dest_path=tmp_path / "site" / "play" / "index.html")
    written = hooks["on_page_markdown"]("Play!\n\n<!-- pairs: game.toml -->", SimpleNamespace(file=file), config={})
    assert written.startswith('Play!\n\n<iframe src="game-game.html" title="Pets"')
    assert load_recipe(tmp_path / "site" / "play" / "game-game.html").title == "Pets"


def test_another_format_does_not_take_a_recipes_output(tmp_path):
    file = recipe_file(tmp_path, 'output = "game.html"')
    assert [load_recipe(file, format=name).options.output for name in ("html", "print")] == [
        tmp_path / "game.html",
        None,
    ]


def test_the_files_that_a_recipes_pairs_name_are_beside_it(tmp_path, monkeypatch):
    (tmp_path / "star.svg").write_bytes((SHAPES / "circle.svg").read_bytes())
    monkeypatch.chdir(SHAPES)
    recipe = load_recipe(recipe_file(tmp_path, 'pairs = [["star.svg", "one"], ["a", "b"]]'))
    assert tmp_path / "star.svg" in recipe.inputs


def test_an_option_below_a_tables_heading_is_told_to_move(tmp_path):
    with pytest.raises(LinnetError, match=r"line 3: seed is inside \[colors\]"):
        load_recipe(recipe_file(tmp_path, '[colors]\nfelt = "#123456"\nseed = 3'))
