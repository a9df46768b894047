"""The names that people give to a list's columns."""

from game_py.lists.language_names import LANGUAGE_NAMES
from game_py.lists.quoting import STAND_IN
from game_py.lists.unit_names import unit_size
from game_py.plumbing import Pattern, composed

# Each paragraph is a meaning, and then its names.
SIDE_NAMES = """
front: front, front side, vorderseite, recto, anverso, frente, fronte, voorkant, przód, framsida, лицевая сторона,
 表, 表面, 正面, 앞면, ön
back: back, back side, rückseite, verso, reverso, dorso, retro, achterkant, tył, baksida, оборотная сторона, 裏,
 裏面, 背面, 뒷면, arka
question: question, questions, prompt, clue, frage, fragen, pregunta, preguntas, pergunta, domanda, vraag, pytanie,
 otázka, fråga, spørgsmål, spørsmål, kysymys, kérdés, întrebare, soru, вопрос, питання, запитання, ερώτηση, שאלה,
 سؤال, السؤال, प्रश्न, 問題, 質問, 问题, 질문, 문제, pertanyaan, câu hỏi, คำถาม
answer: answer, answers, solution, antwort, antworten, lösung, réponse, réponses, respuesta, respuestas, resposta,
 risposta, antwoord, odpowiedź, odpověď, svar, vastaus, válasz, răspuns, cevap, ответ, відповідь, απάντηση, תשובה,
 جواب, الجواب, إجابة, الإجابة, उत्तर, 答え, 解答, 回答, 答案, 답, 정답, jawaban, câu trả lời, คำตอบ
word: word, words, term, terms, phrase, expression, vocabulary, vocab, begriff, wort, vokabel, mot, mots, terme,
 palabra, palabras, término, palavra, termo, parola, termine, woord, begrip, słowo, słówko, pojęcie, slovo, slovíčko,
 wörter, vokabeln, palavras, parole, woorden, słowa, słówka, slovíčka, sanat, szavak, kelimeler, слова,
 ord, sana, szó, cuvânt, kelime, sözcük, terim, слово, термин, термін, λέξη, מילה, كلمة, الكلمة, المصطلح, शब्द, 単語,
 用語, 語句, 語彙, 言葉, 英単語, 表現, 生词, 词汇, 詞語, 單詞, 낱말, 어휘,
 单词, 词语, 單字, 단어, 용어, kata, istilah, từ, từ vựng, คำศัพท์, kanji, hanzi, 漢字, 汉字
meaning: meaning, meanings, definition, definitions, bedeutung, définition, signification, sens, definición,
 significado, definição, definizione, significato, betekenis, definitie, znaczenie, definicja, význam, betydelse,
 anlam, anlamı, tanım, значение, определение, значення, визначення, σημασία, פירוש, معنى, المعنى, التعريف, अर्थ, 意味,
 意思, 含义, 词义, 解释, 説明, 释义, 定义, 뜻, 의미, arti, nghĩa, ความหมาย
translation: translation, translations, uebersetzung,
 übersetzung, traduction, traducción, tradução, traduzione, vertaling,
 tłumaczenie, překlad, preklad, översättning, oversættelse, oversettelse, käännös, fordítás, traducere, çeviri,
 перевод, переклад, μετάφραση, תרגום, ترجمة, الترجمة, अनुवाद, 訳, 和訳, 英訳, 日本語訳,
 翻訳, 翻译, 번역, terjemahan, คำแปล
picture: picture, pictures, image, photo, bild, imagen, imagem, immagine, foto, afbeelding, obrazek, resim, картинка,
 صورة, 画像, 图片, 그림
name: name
source: source
target: target
country: country, país, pays, paese, страна
capital: capital, capitale, hauptstadt, столица
"""
# Columns beside the two sides. These are common words too, so they count only in a table that has room for them.
OTHER_NAMES = """
other: #, no, nr, n°, nº, №, id, number, index, rank, nummer, número, numéro, note, notes, notizen, notas, comment,
 comments, remarks, hint, example, examples, sentence, example sentence, beispiel, exemple, ejemplo, exemplo,
 esempio, пример, 例文, 例句, tag, tags, level, category, kategorie, catégorie,
 categoría, type, pos, part of speech, wortart, gender, article, artikel, plural, frequency, difficulty,
 pronunciation, aussprache, prononciation, pronunciación, ipa, phonetic, transcription, транскрипция, reading, kana,
 hiragana, furigana, romaji, pinyin, 読み, 拼音, audio, sound, guid
"""
PARTNERS = [
    ("front", "back"),
    ("question", "answer"),
    ("word", "translation"),
    ("word", "meaning"),
    ("source", "target"),
    ("country", "capital"),
]
NEW_ENTRY = Pattern(r"\n(?! )")
TRIMMINGS = Pattern(r" *\([^()]*\)$| *[:：.]$|^[#*_ ]+(?=.)|[*_]+$")
ORNAMENTS = Pattern(r"^[#*_ ]+|[*_ :：]+$")
LONGEST_HEADING = 40
WORD_BREAK = Pattern(r"[ _/-]+")
NUMBERED = Pattern(r"(?:side|card|column|col|field|lang|language|seite|spalte|colonne|columna) ?[1-9ab]")
ITS_NUMBER = Pattern(r"[ _-](?:no|nr|number|name|title|#)$")
CODE = Pattern(r"([a-z]{2})(?:[-_][a-z]{2})?")
LONG_CODES = "eng>en deu>de ger>de fra>fr fre>fr spa>es esp>es ita>it por>pt nld>nl pol>pl rus>ru ukr>uk jpn>ja kor>ko"
SPELT_OUT = Pattern("[a-zà-ӿ]{5,20}")  # A shorter word is one letter away from too many others.


def _entries(table: str) -> list[tuple[str, str]]:
    """Each key, and its names as one string that is quick to search."""
    entries = [entry.replace("\n", "").split(":") for entry in NEW_ENTRY.split(table.strip())]
    return [(key, "," + names + ",") for key, names in entries]


SIDES, OTHERS, LANGUAGES = _entries(SIDE_NAMES), _entries(OTHER_NAMES), _entries(LANGUAGE_NAMES)
ALL_NAMES = "".join([names for _, names in SIDES + OTHERS + LANGUAGES])


def meaning_of(cell: str) -> str:
    """Such as "question" for "Pregunta:", or "language:de" for "German word". Empty if the cell is no heading."""
    name = _bare(cell)
    if NUMBERED.matches(name):
        return name
    words = WORD_BREAK.split(name)
    whole = _look_up(" ".join(words))
    if whole or len(words) != 2:
        return whole
    parts = [_look_up(word) or ("in" if word in ("in", "en", "auf") else "") for word in words]
    languages = [part for part in parts if part.startswith("language:")]
    return (languages or parts[1:])[0] if all(parts) and parts[1] != "in" else ""


def meaning_if_misspelt(cell: str) -> str:
    """For a cell that is no heading as it stands, such as "Englsh words"."""
    words = WORD_BREAK.split(_bare(cell))
    if meaning_of(cell) or len(words) > 2:
        return ""
    meaning = meaning_of(" ".join([word if _look_up(word) else _respelt(word) for word in words]))
    return "" if meaning == "other" else meaning


def names_a_language(cell: str) -> bool:
    """Among a few other words, or with a letter wrong."""
    words = WORD_BREAK.split(_bare(cell))
    return len(words) <= 4 and any(
        (_look_up(word) or _look_up(_respelt(word))).startswith("language:") for word in words
    )


def _respelt(word: str) -> str:
    """A known name that has one letter more, fewer or changed, or two swapped. Otherwise the word itself."""
    if not SPELT_OUT.matches(word):
        return word
    slips = [word[:at] + "[^ ,]?" + word[at + step :] for at in range(len(word) + 1) for step in (0, 1)]
    slips += [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]
    found = Pattern(", (" + "|".join(slips) + "),").search(ALL_NAMES)
    return found[1] if found else word


def is_heading(cell: str) -> bool:
    """Whether it names a side."""
    return meaning_of(cell) not in ("", "other")


def side_headings(names: list[str]) -> list[str]:
    """Two columns' names as a pupil may be shown them, or none if they only number the sides."""
    shown = [" ".join(ORNAMENTS.replace(name, "").split()) for name in names]
    meanings = [meaning_of(name) for name in names]
    are_numbers = any(meaning in ("front", "back") or NUMBERED.matches(meaning) for meaning in meanings)
    are_names = all(0 < len(name) <= LONGEST_HEADING and STAND_IN not in name and not name.isdigit() for name in shown)
    return shown if are_names and shown[0] != shown[1] and not are_numbers else []


def unit_rank(cell: str) -> int:
    """For a heading such as "Lektion" or "Unit no.": 1 for the greatest kind of part, and 0 for no such heading."""
    return unit_size(ITS_NUMBER.replace(_bare(cell), ""))


def language_of(cell: str) -> str:
    """The tag of the language that a heading names, or an empty string."""
    meaning = meaning_of(cell)
    return meaning[9:] if meaning.startswith("language:") else language_code(cell)


def language_heading(tag: str) -> str:
    """One that `language_of` takes back, or an empty string."""
    return next((names.split(", ")[1].title() for each, names in LANGUAGES if each == tag.split("-")[0]), "")


def language_code(cell: str) -> str:
    """For a heading such as "FR" or "pt-BR"."""
    if len(cell) == 3:
        return "".join([each[4:] for each in LONG_CODES.split() if each[:3] == cell.lower()])
    parts = WORD_BREAK.split(cell.lower())
    if not CODE.matches(cell.lower()) or parts[0] not in [tag for tag, _ in LANGUAGES]:
        return ""
    return "-".join([parts[0]] + [region.upper() for region in parts[1:]])


def _bare(cell: str) -> str:
    # Lower case leaves a dot on Turkish İ.
    return TRIMMINGS.replace(composed(cell).lower(), "").replace("\u0307", "") if len(cell) < 50 else ""


def _look_up(name: str) -> str:
    needle = ", " + name + ","
    if "," in name or needle not in ALL_NAMES:
        return "other" if unit_size(name) else ""
    for key, names in SIDES + OTHERS:
        if needle in names:
            return key
    return next("language:" + tag for tag, names in LANGUAGES if needle in names)
