"""What people call the parts of a course in the major languages, and the order that such titles come in."""

from game_py.plumbing import Pattern, composed

# A line for each size of part. Where a table has a column for two of them, the earlier one gives the units.
UNIT_NAMES = """
unit, unité, unite, unidad, unidade, unità, einheit, eenheid, jednostka, ünite, enhet, ενότητα, юнит, раздел, розділ,
 rozdział, dział, יחידה, وحدة, الوحدة, इकाई, 单元, 單元, 単元, ユニット, 단원, 유닛, module, modul, módulo, modulo,
 модуль
lesson, leçon, lección, leccion, lição, lezione, lektion, les, lekcja, lekce, lekcia, lecke, lecție, ders, μάθημα,
 урок, שיעור, درس, الدرس, पाठ, 课, 課, 课次, レッスン, 과, 레슨, pelajaran, bài, บทเรียน
chapter, chapitre, capítulo, capitulo, capitolo, kapitel, hoofdstuk, kapitola, kappale, fejezet, bölüm, κεφάλαιο,
 глава, פרק, فصل, الفصل, अध्याय, 章, 章节, 장, bab, chương, บท
week, semaine, semana, settimana, woche, tydzień, týden, vecka, uke, uge, viikko, hafta, неделя, тиждень, שבוע,
 الأسبوع, सप्ताह, 周, 週, 주차, minggu, tuần
topic, theme, thème, sujet, tema, téma, thema, argomento, onderwerp, temat, konu, θέμα, тема, נושא, موضوع, الموضوع,
 विषय, 主题, 主題, テーマ, 주제, topik, chủ đề, หัวข้อ
"""
SIZES = [line.split(", ") for line in UNIT_NAMES.strip().replace("\n ", " ").split("\n")]
EVERY_NAME = [name for names in SIZES for name in names]
NUMBER = "[0-9０-９٠-٩]{1,3}"
DIGITS = Pattern("([0-9]{1,12})")
HARD_SPACE = Pattern("[\xa0\u202f\u3000]")
# For text in lower case. "Les" is Dutch for a lesson, but in "les 3 ours" it is French.
NUMBERED_UNIT = Pattern(
    f"^(?:(?:{'|'.join(EVERY_NAME)}) ?(?:{NUMBER}[a-e]?(?:[.]{NUMBER})?|(?<= )[ivx]{{1,5}})"
    "(?:$| ?[-–—:：.,(]|(?<!les .) )"
    f"|(?:第|제 ?)?(?:{NUMBER}|[一二三四五六七八九十]{{1,3}}) ?(?:课|課|章|单元|單元|과|단원)"
    f"|{NUMBER}[.] ?(?:lektion|kapitel|ünite|lekce|lecke|hafta)(?:$|[ :]))"
)


def unit_size(heading: str) -> int:
    """For a column's heading in lower case: its line of the table from 1, or 0 if it names no part of a course."""
    return next((size for size, names in enumerate(SIZES, 1) if heading in names), 0)


def is_unit_title(text: str) -> bool:
    """Such as "Unit 3", "Leçon 2 : les animaux" or "第1課"."""
    return bool(NUMBERED_UNIT.search(HARD_SPACE.replace(text.lower(), " ")))


def is_unit_heading(text: str) -> bool:
    """Such a title, where it cannot be the start of a sentence, as it is in "Lesson 1 was hard"."""
    found = NUMBERED_UNIT.search(HARD_SPACE.replace(text.lower(), " "))
    return bool(found) and not (found[0].endswith(" ") and text[len(found[0]) :][:1].islower())


def short_titles(paths: list[str], mark: str) -> list[str]:
    """Each path without the start that all share: "Food" for "French::Food". Empty if they are all the same."""
    if all(path == paths[0] for path in paths):
        return []
    first, shared = paths[0].split(mark), 0
    while shared < len(first) and all(path.split(mark)[: shared + 1] == first[: shared + 1] for path in paths):
        shared += 1
    return [" / ".join(path.split(mark)[shared:] or first[shared - 1 : shared]) for path in paths]


def in_counting_order(title: str) -> str:
    """A key that sorts "Unit 2" before "Unit 10"."""
    pieces = DIGITS.split(composed(title).casefold())
    return "".join([piece.rjust(12, "0") if at % 2 else piece for at, piece in enumerate(pieces)])
