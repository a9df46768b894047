"""Bytes to text."""

import re
from itertools import islice

from game_py.document.limits import MAX_LIST_BYTES
from game_py.lists.encodings import CODE_PAGES, WESTERN, code_page_for
from linnet_cli.decks.mends import MendableError
from linnet_cli.decks.origin import quoted
from linnet_cli.decks.reader_contract import Source
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WORD_IN_ANOTHER_ALPHABET = re.compile(rb"[\xa1-\xff]{3}")  # Latin words have ASCII letters between their accents.
BINARY = re.compile(r"[\x00-\x08]")
SPECIAL_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][A-Za-z\x80-\U0010ffff]*")
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
SAMPLE_BYTES, MOSTLY_LETTERS = 100_000, 0.7
SIGN_IN_WORD = re.compile(r"[A-Za-z]{1,30}[¹³¿¾][a-z]{2,30}")  # Where other Latin pages have ą, ł, ż and ľ.
MEND = 'Save it again as "CSV UTF-8" or as .xlsx'


def decode(source: Source, options: ListOptions, most: int = MAX_LIST_BYTES) -> tuple[str, list[str]]:
    """The text, with plain newlines, and a note if its encoding was a guess."""
    content = source.read(most)
    encoding = options.encoding or _detect(content, options.language or "")
    try:
        text = content.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        if not options.encoding and b"\0" in content and encoding == "utf-8":
            raise source.origin.error(f"is binary data, not text. {MEND}.") from None
        line = content[: error.start].decode(encoding, "ignore").count("\n") + 1
        fault = source.origin.fault(line, f"some letters are damaged, or are not {encoding}. {MEND}.")
        raise MendableError(fault, [{"encoding": name} for name in _pages_that_fit(content)]) from None
    except (LookupError, ValueError):
        raise LinnetError(f"There is no encoding {quoted(encoding)}. Try --encoding cp1252, or utf-8.") from None
    if found := BINARY.search(text):
        raise source.origin.fault(text.count("\n", 0, found.start()) + 1, f"this is binary data, not text. {MEND}.")
    if options.encoding or encoding.startswith("utf-8") or encoding == "ascii":
        return text, []
    if encoding.startswith("utf") or text.isascii():
        return text, [] if encoding in ("utf-16", "utf-32") else [f"Read the text as {encoding.upper()}."]
    if encoding == WESTERN.codec and (found := SIGN_IN_WORD.search(text)) and (pages := _pages_that_fit(content)):
        line = text.count("\n", 0, found.start()) + 1
        fault = source.origin.fault(
            line, f"{quoted(found[0])} has a sign for a letter, so this is not {encoding}. {MEND}."
        )
        raise MendableError(fault, [{"encoding": name} for name in pages])
    words = dict.fromkeys(found[0] for found in islice(SPECIAL_WORD.finditer(text), 3))
    word = ", ".join(map(quoted, words))
    name = encoding.replace("cp125", "Windows-125")
    mend = "give its --encoding or --language, or save as UTF-8"
    return text, [f"Read the text as {name}, as in {word}. If that looks wrong, {mend}."]


def _detect(content: bytes, language: str) -> str:
    import chardet

    own = code_page_for([language])
    # No detector tells one Latin page from another on a short list, nor a few accents from a few Hebrew letters.
    scripts = [] if language else ["wide", "alphabet"] if WORD_IN_ANOTHER_ALPHABET.search(content) else ["wide"]
    candidates = [*UNICODE, own.codec, *(page.codec for page in CODE_PAGES if page.script in scripts)]
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=candidates,
        no_match_encoding=own.codec,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"  # It names none for text with many control codes.


def _pages_that_fit(content: bytes) -> list[str]:
    """Those that make letters of most of what is not ASCII. Damaged Unicode is in none."""
    as_unicode = content.decode(errors="replace")
    if len(NOT_ASCII.findall(as_unicode)) > as_unicode.count("\ufffd") * 2:
        return []
    shares = {}
    for codec in [*(page.codec for page in CODE_PAGES if page.script == "latin"), "mac_roman"]:
        special = NOT_ASCII.findall(content[:SAMPLE_BYTES].decode(codec, "replace"))
        shares[codec] = sum(map(str.isalpha, special)) / max(1, len(special))
    return [codec for codec, share in shares.items() if share == max(shares.values()) > MOSTLY_LETTERS]
