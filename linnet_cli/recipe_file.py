"""A recipe from a file: TOML, or a game that was packed before."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game_py.document.check import Opened
from game_py.document.choices import board_named
from game_py.document.deck import side_id
from game_py.document.options import OPTION, changed_options
from game_py.lists.units import with_inherited_ids
from game_py.publish.link.address import is_link
from linnet_cli.decks.readers.given import PairsIn
from linnet_cli.decks.readers.packed_game import deck_of, is_page, read_page
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED, checked_path, nearest
from linnet_cli.options.keywords import File
from linnet_cli.options.reading import read_colors, read_option
from linnet_cli.recipe import Recipe, make_recipe
from linnet_cli.sources.editions import EDITIONS
from linnet_cli.sources.link import open_link
from linnet_cli.sources.own_deck import files_named
from linnet_cli.sources.own_words import read_own_words
from linnet_cli.sources.toml_file import TomlFile

PAIRS = "pairs"
ALWAYS_KEPT = ("edition", "seed", "size", "language")  # A recipe's defaults for these are not a document's.
TABLES: dict[str, Callable[[Any], dict[str, str]]] = {"colors": read_colors, "words": read_own_words}
# A key is an option's name in Python or on the command line, with dashes or underscores.
KEYS = {
    spelling.lstrip("-").replace("-", "_"): option.name
    for option in DECLARED.values()
    for spelling in (option.name, *option.flag_names[:1])
    if option.flag or option.name in OPTION
}


def load_recipe(path: File, **overrides: Any) -> Recipe:
    """Reads a recipe file, a packed game or a link. Keywords are as for `make_recipe`, and override it."""
    file = checked_path("load_recipe", path)
    overrides = {name: value for name, value in overrides.items() if value is not None}
    if is_link(str(path)):
        return _repacked(open_link(str(path)), overrides)
    if is_page(file):
        return _having_read([file], _repacked(read_page(file).game, overrides))
    if file.suffix.lower() != ".toml":
        raise LinnetError(f"{file} is neither a .toml recipe nor a packed game. For a deck, use --deck.", file=file)
    toml = TomlFile(file)
    values = _values_in(toml)
    try:
        recipe = make_recipe(**_merged(values, overrides))
    except LinnetError as error:
        if error.file is None and not overrides:
            raise LinnetError(f"{file}: {error}", file=file) from None
        raise
    # A words file's sentences may have been merged with others, and its name lost.
    words = [Path(each["words"]) for each in (values, overrides) if isinstance(each.get("words"), str | os.PathLike)]
    return _having_read([file, *words], recipe)


def _repacked(game: Opened, overrides: dict[str, Any]) -> Recipe:
    """New cards are divided as the old ones were, and their units keep the identity that a gradebook knows them by."""
    values = _merged(_values_of(game, overrides), overrides)
    if game.units and isinstance(overrides.get("deck"), str | os.PathLike | list):
        values.setdefault("units", not isinstance(overrides["deck"], list) or bool(files_named(overrides["deck"])))
    recipe = make_recipe(**values)
    id_pairs = [[one.id, other.id] for one, other in recipe.deck.pairs]
    units = with_inherited_ids(
        recipe.deck.units, id_pairs, game.units, [list(map(side_id, pair)) for pair in game.pairs]
    )
    return replace(recipe, deck=replace(recipe.deck, units=units))


def _values_of(game: Opened, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords that make this game again. What was only a default is left out, so that it gives way to others."""
    options, deck = game.options, deck_of(game)
    values: dict[str, Any] = changed_options(options) | {
        name: value for name, value in options.items() if name in ALWAYS_KEPT
    }
    for name in ("credits", "deck_languages", "headings"):  # These belong to the cards.
        values.pop(name, None)
    if deck.built_in_name != EDITIONS[options["edition"]].deck:
        values["deck"] = deck
    defaults = {"edition": "classic", "size": board_named(None, len(deck.pairs))}
    if "deck" in overrides:
        values.pop("size")  # Other cards may not fill that board.
    return {name: value for name, value in values.items() if value != defaults.get(name)}


def _having_read(files: list[Path], recipe: Recipe) -> Recipe:
    return replace(recipe, deck=replace(recipe.deck, inputs=[*recipe.deck.inputs, *files]))


def _merged(values: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    """One colour or sentence overrides only its own."""
    if overrides.get("format") not in (None, values.get("format", "html")):
        values = {name: value for name, value in values.items() if name != "output"}  # That is another format's file.
    if "deck" in overrides and isinstance(values.get("units"), list):
        values = {name: value for name, value in values.items() if name != "units"}
    if overrides.keys() & {"deck", "starter"}:
        values = {name: value for name, value in values.items() if name not in ("deck", "starter", "twins")}
    merged = values | overrides
    for name, read in TABLES.items():
        if values.get(name) and name in overrides:
            DECLARED[name].check(overrides[name])
            merged[name] = read(values[name]) | read(overrides[name])
    return merged


def _values_in(toml: TomlFile) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, given in toml.values.items():
        try:
            name, value = _option(key, given)
            if name in values:
                raise LinnetError(f"{key} gives the {name} a second time. Keep one of the two.")
            if name in TABLES and isinstance(value, Mapping):
                TABLES[name](value)
            elif name in OPTION and not DECLARED[name].names_a_file:
                read_option(name, value)  # Here, a fault has a line.
        except LinnetError as error:
            strays = [each for each in given if each.replace("-", "_") in KEYS] if isinstance(given, dict) else []
            if strays and key in TABLES:
                raise toml.fault(strays[0], f"{strays[0]} is inside [{key}]. Move it above that line.") from None
            raise toml.fault(key, str(error)) from None
        values[name] = _relative_to(toml.path.parent, name, value)
    return values


def _relative_to(folder: Path, name: str, value: Any) -> Any:
    if name == "units" and isinstance(value, list):
        return [_unit_relative_to(folder, unit) for unit in value]
    if name == "deck" and isinstance(value, list):
        return [_relative_to(folder, name, file) for file in files_named(value)] or PairsIn(folder, value)
    is_file = DECLARED[name].names_a_file and isinstance(value, str) and value != "-" and not is_link(value)
    return folder / value.replace("\\", "/") if is_file else value


def _unit_relative_to(folder: Path, unit: Any) -> Any:
    if not isinstance(unit, dict):
        return unit
    return unit | {key: _relative_to(folder, "deck", unit[key]) for key in ("deck", PAIRS) if key in unit}


def _option(key: str, value: Any) -> tuple[str, Any]:
    spelt = key.replace("-", "_")
    if spelt == PAIRS:
        if not isinstance(value, list):
            raise LinnetError('pairs takes a list, such as [["cat", "chat"], ["dog", "chien"]]. For a file, use deck.')
        if files_named(value):
            raise LinnetError('pairs takes two sides in each, such as [["cat", "chat"], ["dog", "chien"]].')
        return "deck", value
    if spelt.startswith("no_") and spelt[3:] in KEYS and isinstance(value, bool):
        spelt, value = spelt[3:], not value
    if spelt not in KEYS:
        raise LinnetError(f"there is no option {key!r}.{nearest(spelt, [*KEYS, PAIRS], cutoff=0)}")
    if spelt == "columns" and isinstance(value, list):
        value = ",".join(map(str, value))
    DECLARED[KEYS[spelt]].check(value)
    return KEYS[spelt], value
