"""A damaged file is named as such, and a programming error never is."""

import io
import random
import re
import sqlite3
import zipfile

import av
import pytest
import xlrd
from PIL import Image

from linnet_cli import LinnetError, ListOptions, make_recipe, read_deck
from linnet_cli.decks.media import maths, pictures, sounds, svg
from linnet_cli.decks.readers import anki_collection, h5p, ods, xlsx
from tests.decks.helpers import FILES, zipped
from tests.paths import SHAPES

MEDIA = [FILES / "photo.heic", FILES / "tone.mp3", FILES / "tone.m4a", FILES / "tone.ogg", SHAPES / "star.svg"]
LISTS = ["anki-old.apkg", "anki-new.apkg", "rich.ods", "rich.xls", "placed.xlsx", "misread/lines.docx"]
LISTS += ["misread/slashes.h5p"]


def read(path, folder):
    if path in MEDIA or path.suffix in [each.suffix for each in MEDIA]:
        (folder / path.name).write_bytes(path.read_bytes())
        (folder / "list.csv").write_text(f"a,{path.name}\nb,c\n")
        path = folder / "list.csv"
    return read_deck(path, ListOptions(skip_bad_rows=True))


def raising(error):
    def broken(*arguments, **keywords):
        raise error

    return broken


@pytest.mark.parametrize(
    ("module", "name", "file"),
    [
        (av, "open", FILES / "tone.mp3"),
        (Image, "open", FILES / "photo.heic"),
        (svg, "fromstring", SHAPES / "star.svg"),
        (zipfile, "ZipFile", FILES / "rich.xlsx"),
        (sqlite3, "connect", FILES / "anki-new.apkg"),
        (xlrd, "open_workbook", FILES / "rich.xls"),
        (xlsx, "SheetReader", FILES / "rich.xlsx"),
        (ods, "tidy", FILES / "rich.ods"),
        (h5p, "H5pPackage", FILES / "misread" / "slashes.h5p"),
    ],
)
@pytest.mark.parametrize("error", [TypeError, AttributeError])
def test_a_library_that_has_changed_is_not_blamed_on_the_file(monkeypatch, tmp_path, module, name, file, error):
    monkeypatch.setattr(module, name, raising(error("unexpected keyword")))
    with pytest.raises(error):
        read(file, tmp_path)


@pytest.mark.parametrize(
    ("module", "name", "value", "file", "error"),
    [
        (sounds, "MP3_HEADER", re.compile(b"."), FILES / "tone.mp3", IndexError),
        (pictures, "LONGEST_SIDE", 0, FILES / "photo.heic", ZeroDivisionError),
        (anki_collection, "NOTES", "select 1", FILES / "anki-new.apkg", ValueError),
    ],
)
def test_nor_is_a_slip_in_our_own_code(monkeypatch, tmp_path, module, name, value, file, error):
    monkeypatch.setattr(module, name, value)
    with pytest.raises(error):
        read(file, tmp_path)


def test_nor_is_a_formula_or_a_logo_blamed(monkeypatch):
    monkeypatch.setattr(maths, "_tree", raising(KeyError()))
    with pytest.raises(KeyError):
        maths.typeset("$x$")
    monkeypatch.setattr(svg, "fromstring", raising(TypeError()))
    with pytest.raises(TypeError):
        make_recipe(logo=SHAPES / "star.svg")


def damaged(content, chance):
    """Cut short, or with a few bytes changed. In a zip, as often in one of its entries."""
    if content.startswith(b"PK") and chance.random() < 0.7:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = {name: archive.read(name) for name in archive.namelist() if archive.read(name)}
        name = chance.choice(list(entries))
        return zipped(entries | {name: damaged(entries[name], chance)})
    if chance.random() < 0.2:
        return content[: chance.randrange(len(content))]
    changed = bytearray(content)
    for _ in range(chance.choice([1, 3, 30])):
        changed[chance.randrange(len(changed))] = chance.choice([*b"0x9", chance.randrange(256)])
    return bytes(changed)


@pytest.mark.parametrize("file", [*MEDIA, *(FILES / name for name in LISTS)], ids=lambda file: file.name)
def test_damage_of_any_kind_gets_a_message(file, tmp_path):
    chance, refusals = random.Random(1), []
    for content in [file.read_bytes()[:40], *(damaged(file.read_bytes(), chance) for _ in range(8))]:
        (tmp_path / file.name).write_bytes(content)
        try:
            read(tmp_path / file.name, tmp_path)
        except LinnetError as error:
            refusals.append(str(error))
    assert any(file.name in message for message in refusals)
