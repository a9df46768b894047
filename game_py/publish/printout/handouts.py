"""The pages that are handed out whole: a list to learn, a worksheet and a test. Their keys come last."""

from collections.abc import Callable, Iterator
from typing import Any

from game_py.publish.printout.handout_rows import HandoutRows
from game_py.publish.printout.material import Material
from game_py.publish.printout.orders import banked, opposite, versions, worksheets
from game_py.publish.printout.questions import Examiner, PaperQuestion
from game_py.publish.qr.symbol import qr_picture
from game_py.publish.template import escaped, markup_of
from game_py.seeds import Random

MODULE_MM = 0.4  # Of a QR code. An office printer and a phone both manage it.
SMALLEST_CODE_MM = 26
VERSIONS = "AB"


class Handouts:
    def __init__(self, material: Material, links: dict[int, str]) -> None:
        self._material, self._links, self._rows = material, links, HandoutRows(material)
        self._asked: dict[int, PaperQuestion] = {}  # By the pair's place.
        self._pages: list[str] = []
        self._keys: list[str] = []
        self.how = "print_plain"
        self.sheets: list[str] = []
        self.key: list[str] = []  # That of cards. Each handout's is a page among the sheets.

    def steps(self) -> Iterator[float]:
        material, layout = self._material, self._material.choices.layout
        if layout != "list":
            yield from self._examining()
        if layout == "test":
            yield from self._tests()
        else:
            for at, places in enumerate(material.groups):
                write = self._list if layout == "list" else self._worksheets
                for _ in write(places, material.titles[at], self._code(material.units[at])):
                    yield at / len(material.groups)
        pages, credits = self._pages + self._keys, material.document["options"]["credits"]
        pages[-1] += "".join([f'<p class="credit" dir="auto">{escaped(line)}</p>\n' for line in credits])
        self.sheets = [f'<div class="leaf"><div>{page}</div></div>\n' for page in pages]

    def _examining(self) -> Iterator[float]:
        examiner = Examiner(self._material)
        for place in range(len(self._material.deck["pairs"])):
            examiner.learn(place)
            yield 0
        for places in self._material.groups:
            for place in places:
                self._asked[place] = examiner.question(place)
                yield 0

    def _list(self, places: list[int], title: str, code: str) -> Iterator[float]:
        material, rows = self._material, []
        first, headings = int(material.ask == "second"), material.document["options"]["headings"]
        if headings:
            cells = [f'<span class="side"><bdi>{escaped(headings[side])}</bdi></span>' for side in (first, 1 - first)]
            rows.append(f'<li class="headings">{"".join(cells)}</li>\n')
        for place in places:
            rows.append(self._rows.listed(place, first))
            yield 0
        top = self._top([self._say("print_list"), title], f"<p>{escaped(self._say('print_fold'))}</p>", code)
        self._pages.append(f'{top}<ol class="folded">\n{"".join(rows)}</ol>\n')

    def _worksheets(self, places: list[int], title: str, code: str) -> Iterator[float]:
        """A unit's sheets are the same whichever others are printed with it."""
        material, rows, random = self._material, self._rows, Random(self._material.seed)
        sheets = worksheets([self._asked[place] for place in places], random)
        for at, (joined, filled, written) in enumerate(sheets):
            names = [self._say("print_worksheet") + (" " + material.number(at + 1)) * (len(sheets) > 1), title]
            page = [self._top(names, self._blanks(""), code), _task(self._say("print_join"))]
            page += [rows.joined(joined, opposite(joined, random), 1), _task(self._say("print_bank"))]
            page += [rows.bank(banked(filled, random)), self._gaps(filled, 1 + len(joined))]
            page += [_task(material.instruction), self._gaps(written, 1 + len(joined) + len(filled))]
            self._pages.append("".join(page))
            self._add_key(names, _numbered(rows.keyed, joined + filled + written, 1))
            yield 0

    def _tests(self) -> Iterator[float]:
        material = self._material
        is_whole = len(material.units) == len(material.deck.get("units", [])) > 1
        for at, questions in enumerate(versions(list(self._asked.values()), Random(material.seed))):
            version = material.words.say("print_version", letter=VERSIONS[at])
            names = [self._say("print_test"), *([] if is_whole else material.titles), version]
            gaps, key = [], []
            for number, question in enumerate(questions, 1):
                gaps.append(self._rows.gap(question, number))
                key.append(self._rows.keyed(question, number))
                yield (at + number / len(questions)) / len(VERSIONS)
            top = self._top(names, self._blanks(material.number(len(questions))), "")
            self._pages.append(top + _task(material.instruction) + self._rows.gaps(questions, gaps))
            self._add_key(names, key)

    def _gaps(self, questions: list[PaperQuestion], first: int) -> str:
        return self._rows.gaps(questions, _numbered(self._rows.gap, questions, first))

    def _add_key(self, names: list[str], rows: list[str]) -> None:
        top = self._top([self._say("print_key"), *names], "", "")
        self._keys.append(f'{top}<ol class="answers">\n{"".join(rows)}</ol>\n')

    def _top(self, names: list[str], below: str, code: str) -> str:
        """The game's own title, if it has one, and then what the page is."""
        own, kind = (
            self._material.document["options"]["title"],
            [f"<bdi>{escaped(name)}</bdi>" for name in names if name],
        )
        titles = (
            f"<h1><bdi>{escaped(own)}</bdi></h1><h2>{' · '.join(kind)}</h2>" if own else f"<h1>{' · '.join(kind)}</h1>"
        )
        return f'<div class="top"><div>{titles}{below}</div>{code}</div>\n'

    def _blanks(self, out_of: str) -> str:
        blanks = [f"<span>{escaped(self._say(key))}<u></u></span>" for key in ("print_name", "print_date")]
        mark = f"<span>{escaped(self._say('print_mark'))}<u></u>/ {out_of}</span>" if out_of else ""
        return f'<p class="blanks">{"".join(blanks)}{mark}</p>'

    def _code(self, unit: int) -> str:
        if unit not in self._links:
            return ""
        picture: Any = qr_picture(self._links[unit])
        modules = int(picture[1]["viewBox"].split(" ")[-1])
        side = f"{max(SMALLEST_CODE_MM, round(modules * MODULE_MM))}mm"
        picture[1].update({"width": side, "height": side, "aria-hidden": "true"})
        return f"<figure>{markup_of(picture)}<figcaption>{escaped(self._say('print_scan'))}</figcaption></figure>"

    def _say(self, key: str) -> str:
        return self._material.words.plain(key)


def _numbered(row: Callable[[PaperQuestion, int], str], questions: list[PaperQuestion], first: int) -> list[str]:
    return [row(question, first + at) for at, question in enumerate(questions)]


def _task(text: str) -> str:
    return f'<h2 class="task"><bdi>{escaped(text)}</bdi></h2>\n'
