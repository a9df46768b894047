"""Writes a game as a link to a site's player, and a link as a QR code."""

import base64
import io
from dataclasses import dataclass, replace

from PIL import Image, ImageOps
from zopfli import zlib as zopfli

from game_py.document.check import Opened
from game_py.publish.link.address import CHAT_LETTERS, MAX_CONTENT_BYTES, MAX_LINK_LETTERS, game_field, link_to
from game_py.publish.link.address import site_address as site_folder
from game_py.publish.link.content import MAX_PAIRS, content_of
from game_py.publish.link.fitting import game_in, has_media, kept_places, unit_alone
from game_py.publish.link.fitting import without_media as text_only
from game_py.publish.qr.codewords import MOST_BYTES
from game_py.publish.qr.symbol import QUIET_ZONE, qr_picture, qr_rows
from game_py.publish.template import markup_of
from game_py.seeds import SEED_COUNT, parse_seed
from linnet_cli.errors import LinnetError
from linnet_cli.options.ranges import unit_places
from linnet_cli.recipe import Recipe
from linnet_cli.shell import files_in
from linnet_cli.writers.document import document_for

MODULE_PIXELS = 8
HOSTING = "To keep them, put the packed file on any web host or LMS, and share that address."


@dataclass(frozen=True)
class GameLink:
    address: str
    notes: tuple[str, ...] = ()  # All that will work less well than it might.

    def __str__(self) -> str:
        return self.address


def build_link(
    recipe: Recipe,
    site: str,
    *,
    unit: int | str | None = None,
    alone: bool = False,
    activity: str | None = None,
    seed: int | str | None = None,
    without_media: bool = False,
) -> GameLink:
    """It opens at `unit`, `activity` and `seed`. With `alone`, it holds no other unit, and is that much shorter."""
    folder = site_folder(site) if isinstance(site, str) else ""
    if not folder:
        raise LinnetError(
            f"{site!r} is no web address. Give --site that of your site, such as https://example.org/pairs/"
        )
    game = game_in(document_for(recipe), files_in("words"))
    place = _unit_place(game, unit, alone)
    _check_activity(game, activity)
    if alone and place is not None:
        game, place = unit_alone(game, place), None
    notes = []
    if has_media(game):
        whole, game = game, _text_only(game, without_media)
        place = None if place is None else _same_unit(whole, place)
        if lost := len(whole.pairs) - len(game.pairs):
            notes.append(f"The link lacks {lost} of {len(whole.pairs)} pairs, which need their pictures or sounds.")
    address = link_to(folder, _field_of(game), None if place is None else place + 1, activity, _deal(seed))
    link = GameLink(address, tuple(notes))
    if len(address) <= CHAT_LETTERS:
        return link
    cannot = "Some chat apps will cut it" + (", and no QR code holds it" if len(address.encode()) > MOST_BYTES else "")
    return replace(link, notes=(*notes, f"The link has {len(address):,} characters. {cannot}. {_shorter(game)}"))


def build_qr(address: str | GameLink, format: str = "svg") -> bytes:
    """Of any address, as "svg" or "png"."""
    text = str(address)
    if format not in ("svg", "png"):
        raise LinnetError(f"A QR code is written as svg or png, not {format!r}. Name a file such as --qr game.png")
    if len(text.encode()) > MOST_BYTES:
        raise LinnetError(
            f"A QR code holds {MOST_BYTES:,} characters, and this link has {len(text):,}. "
            "Divide the deck with --units, and use --each-unit."
        )
    if format == "svg":
        return markup_of(qr_picture(text)).encode()
    qr_image(text).save(written := io.BytesIO(), "png")
    return written.getvalue()


def qr_image(text: str) -> Image.Image:
    rows = qr_rows(text)
    modules = Image.new("1", (len(rows), len(rows)))
    modules.putdata([255 * (module == "0") for row in rows for module in row])
    return ImageOps.scale(ImageOps.expand(modules, QUIET_ZONE, 255), MODULE_PIXELS, Image.Resampling.NEAREST)


def _field_of(game: Opened) -> str:
    content = content_of(game).encode()
    if len(game.pairs) <= MAX_PAIRS and len(content) <= MAX_CONTENT_BYTES:
        field = game_field(base64.b64encode(zopfli.compress(content)[2:-4]).decode())
        if len(field) <= MAX_LINK_LETTERS:
            return field
    raise LinnetError(
        f"This game is too large for a link, which holds {MAX_PAIRS:,} pairs, {MAX_CONTENT_BYTES // 1000} KB of text "
        f"and {MAX_LINK_LETTERS:,} characters at most. {_shorter(game)}"
    )


def _shorter(game: Opened) -> str:
    if game.units:
        return "--each-unit gives a shorter link for each unit, with the same progress."
    return "Divide the deck with --units and use --each-unit, or host the packed file."


def _unit_place(game: Opened, unit: int | str | None, alone: bool) -> int | None:
    if unit is None:
        if alone:
            raise LinnetError("alone needs a unit. Name one, such as unit=1.")
        return None
    places = unit_places(unit, len(game.units))
    if len(places) > 1:
        raise LinnetError(f"A link names one unit, such as --unit {places[0] + 1}.")
    return places[0]


def _same_unit(whole: Opened, place: int) -> int:
    """Units that were all pictures are gone, and the later ones have moved up."""
    kept = kept_places(whole)
    if not kept[place]:
        raise LinnetError(f"Unit {place + 1} is nothing without its pictures and sounds. {HOSTING}")
    return sum(map(bool, kept[:place]))


def _text_only(game: Opened, is_wanted: bool) -> Opened:
    text = text_only(game)
    if text is None:
        raise LinnetError(f"Pictures and sounds do not fit in a link, and this game is nothing without them. {HOSTING}")
    if not is_wanted:
        raise LinnetError(f"Pictures and sounds do not fit in a link. Add --without-media to leave them out. {HOSTING}")
    return text


def _check_activity(game: Opened, activity: str | None) -> None:
    offered = game.options["activities"] or ["pairs"]
    offered = [*offered, "practise"] if "quiz" in offered else offered
    if activity is not None and activity not in offered:
        raise LinnetError(
            f"This game has no activity {activity!r}. It has {', '.join(offered)}. "
            "Pack it with --activities all for more."
        )


def _deal(seed: int | str | None) -> int | None:
    deal = None if seed is None else parse_seed(str(seed))
    if seed is not None and deal is None:
        raise LinnetError(f"A link names a deal by a whole number from 0 to {SEED_COUNT - 1}, not {seed!r}.")
    return deal
