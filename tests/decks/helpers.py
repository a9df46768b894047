import base64
import io
import zipfile
from pathlib import Path

from PIL import Image

from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck

FILES = Path(__file__).parent / "files"
FARM = [("cat", "chat"), ("dog", "chien"), ("horse", "cheval"), ("cow", "vache")]


def deck_of(folder, name, content, **options):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_deck(path, ListOptions(**options))


def read(folder, name, content, **options):
    """The pairs' labels, and all the notes as one string."""
    deck = deck_of(folder, name, content, **options)
    return labels(deck), " ".join(deck.warnings)


def labels(deck):
    return [(one.label, other.label) for one, other in deck.pairs]


def parts(deck):
    """Each side as the text that it shows and the names of its files."""

    def side(face):
        files = [file.name for file in (face.picture, face.sound) if file]
        return " + ".join([face.label] * face.shows_label + files)

    return [(side(one), side(other)) for one, other in deck.pairs]


def each(template):
    """Filled in for each pair of FARM, with its number as {n} and its letter as {abc}."""
    return "".join(template.format(*pair, n=n, abc="abcd"[n - 1]) for n, pair in enumerate(FARM, 1))


def joined(rows, separator):
    return "".join(separator.join(row) + "\n" for row in rows)


def png(colour):
    content = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(content, "PNG")
    return content.getvalue()


def zipped(entries):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, entry in entries.items():
            archive.writestr(name, entry)
    return content.getvalue()


def content_of(file):
    return base64.b64decode(file.data_url.partition(",")[2])


def units(deck):
    """The first sides of each, by its title."""
    return {unit["title"]: [deck.pairs[place][0].label for place in unit["pairs"]] for unit in deck.units}
