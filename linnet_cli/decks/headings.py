"""The names that people give to a word list's columns."""

import re

SIDE_NAMES = """
    front, back, term, terms, definition, definitions, word, words, meaning, meanings, question, questions,
    answer, answers, translation, picture, pictures, image, photo, name, prompt, phrase, vocabulary, vocab,
    side a, side b, side 1, side 2, card 1, card 2, source, target, country, capital,
    vorderseite, rückseite, begriff, wort, bedeutung, übersetzung, frage, antwort, bild,
    recto, verso, mot, terme, définition, traduction, réponse, palabra, término, definición, traducción
"""
LANGUAGES = """
    afrikaans, arabic, bengali, bulgarian, cantonese, catalan, chinese, croatian, czech, danish, dutch, english,
    estonian, farsi, finnish, french, gaelic, german, greek, hebrew, hindi, hungarian, icelandic, indonesian,
    irish, italian, japanese, korean, latin, latvian, lithuanian, malay, mandarin, maori, norwegian, persian,
    polish, portuguese, punjabi, romanian, russian, serbian, slovak, slovenian, spanish, swahili, swedish,
    tagalog, tamil, thai, turkish, ukrainian, urdu, vietnamese, welsh,
    deutsch, englisch, französisch, spanisch, italienisch, latein, français, anglais, allemand, espagnol,
    español, inglés, francés, alemán, italiano, inglese, português, inglês, nederlands, engels, svenska, norsk,
    dansk, suomi, polski, čeština, magyar, türkçe, cymraeg, gaeilge, русский, английский, українська, ελληνικά,
    עברית, العربية, हिन्दी, 日本語, 英語, 中文, 한국어
"""
LANGUAGE_NAMES = frozenset(name.strip() for name in LANGUAGES.split(","))
HEADINGS = LANGUAGE_NAMES | {name.strip() for name in SIDE_NAMES.split(",")}


def is_heading(cell: str) -> bool:
    """Also as in "English (UK)", "Term:" or "German word"."""
    name = _bare(cell)
    return name in HEADINGS or (name.count(" ") == 1 and all(word in HEADINGS for word in name.split(" ")))


def is_language(cell: str) -> bool:
    return _bare(cell) in LANGUAGE_NAMES


def _bare(cell: str) -> str:
    return re.sub(r"\s*\([^()]*\)$|:$", "", cell.casefold())
