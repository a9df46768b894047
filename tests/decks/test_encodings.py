"""Lists that were not saved in Unicode."""

import codecs

import pytest

from game_py.lists.encodings import CODE_PAGES, code_page_for
from tests.decks.helpers import joined, read


@pytest.mark.parametrize("language", [None, "it"])
@pytest.mark.parametrize("words", ["“è” così créé…", "più créé…", "30°C così", "ö año", "– £5", "größe lunedì più où"])
def test_a_short_western_list_is_western(tmp_path, words, language):
    pairs = list(zip(["why", "town", "is", "more"], words.split(), strict=False))
    assert read(tmp_path, "a.csv", joined(pairs, ",").encode("cp1252"), language=language)[0] == pairs


@pytest.mark.parametrize(
    ("language", "codec", "words"),
    [
        ("he", "cp1255", "כן לא אב"),
        ("uk", "cp1251", "так ні ми"),
        ("ja-JP", "cp932", "イボ ナウル 木"),
        ("ko", "cp949", "강 빵 물"),
        ("zh", "gb18030", "木 雨 猫"),
        ("zh_TW", "big5", "木 雨 貓"),
        ("tr", "cp1254", "ışık dağ şu"),
    ],
)
def test_a_language_settles_a_list_that_is_too_short_to_tell(tmp_path, language, codec, words):
    pairs = list(zip(["one", "two", "three"], words.split(), strict=True))
    assert read(tmp_path, "a.csv", joined(pairs, ",").encode(codec), language=language)[0] == pairs


@pytest.mark.parametrize(
    ("codec", "words"),
    [("cp1255", "שלום ספרייה תודה מחשב"), ("cp1253", "γάτα νερό θάλασσα βιβλίο"), ("cp949", "고양이 구름 의자 숟가락")],
)
def test_another_script_is_detected_with_no_language(tmp_path, codec, words):
    pairs = list(zip(["one", "two", "three", "four"], words.split(), strict=True))
    assert read(tmp_path, "a.csv", joined(pairs, ",").encode(codec))[0] == pairs


@pytest.mark.parametrize(
    ("tags", "name"),
    [([], "windows-1252"), (["en", "cs-CZ"], "windows-1250"), (["zh-Hant-TW"], "big5"), (["sr-Latn"], "windows-1250")],
)
def test_the_first_language_with_a_page_of_its_own_chooses(tags, name):
    assert code_page_for(tags).name == name


def test_python_knows_every_code_page():
    assert [codecs.lookup(page.codec).name for page in CODE_PAGES] == [page.codec for page in CODE_PAGES]
