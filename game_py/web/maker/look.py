"""The game's look and rules."""

from typing import Any

from game_py.document.choices import ACTIVITIES, COLOR_NAMES, HIDEABLE, NUMBERED_SIZES, SIZES, WHOLE_DECK
from game_py.document.palette import low_contrasts, palette
from game_py.document.tones import tones_of
from game_py.lists.rows import Note
from game_py.maker.composing import board_of, boards, pair_count, pairs_dealt
from game_py.maker.intake import ReadFiles
from game_py.plumbing import from_json
from game_py.seeds import DAILY, RANDOM, parse_seed
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.sides import side_names
from game_py.web.maker.world import fill, fill_menu, fill_notes, language_names, page, show

# Offered for the cards, besides those that the game speaks.
MORE_LANGUAGES = "af,bg,bn,ca,cs,cy,da,el,eo,et,eu,fa,fi,fil,ga,gd,gl,hr,hu,id,is,la,lt,lv,mi,ms,nb,pa,ro,sk,sl,sq,sr,sv,sw,ta,th,ur,vi,zh-Hant"  # noqa: E501
PALETTE_NAMES = {"frame": "walnut", "accent": "brick", "focus": "ring"}
FIRST_SEED = 1
PLACES = ["", "voice-"]  # The languages are here, and in the sheet for a voice.
SWITCHES = ["hand_in", "grow", "effects"]
FACE_DOWN_ONLY = ["pairs-choices", "board-rules", "hide-review-switch", "back-choice"]
PICTURES = {"card_back": "back", "logo": "logo"}


class LookPanel(Panel):
    def __init__(self, context: MakerContext, reading: ReadingPanel) -> None:
        super().__init__(context)
        self._reading = reading
        self._offered: list[str] = []

    def changed(self, place: int | None) -> None:
        self.turned()

    def turned(self) -> None:
        if self.context.tab == "look" or page.isOpen("voice-dialog"):
            self.draw()

    def redraw(self) -> None:
        draft = self.editor.draft
        own = draft.options["language"]
        codes = self.resources.languages + ([] if own in self.resources.languages else [own])
        fill_menu("language", language_names(codes), own)
        self._offered = sorted({*codes, *MORE_LANGUAGES.split(","), *draft.options["deck_languages"]})
        menu = [["", self.context.words.plain("unset")], *language_names(self._offered)]
        for menu_id in [f"{place}side-language-{side}" for place in PLACES for side in (0, 1)]:
            fill_menu(menu_id, menu, "")
        self.draw()

    def draw(self) -> None:
        options = self.editor.draft.options
        if any(tag not in self._offered for tag in options["deck_languages"]):
            self.redraw()
        page.choose("theme", options["theme"])
        page.choose("players", options["players"])
        page.setValue("language", options["language"])
        for name in SWITCHES:
            page.check(name.replace("_", "-"), self._option(name))
        for name in HIDEABLE:
            page.check("hide-" + name, name in options["hide"])
        page.setValue("credits", "\n".join(options["credits"]))
        self._draw_activities()
        self._draw_languages()
        self._draw_pictures()
        self._draw_boards()
        self._draw_colours()
        self._draw_deal()

    # Events

    def choose(self, event: Event) -> None:
        self.editor.choose(event["name"], event["value"])

    def side_language(self, event: Event) -> None:
        """A game has both sides' languages or neither."""
        options = self.editor.draft.options
        tags = list(options["deck_languages"] or [options["language"]] * 2)
        tags[event["side"]] = event["value"]
        self.editor.choose("deck_languages", tags if event["value"] else [])

    def switch(self, event: Event) -> None:
        self.editor.choose(event["name"], event["checked"])

    def activities(self, event: Event) -> None:
        """Pairs alone is the plain game. Those that an opened game had keep their order."""
        ticked = [name for name in ACTIVITIES if page.isChecked("activity-" + name)]
        before = self.editor.draft.activities()
        ordered = [name for name in before if name in ticked] + [name for name in ticked if name not in before]
        is_usual_order = before == [name for name in ACTIVITIES if name in before]
        self.editor.choose("activities", [] if ticked == ["pairs"] else ticked if is_usual_order else ordered)

    def instruct(self, event: Event) -> None:
        self.editor.choose("instruction", event["value"] or None, "instruction")

    def colour(self, event: Event) -> None:
        colors = {**self.editor.draft.options["colors"], event["name"]: event["value"]}
        self.editor.choose("colors", {name: colors[name] for name in sorted(colors)}, event["id"])

    def reset_colours(self, event: Event) -> None:
        self.editor.choose("colors", {})
        page.focus("choose-logo")

    def choose_picture(self, event: Event) -> None:
        self._reading.choose("picture", lambda read: self._use_picture(event["value"], read))

    def remove_picture(self, event: Event) -> None:
        self.editor.choose(event["value"], None)
        page.focus("choose-" + PICTURES[event["value"]])

    def deal(self, event: Event) -> None:
        self.editor.choose("seed", event["value"] if event["value"] in (RANDOM, DAILY) else FIRST_SEED)

    def seed(self, event: Event) -> None:
        seed = parse_seed(event["value"].strip())
        if seed is None:
            self._refuse_seed(True)
        else:
            self.editor.choose("seed", seed, "seed")

    def hide(self, event: Event) -> None:
        self.editor.choose("hide", [name for name in HIDEABLE if page.isChecked("hide-" + name)])

    def credit(self, event: Event) -> None:
        self.editor.choose("credits", event["value"].split("\n"), "credits")

    def _option(self, name: str) -> Any:
        options: Any = self.editor.draft.options
        return options[name]

    def _use_picture(self, name: str, read: ReadFiles) -> None:
        for kind, file in read.media[-1:]:
            if kind == "picture":
                tones = tones_of(from_json(read.sample))
                self.editor.choose(name, {**file, "tones": tones} if tones else file)
        others = [file for kind, file in read.media if kind != "picture"]
        names = [file["name"] for file in others] + [file["name"] for file, _ in read.lists + read.games]
        faults = [fault for fault in read.faults if fault.kind != "picture_blank"]  # A pale mark is given a dark plate.
        self.context.complain(faults + [Note("picture_damaged", name=name) for name in names])

    def _draw_activities(self) -> None:
        draft = self.editor.draft
        chosen = draft.activities() or ["pairs"]
        for name in ACTIVITIES:
            page.check("activity-" + name, name in chosen)
        show("activity-choices", not draft.built_in())
        show("quiz-choices", "quiz" in chosen)
        for part in FACE_DOWN_ONLY:
            show(part, "pairs" in chosen)
        page.choose("ask", draft.options["ask"])
        page.choose("answers", draft.options["answers"])
        page.setValue("instruction", draft.options["instruction"] or "")
        first, second = side_names(self.context)
        page.text("ask-first", self.context.words.from_to(first, second))
        page.text("ask-second", self.context.words.from_to(second, first))

    def _draw_languages(self) -> None:
        options = self.editor.draft.options
        is_unsaid = options["speak"] and not options["deck_languages"]
        asking = (
            self.context.words.say("speak_asks", name=language_names([options["language"]])[0][1]) if is_unsaid else ""
        )
        usual = [self.context.words.plain(key) for key in ("first_card", "second_card")]
        own = self.context.words.side_names(self.editor.draft, [])
        names = usual if own == usual else [f"{usual[side]} · {own[side]}" for side in (0, 1)]
        for place in PLACES:
            for side, tag in enumerate(options["deck_languages"] or ["", ""]):
                page.setValue(f"{place}side-language-{side}", tag)
                page.text(f"{place}side-name-{side}", names[side])
            page.check(place + "speak", options["speak"])
            page.text(place + "speak-note", asking)

    def _draw_pictures(self) -> None:
        for name, short in PICTURES.items():
            file = self._option(name)
            show("remove-" + short, file)
            show(short + "-picture", file)
            fill(short + "-picture", [["img", {"src": file["url"], "alt": file["name"]}]] if file else [])

    def _draw_boards(self) -> None:
        draft, words = self.editor.draft, self.context.words
        offered = boards(draft, self.resources)
        page.choose("size", board_of(draft, self.resources))
        show("size-" + WHOLE_DECK, WHOLE_DECK in offered)
        numbers = [
            [size, words.count("board_pairs", int(size))]
            for size in NUMBERED_SIZES[: pair_count(draft, self.resources) - 1]
        ]
        fill_menu("size-number", numbers, str(pairs_dealt(draft, self.resources)))
        for size in [*SIZES, WHOLE_DECK]:
            page.flag(f"size-{size}-input", "disabled", size not in offered)
            page.text(f"size-{size}-pairs", words.count("board_pairs", offered.get(size) or SIZES.get(size, 0)))

    def _draw_colours(self) -> None:
        options, words = self.editor.draft.options, self.context.words
        theme = self.resources.supplies()["themes"][options["theme"]]
        colors = palette(theme, options["colors"])
        for name in COLOR_NAMES:
            page.setValue("color-" + name, colors[PALETTE_NAMES.get(name, name)])
        notes = [
            words.say(
                "low_contrast",
                colour=words.plain(fault.color),
                ground=words.plain(fault.ground),
                ratio=words.tenths(fault.tenths),
                needed=words.tenths(fault.needed),
            )
            for fault in low_contrasts(theme, options["colors"])
            if not fault.mended
        ]
        fill_notes("contrast", notes)
        show("reset-colours", options["colors"])

    def _draw_deal(self) -> None:
        seed = self.editor.draft.options["seed"]
        page.choose("deal", seed if isinstance(seed, str) else "fixed")
        show("seed-field", not isinstance(seed, str))
        if parse_seed(page.value("seed").strip()) != seed:
            page.setValue("seed", "" if isinstance(seed, str) else str(seed))
        self._refuse_seed(False)

    def _refuse_seed(self, refused: bool) -> None:
        page.text("bad-seed", self.context.words.plain("bad_deal_number") if refused else "")
        page.attribute("seed", "aria-invalid", "true" if refused else "")
