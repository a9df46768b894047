"""Writes a game as a link to a site's player, and a link as a QR code."""

import base64
import io
from dataclasses import dataclass

from PIL import Image, ImageOps
from zopfli import zlib as zopfli

from game_py.document.check import Opened
from game_py.publish.link.address import MAX_CONTENT_BYTES, MAX_LINK_LETTERS, link_to, site_address
from game_py.publish.link.content import MAX_PAIRS, content_of
from game_py.publish.link.fitting import LinkableGame, game_in, kept_places
from game_py.publish.link.length import NO_QR, field_if_allowed, fits_qr, length_fault
from game_py.publish.one_unit import unit_alone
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
NO_MEDIA = "Pictures and sounds do not fit in a link"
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
    return LinkWriter(recipe, site, activity, seed, without_media).link(unit, alone)


class LinkWriter:
    """Opens a game once, for any number of links."""

    def __init__(self, recipe: Recipe, site: str, activity: str | None, seed: int | str | None, without_media: bool):
        self._site = site_address(site) if isinstance(site, str) else ""
        if not self._site:
            raise LinnetError(
                f"{site!r} is no web address. Give --site that of your site, such as https://example.org/pairs/"
            )
        self._whole = game_in(document_for(recipe), files_in("words"))
        self._activity, self._seed, self._drops_media = activity, _deal(seed), without_media

    def link(self, unit: int | str | None, alone: bool) -> GameLink:
        whole, place = self._whole, _unit_place(self._whole, unit, alone)
        if alone and place is not None:
            whole, place = unit_alone(whole, place), None
        linkable = LinkableGame(whole)
        game = self._checked(linkable)
        number = None if place is None else _number_among_kept(whole, place)
        address = link_to(self._site, _field_of(game), number, self._activity, self._seed)
        notes = []
        if lost := linkable.lost:
            notes.append(f"The link lacks {lost} of {len(whole.pairs)} pairs, which need their pictures or sounds.")
        if fault := length_fault(address):
            no_qr = ", and no QR code holds it" if fault == NO_QR else ""
            notes.append(
                f"The link has {len(address):,} characters. Some chat apps will cut it{no_qr}. {_shorter(game)}"
            )
        return GameLink(address, tuple(notes))

    def _checked(self, linkable: LinkableGame) -> Opened:
        if self._activity is not None and self._activity not in linkable.activities:
            raise LinnetError(
                f"This game has no activity {self._activity!r}. It has {', '.join(linkable.activities)}. "
                "Pack it with --activities all for more."
            )
        if linkable.game is None:
            raise LinnetError(f"{NO_MEDIA}, and this game is nothing without them. {HOSTING}")
        if linkable.has_media and not self._drops_media:
            raise LinnetError(f"{NO_MEDIA}. Add --without-media to leave them out. {HOSTING}")
        return linkable.game


def build_qr(address: str | GameLink, format: str = "svg") -> bytes:
    """Of any address, as "svg" or "png"."""
    text = str(address)
    if format not in ("svg", "png"):
        raise LinnetError(f"A QR code is written as svg or png, not {format!r}. Name a file such as --qr game.png")
    if text and not fits_qr(text):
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
    deflated = zopfli.compress(content)[2:-4] if len(content) <= MAX_CONTENT_BYTES else b""  # It is slow.
    if field := field_if_allowed(base64.b64encode(deflated).decode(), len(game.pairs), len(content)):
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


def _number_among_kept(whole: Opened, place: int) -> int:
    """Units that were all pictures are gone, and the later ones have moved up."""
    kept = kept_places(whole)
    if not kept[place]:
        raise LinnetError(f"Unit {place + 1} is nothing without its pictures and sounds. {HOSTING}")
    return sum(map(bool, kept[: place + 1]))


def _deal(seed: int | str | None) -> int | None:
    deal = None if seed is None else parse_seed(str(seed))
    if seed is not None and deal is None:
        raise LinnetError(f"A link names a deal by a whole number from 0 to {SEED_COUNT - 1}, not {seed!r}.")
    return deal
