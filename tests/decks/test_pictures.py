import base64
import io
import itertools
import random
import struct

import pytest
from PIL import ExifTags, Image

from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FILES

SHADES = itertools.count(1)


def draw(path, **options):
    if path.suffix.lower() == ".heic":  # Linnet's library for these only decodes.
        path.write_bytes((FILES / "photo.heic").read_bytes())
        return
    Image.new("RGB", (64, 48), (next(SHADES) * 37 % 256, 90, 30)).save(path, **options)


def read(path):
    return read_deck(path, ListOptions())


def content_of(face):
    return base64.b64decode(face.picture.data_url.partition(",")[2])


@pytest.fixture
def album(tmp_path):
    folder = tmp_path / "album"
    folder.mkdir()
    draw(folder / "yak.png")
    draw(folder / "zebra.png")
    return folder


def test_a_folder_gives_a_pair_for_each_picture_and_skips_strays(album):
    for name in ("Ant.JPG", "big_bee.webp", "cat.GIF", "dog.HEIC", "IMG_0412.jpeg"):
        draw(album / name)
    for name in (".DS_Store", "._yak.png", "Thumbs.db", "notes.txt"):
        (album / name).write_text("stray")
    deck = read(album)
    assert [one.label for one, _ in deck.pairs] == ["Ant", "big bee", "cat", "dog", "IMG 0412", "yak", "zebra"]
    assert deck.config()["backs"] == 1
    assert [warning[:23] for warning in deck.warnings] == ["Skipped notes.txt: not ", "The name IMG_0412.jpeg "]


@pytest.mark.parametrize("name", ["a.jpg", "a.heic", "a.png", "a.webp", "a.avif"])
def test_a_photo_is_turned_upright_shrunk_and_stripped(album, name):
    photo, exif = Image.new("RGB", (1200, 800), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 600, 800))
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "private"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    if name == "a.heic":
        draw(album / name)  # It is this same photo.
    else:
        photo.save(album / name, exif=exif.tobytes())
    content = content_of(read(album).faces[0])
    card = Image.open(io.BytesIO(content))
    assert (card.size, dict(card.getexif()), b"private" in content) == ((267, 400), {}, False)
    assert card.getpixel((130, 20))[0] > 200


def test_transparency_and_sixteen_bit_greys_survive(album):
    Image.new("RGBA", (9, 9), (0, 0, 0, 0)).save(album / "a.png")
    Image.new("I;16", (9, 9), 0x8000).save(album / "b.png")
    clear, grey = (Image.open(io.BytesIO(content_of(face))) for face in read(album).faces[:2])
    assert (clear.getpixel((4, 4))[3], grey.getpixel((4, 4))[0]) == (0, pytest.approx(128, abs=3))


def test_sixteen_of_the_hardest_photos_add_under_600_kb(packed, tmp_path):
    for number in range(16):
        noise = random.Random(number).randbytes(400 * 400 * 3)
        Image.frombytes("RGB", (400, 400), noise).save(tmp_path / f"view {number}.png")
    assert packed("--deck", tmp_path).stat().st_size - packed("--edition", "parlour").stat().st_size < 600_000


def test_cells_name_pictures_and_each_is_stored_once(album, packed):
    (album / "more").mkdir()
    (album / "more" / "ox.png").write_bytes((album / "yak.png").read_bytes())
    (album / "list.csv").write_text("Yak,yak.png\nOchse,more\\OX.PNG\nZebra,zebra.png\nfile type,.png\n")
    assert [bool(other.picture) for _, other in read(album / "list.csv").pairs] == [True, True, True, False]
    assert packed("--deck", album / "list.csv").read_text(encoding="utf-8").count("data:image/webp") == 2


def test_svg_loses_its_scripts_and_metadata_and_scales(album):
    (album / "a.svg").write_text('<svg width="9" height="8"><metadata>me</metadata><script>x</script><g/></svg>')
    assert content_of(read(album).faces[0]) == (
        b'<svg width="9" height="8" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 8"><g /></svg>'
    )


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("absent.png", "there is no picture"),
        ("x" * 300 + ".png", "there is no picture"),
        ("https://example.org/cat", "is a URL"),
        ("../secret.png", "outside the list's folder"),
        ("..\\secret.png", "outside the list's folder"),
        ("/secret.png", "outside the list's folder"),
        ("C:\\secret.png", "outside the list's folder"),
        ("link.png", "outside the list's folder"),
    ],
    ids=lambda value: value[:20],
)
def test_a_cell_may_name_only_a_picture_in_the_lists_folder(album, cell, message):
    draw(album.parent / "secret.png")
    if cell == "link.png":
        (album / cell).symlink_to(album.parent / "secret.png")
    (album / "list.csv").write_text(f"a,yak.png\nb,{cell}\n")
    with pytest.raises(LinnetError, match=f"list.csv, line 2: .*{message}"):
        read(album / "list.csv")


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.gif", "a.webp", "a.heic", "a.svg"])
@pytest.mark.parametrize("kept", [0, 0.6])
def test_a_damaged_picture_is_named(album, name, kept):
    if name == "a.svg":
        (album / name).write_text("<svg><g/></svg>")
    elif name == "a.heic":
        draw(album / name)
    else:
        Image.effect_noise((200, 200), 50).convert("RGB").save(album / name)
    whole = (album / name).read_bytes()
    (album / name).write_bytes(whole[: int(len(whole) * kept)])
    with pytest.raises(LinnetError, match=f"{name} is damaged"):
        read(album)


def test_limits_are_checked_before_decoding(album):
    Image.new("1", (10_001, 10_000)).save(album / "huge.png")
    with pytest.raises(LinnetError, match=r"huge\.png is over 100 megapixels"):
        read(album)
    for number in range(500):
        (album / f"{number}.jpg").touch()
    with pytest.raises(LinnetError, match="more than 500 pictures"):
        read(album)


def test_progress_goes_to_the_caller_and_nothing_is_printed(album, capsys):
    reports = []
    read_deck(album, progress=lambda *report: reports.append(report))
    assert reports == [("Pictures", 1, 2), ("Pictures", 2, 2)]
    assert capsys.readouterr() == ("", "")


def grey_profile():
    """The least that a colour profile for greys must have: a white point and a curve."""
    white = b"XYZ \0\0\0\0" + struct.pack(">3i", 63190, 65536, 54061)
    curve = b"curv\0\0\0\0" + struct.pack(">IHH", 1, 563, 0)
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"kTRC", 176, 16)
    head = struct.pack(">I4xI4s4s4s12x4s28x", 192, 0x02100000, b"mntr", b"GRAY", b"XYZ ", b"acsp") + white[8:]
    return head.ljust(128, b"\0") + tags + white + curve


def test_grey_with_alpha_and_a_profile_keeps_both(album):
    picture = Image.new("LA", (40, 40), (0, 0))
    picture.paste((128, 255), (20, 0, 40, 40))
    picture.save(album / "a.png", icc_profile=grey_profile())
    card = Image.open(io.BytesIO(content_of(read(album).faces[0])))
    assert (card.getpixel((5, 5))[3], card.getpixel((35, 5))) == (0, pytest.approx((128, 128, 128, 255), abs=4))


@pytest.mark.parametrize("mode", ["RGBA", "P", "1", "CMYK"])
def test_a_large_picture_is_shrunk_in_strips_with_no_seam(album, mode):
    picture = Image.new("RGB", (2500, 2001), "white")
    picture.paste("black", (0, 0, 1250, 2001))
    picture.convert(mode).save(album / "a.tif", compression="tiff_lzw")
    card = Image.open(io.BytesIO(content_of(read(album).faces[0]))).convert("L")
    assert card.size == (400, 320)
    assert (card.crop((0, 0, 190, 320)).getextrema()[1] < 9, card.crop((210, 0, 400, 320)).getextrema()[0] > 246) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("svg", "warning"),
    [
        ('<svg viewBox="0 0 9 9" fill="none"><g stroke="#FFF"><path d="M0 0h9"/></g></svg>', "comes out blank"),
        ('<svg viewBox="0 0 9 9"><style>.a{fill:white}</style><path class="a"/></svg>', "comes out blank"),
        ('<svg viewBox="0 0 9 9"><image href="elsewhere.png"/></svg>', "comes out blank"),
        ('<svg width="100%"><circle r="900"/></svg>', "has no viewBox"),
        ('<svg width="2cm" height="1in"><circle r="9"/></svg>', ""),
        ('<svg viewBox="0 0 9 9" fill="none" stroke="currentColor"><path/></svg>', ""),
        ('<svg viewBox="0 0 9 9"><rect style="fill:#036"/><path fill="#fff"/></svg>', ""),
    ],
)
def test_an_svg_that_will_not_show_is_warned_of(album, svg, warning):
    (album / "a.svg").write_text(svg)
    assert [note[6 : 6 + len(warning)] for note in read(album).warnings] == [warning] * bool(warning)


@pytest.mark.parametrize(("ink", "count"), [("white", 1), ("yellow", 0), ("black", 0)])
def test_white_strokes_on_the_cream_card_are_warned_of(album, ink, count):
    picture = Image.new("RGBA", (900, 900))
    picture.paste(ink, (400, 0, 420, 900))
    picture.save(album / "a.png")
    assert " ".join(read(album).warnings).count("a.png comes out blank") == count


def test_running_out_of_memory_names_the_picture(album, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(Image.Image, "reduce", fail)
    with pytest.raises(LinnetError, match=r"yak\.png needs more memory"):
        read(album)
