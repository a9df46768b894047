"""Bytes to text, for files that do not say how they are encoded."""

import codecs
import re

from linnet_cli.decks.rows import WordList

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# How text looks when it is wrongly read as Windows-1252, and what spreadsheets write that it might really be.
GARBLINGS = (
    (
        re.compile(r"[^\x00-\x7f\xa0“”„‘’«»…–—¿¡]{3,}"),  # Other scripts: accents in a run.
        ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"],
    ),
    (
        re.compile(
            r"(?<=[a-z])[¹³¿¾ŠŸŽˆ‰†‡](?=[a-z])|(?<=[A-Z])[ŠŸ](?=[a-z])|\ufffd"
        ),  # Other Latin letters: signs in words.
        ["cp1250", "cp1254", "cp1257", "mac_roman"],
    ),
)
BINARY = re.compile(r"[\x00-\x08]")
MEND = 'Save it again as "CSV UTF-8" or as .xlsx.'


def decode(content: bytes, word_list: WordList) -> str:
    """With every line ending in a plain newline."""
    encoding = next((name for mark, name in BYTE_ORDER_MARKS.items() if content.startswith(mark)), None)
    if encoding is None:
        encoding = _guess(content)
        if encoding != "utf-8":
            name = encoding.replace("cp125", "Windows-125").replace("utf", "UTF")
            word_list.notes.append(f"Read the text as {name}. If letters look wrong, save the list as UTF-8.")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise word_list.fault(line, f"some letters are damaged, or in another encoding. {MEND}") from None
    if found := BINARY.search(text):
        raise word_list.fault(text.count("\n", 0, found.start()) + 1, f"this is binary data, not text. {MEND}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _guess(content: bytes) -> str:
    if content.count(0) >= max(2, content.count(b"\n") // 2):  # Every line end has one, in UTF-16.
        return "utf-16-be" if content[::2].count(0) > content[1::2].count(0) else "utf-16-le"
    as_utf8 = content.decode("utf-8", "surrogateescape")
    broken = len(re.findall("[\udc80-\udcff]", as_utf8))
    # Mostly sound UTF-8 is UTF-8 with a fault, which is better named than guessed around.
    if broken == 0 or len(re.findall("[^\x00-\x7f]", as_utf8)) > 3 * broken:
        return "utf-8"
    # On a short list a detector is often wrong, so it is asked only when the usual answer looks wrong.
    western = content.decode("cp1252", "replace")
    accents = len(re.findall("[^\x00-\x7f]", western))
    for pattern, encodings in GARBLINGS:
        if sum(map(len, pattern.findall(western))) * 3 > accents:
            from charset_normalizer import from_bytes

            if best := from_bytes(content, cp_isolation=encodings).best():
                return best.encoding
    return "cp1252"
