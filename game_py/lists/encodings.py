"""The code pages that lists are saved in, where they are not in Unicode, and the languages that each is for."""

UTF_8 = "utf-8"


class CodePage:
    def __init__(self, name: str, codec: str, script: str, languages: str) -> None:
        self.name = name  # As browsers know it,
        self.codec = codec  # and as Python does.
        self.script = script  # "latin", "alphabet" for any other with a byte to a letter, or "wide".
        self.languages = languages.split()


WESTERN = CodePage("windows-1252", "cp1252", "latin", "en de es fr")
CODE_PAGES = [
    WESTERN,
    CodePage("windows-1250", "cp1250", "latin", "bs cs hr hu pl ro sk sl sq"),
    CodePage("windows-1254", "cp1254", "latin", "az tr"),
    CodePage("windows-1257", "cp1257", "latin", "et lt lv"),
    CodePage("windows-1258", "cp1258", "latin", "vi"),
    CodePage("windows-1251", "cp1251", "alphabet", "ru uk be bg mk sr"),
    CodePage("windows-1253", "cp1253", "alphabet", "el"),
    CodePage("windows-1255", "cp1255", "alphabet", "he"),
    CodePage("windows-1256", "cp1256", "alphabet", "ar fa ur"),
    CodePage("windows-874", "cp874", "alphabet", "th"),
    CodePage("shift_jis", "cp932", "wide", "ja"),
    CodePage("euc-kr", "cp949", "wide", "ko"),
    CodePage("gb18030", "gb18030", "wide", "zh"),
    CodePage("big5", "big5", "wide", "zh-Hant"),
]
FORMS = {"zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-mo": "zh-hant", "sr-latn": "hr"}  # Not in their language's page.


def code_page_for(tags: list[str]) -> CodePage:
    """That of the first language which needs one of its own. Every page has room for English beside it."""
    for tag in tags:
        parts = tag.lower().replace("_", "-").split("-")
        form = "-".join(parts[:2])
        for wanted in (FORMS.get(form, form), parts[0]):
            for page in CODE_PAGES[1:]:
                if wanted in [language.lower() for language in page.languages]:
                    return page
    return WESTERN
