"""Which encodings to try for a list's file. A browser has no detector, so the languages in use choose."""

from __future__ import annotations

UTF_8 = "utf-8"
# By the names that browsers know.
OTHER_SCRIPTS = {
    "ru": "windows-1251",
    "uk": "windows-1251",
    "el": "windows-1253",
    "he": "windows-1255",
    "ar": "windows-1256",
    "th": "windows-874",
    "ja": "shift_jis",
    "ko": "euc-kr",
    "zh": "gb18030",
    "zh-Hant": "big5",
}
WESTERN = "windows-1252"


def encodings_for(languages: list[str], latin_pages: dict[str, str]) -> list[str]:
    """`latin_pages` is the packer's own table."""
    pages = {**_as_browsers_name_them(latin_pages), **OTHER_SCRIPTS}
    codes = [tag.split("-")[0] for tag in languages]
    return [UTF_8, next((pages[code] for code in codes if code in pages), WESTERN)]


def every_encoding(latin_pages: dict[str, str]) -> dict[str, list[str]]:
    """Apart from Unicode, each with the languages that it is for."""
    pages = {**_as_browsers_name_them(latin_pages), **OTHER_SCRIPTS}
    others = {name: [code for code in pages if pages[code] == name] for name in sorted(set(pages.values()))}
    return {WESTERN: ["en", "de", "es", "fr"], **others}


def _as_browsers_name_them(pages: dict[str, str]) -> dict[str, str]:
    return {code: pages[code].replace("cp", "windows-") for code in pages}
