"""Give it to the class: the game as a link and its QR code, or as a file."""

from game_py.alarm import Alarm
from game_py.lists.rows import Note
from game_py.maker.class_link import ClassLink
from game_py.maker.composing import file_name
from game_py.maker.exports import slips_page
from game_py.maker.stored_drafts import hosted_key
from game_py.publish.link import address
from game_py.publish.link.length import fits_qr
from game_py.publish.qr.symbol import qr_picture
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.finish import FinishPanel
from game_py.web.maker.world import bridge, fill, fill_menu, fill_notes, page, show

DIALOG = "give-dialog"
SITE_KEY = "linnet:maker-site"
TYPING_MS = 250


class GivePanel(Panel):
    _links: ClassLink

    def __init__(self, context: MakerContext, finish: FinishPanel) -> None:
        super().__init__(context)
        self._finish = finish
        self._own_site = address.site_address(bridge.siteAddress())
        self._had_site = False  # As the sheet opened, so that nothing moves while an address is typed.
        self._turn = 0  # Links are deflated in the background, and only the latest counts.
        self._typing = Alarm(context.clock, self._make_link)
        page.setValue("site", context.store.read(SITE_KEY))

    def redraw(self) -> None:
        page.close(DIALOG)

    def site(self) -> str:
        """The address of the site that plays its links, or "" if it knows of none."""
        return self._own_site or address.site_address(page.value("site"))

    # Events

    def show(self, event: Event) -> None:
        def begin() -> None:
            links, words = ClassLink(self.editor.draft, self.resources, bridge.deflating.close), self.context.words
            self._links = links
            units = [[str(at + 1), title] for at, title in enumerate(links.units)]
            fill_menu("link-unit", [["", words.plain("activity_contents")], *units], "")
            activities = [[name, words.plain("activity_" + name)] for name in links.activities]
            fill_menu("link-activity", [["", words.plain("the_start")], *activities], "")
            show("link-unit-field", units)
            show("link-activity-field", len(activities) > 1)
            show("media-route", links.has_media)
            show("without-media-switch", links.has_media and links.game)
            show("give-hand-in-switch", "quiz" in links.activities)
            show("share-link", bridge.canShare())
            show("share-file", page.canShareFile())
            self._had_site = bool(self.site())
            page.check("give-hand-in", self.editor.draft.options["hand_in"])
            page.setValue("hosted", self.context.store.read(hosted_key(self.context.autosave.key)))
            page.open(DIALOG)
            self._make_link()

        self._finish.when_whole(begin)

    def choose(self, event: Event) -> None:
        self._make_link()

    def choose_unit(self, event: Event) -> None:
        page.setValue("link-unit", event["value"])
        page.focus("link-unit")
        self._make_link()

    def download(self, event: Event) -> None:
        self._finish.when_whole(lambda: self._finish.save_game(lambda sentence: page.text("give-note", sentence)))

    def share_file(self, event: Event) -> None:
        self._finish.when_whole(lambda: self._finish.hand_over(page.shareFile, lambda name: None))

    def type_address(self, event: Event) -> None:
        self._typing.set(TYPING_MS)

    def hand_in(self, event: Event) -> None:
        self.editor.choose("hand_in", event["checked"])
        self._links = ClassLink(self.editor.draft, self.resources, bridge.deflating.close)
        self._make_link()

    def copy(self, event: Event) -> None:
        self.context.copy("link", "give-note")

    def share(self, event: Event) -> None:
        bridge.share(self._title(), page.value("link"))

    def project(self, event: Event) -> None:
        page.text("projected-title", self._title())
        fill("projected", [qr_picture(page.value("link"))])
        page.open("qr-dialog")
        page.fullScreen("projection")

    def stop_projecting(self, event: Event) -> None:
        page.close("qr-dialog")
        page.leaveScreen("projection", "project")

    def slips(self, event: Event) -> None:
        draft, context = self.editor.draft, self.context
        html = slips_page(draft, self.resources, page.value("link"), self._title(), context.in_game_language("scan"))
        name = file_name(draft, ".html", "QR")
        bridge.files.save(name, html, "text/html")
        page.text("give-note", context.words.about("got_file", name=name))

    def _title(self) -> str:
        unit = self._unit()
        parts = [self.editor.draft.options["title"], self._links.units[unit - 1] if unit else ""]
        return " · ".join([part for part in parts if part]) or "Linnet"

    def _unit(self) -> int | None:
        return int(page.value("link-unit")) if page.value("link-unit") else None

    def _make_link(self) -> None:
        def made(link: str, notes: list[Note]) -> None:
            if turn == self._turn:
                self._show_link(link, notes)

        links = self._links
        turn = self._turn = self._turn + 1
        is_hosted = links.has_media and not (links.game and page.isChecked("without-media"))
        self._show_routes(is_hosted)
        page.text("give-note", self._finish.with_left_out(""))
        typed = page.value("hosted" if is_hosted else "site").strip()
        where = address.web_address(typed) if is_hosted else self.site()
        if is_hosted and (where or not typed):
            self._remember(hosted_key(self.context.autosave.key), where)
        if not where:
            self._show_link("", [Note("bad_address")] if typed else [])
        elif is_hosted:
            self._show_link(where, [])
        else:
            if not self._own_site:
                self._remember(SITE_KEY, where)
            links.make(where, self._unit(), page.value("link-activity") or None, made)

    def _remember(self, key: str, where: str) -> None:
        if where:
            self.context.store.write(key, where)
        else:
            self.context.store.remove(key)

    def _show_routes(self, needs_file: bool) -> None:
        """The file comes first where no link can be made yet."""
        words, site = self.context.words, self.site()
        show("file-route", needs_file or not self._had_site)
        show("hosted-field", needs_file)
        show("site-field", not (needs_file or self._own_site))
        show("link-choices", site and not needs_file)
        page.text("site-label", words.plain("site_address" if self._had_site else "site_for_link"))
        is_by_home = needs_file and site
        page.text("file-step", words.plain("step_home" if is_by_home else "step_open"))
        page.text("home-address", site + address.PLAYER_PAGE if is_by_home else "")

    def _show_link(self, link: str, notes: list[Note]) -> None:
        fits = fits_qr(link)
        fill_notes("link-notes", [self.context.words.note(note) for note in notes])
        units = self._links.units
        is_by_unit = any(note.kind == "link_by_unit" for note in notes)
        show("short-link", is_by_unit)
        if is_by_unit:  # The last is most likely this week's.
            page.text("short-link", self.context.words.about("short_link", name=units[-1]))
            page.attribute("short-link", "value", str(len(units)))
        page.setValue("link", link)
        page.attribute("open-link", "href", link)
        show("link-made", link)
        show("qr-made", fits)
        fill("qr", [qr_picture(link)] if fits else [])
