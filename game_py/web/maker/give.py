"""Give it to the class: the game as a link, and a link as a QR code."""

from game_py.alarm import Alarm
from game_py.maker.giving import Gift, slips_page
from game_py.maker.publish import file_name, language_of
from game_py.publish.link import address
from game_py.publish.link.content import MAX_PAIRS, content_of
from game_py.publish.qr.codewords import MOST_BYTES, utf8
from game_py.publish.qr.symbol import qr_picture
from game_py.web.maker.desk import Desk
from game_py.web.maker.finish import FinishPanel
from game_py.web.maker.panel import Event, Panel
from game_py.web.maker.world import bridge, fill, fill_menu, fill_notes, page, show

DIALOG = "give-dialog"
SITE_KEY = "linnet:maker-site"
TYPING_MS = 250


class GivePanel(Panel):
    _gift: Gift

    def __init__(self, desk: Desk, finish: FinishPanel) -> None:
        super().__init__(desk)
        self._finish = finish
        self._own_site = address.site_address(bridge.siteAddress())
        self._turn = 0  # Links are deflated in the background, and only the latest counts.
        self._typing = Alarm(desk.clock, self._make_link)
        page.setValue("site", desk.store.read(SITE_KEY))

    def redraw(self) -> None:
        page.close(DIALOG)

    # Events

    def show(self, event: Event) -> None:
        def begin() -> None:
            gift, words = Gift(self.editor.draft, self.resources), self.desk.words
            self._gift = gift
            units = [[str(at + 1), title] for at, title in enumerate(gift.units)]
            fill_menu("link-unit", [["", words.plain("activity_contents")], *units], "")
            activities = [[name, words.plain("activity_" + name)] for name in gift.activities]
            fill_menu("link-activity", [["", words.plain("the_start")], *activities], "")
            show("link-unit-field", units)
            show("link-activity-field", len(activities) > 1)
            show("hosting", gift.has_media)
            show("without-media-switch", gift.has_media and gift.game)
            show("give-hand-in-switch", "quiz" in gift.activities)
            show("share-link", bridge.canShare())
            page.check("give-hand-in", self.editor.draft.options["hand_in"])
            page.setValue("hosted", "")
            page.open(DIALOG)
            self._make_link()

        self._finish.when_whole(begin)

    def choose(self, event: Event) -> None:
        self._make_link()

    def type_address(self, event: Event) -> None:
        self._typing.set(TYPING_MS)

    def hand_in(self, event: Event) -> None:
        self.editor.choose("hand_in", event["checked"])
        self._gift = Gift(self.editor.draft, self.resources)
        self._make_link()

    def copy(self, event: Event) -> None:
        self.desk.copy("link", "give-note")

    def share(self, event: Event) -> None:
        bridge.share(self._title(), page.value("link"))

    def project(self, event: Event) -> None:
        page.text("projected-title", self._title())
        fill("projected", [qr_picture(page.value("link"))])
        page.open("qr-dialog")

    def slips(self, event: Event) -> None:
        draft, desk = self.editor.draft, self.desk
        template, language = self.resources.piece("print/slips"), language_of(draft, self.resources)
        html = slips_page(
            template,
            page.value("link"),
            self._title(),
            language,
            draft.options["language"],
            desk.in_game_language("scan"),
        )
        name = file_name(draft, ".html", "QR")
        bridge.files.save(name, html, "text/html")
        page.text("give-note", desk.words.about("got_file", name=name))

    def _title(self) -> str:
        unit = self._unit()
        parts = [self.editor.draft.options["title"], self._gift.units[unit - 1] if unit else ""]
        return " · ".join([part for part in parts if part]) or "Linnet"

    def _unit(self) -> int | None:
        return int(page.value("link-unit")) if page.value("link-unit") else None

    def _make_link(self) -> None:
        gift, words = self._gift, self.desk.words
        self._turn += 1
        is_hosted = gift.has_media and not (gift.game and page.isChecked("without-media"))
        show("hosted-field", is_hosted)
        show("site-field", not (is_hosted or self._own_site))
        show("link-choices", not is_hosted)
        page.text("give-note", self._finish.with_left_out(""))
        typed = page.value("hosted" if is_hosted else "site").strip()
        where = address.web_address(typed) if is_hosted else self._own_site or address.site_address(typed)
        if not where:
            self._show_link("", [words.plain("bad_address")] if typed else [])
        elif is_hosted:
            self._show_link(where, [])
        else:
            if not self._own_site:
                self.desk.store.write(SITE_KEY, where)
            self._deflate(where, False)

    def _deflate(self, site: str, alone: bool) -> None:
        """A unit goes alone where the whole game would be too long."""
        turn, unit = self._turn, self._unit()
        game = self._gift.part(unit, alone)

        def deflated(letters: str, size: int) -> None:
            if turn != self._turn:
                return
            link = _link(site, letters, None if alone else unit) if size <= address.MAX_CONTENT_BYTES else ""
            if unit and not (alone or _fits_a_chat(link)):
                self._deflate(site, True)
            else:
                self._show_link(link, self._notes_on(link, unit, alone))

        if game and len(game.pairs) <= MAX_PAIRS:
            bridge.deflating.close(content_of(game), deflated)
        else:
            deflated("", 0)

    def _notes_on(self, link: str, unit: int | None, alone: bool) -> list[str]:
        gift, words = self._gift, self.desk.words
        notes = [words.say("link_lacks", number=gift.lost)] if gift.lost else []
        if not _fits_a_chat(link):
            fault = "link_impossible" if not link else "link_no_qr" if len(link) > MOST_BYTES else "link_long"
            notes += [words.plain(fault), words.plain("link_by_unit" if gift.units and not unit else "link_shorten")]
        return notes + [words.plain("link_alone")] * alone

    def _show_link(self, link: str, notes: list[str]) -> None:
        fits = 0 < len(link) <= MOST_BYTES and len(utf8(link)) <= MOST_BYTES
        fill_notes("link-notes", notes)
        page.setValue("link", link)
        page.attribute("open-link", "href", link)
        show("link-made", link)
        show("qr-made", fits)
        fill("qr", [qr_picture(link)] if fits else [])


def _link(site: str, letters: str, unit: int | None) -> str:
    """Empty if there can be none."""
    link = letters and address.link_to(site, address.game_field(letters), unit, page.value("link-activity") or None)
    return link if len(link) <= address.MAX_LINK_LETTERS else ""


def _fits_a_chat(link: str) -> bool:
    return 0 < len(link) <= address.CHAT_LETTERS
