"""What shared code needs of a standard library. In a page, `web/plumbing.py` stands in for this module."""

import base64
import hashlib
import html
import io
import json
import pkgutil
import re
import unicodedata
import zipfile
from typing import Any, Literal
from urllib.parse import unquote


class Pattern:
    """A regular expression in the syntax that Python and JavaScript share.

    `\\d`, `\\w`, `\\b` and ignoring case are for ASCII only. Spell out white space rather than use `\\s`, number groups
    rather than name them, and escape only what is special. A group that took no part is "".
    """

    def __init__(self, source: str, ignore_case: bool = False) -> None:
        self._compiled = re.compile(source, re.ASCII | (re.IGNORECASE if ignore_case else 0))

    def search(self, text: str) -> list[str]:
        """The first match and then its groups, or an empty list."""
        found = self._compiled.search(text)
        return [found[0], *found.groups("")] if found else []

    def matches(self, text: str) -> bool:
        """Whether the whole text does."""
        return self._compiled.fullmatch(text) is not None

    def find_all(self, text: str) -> list[str]:
        return [found[0] for found in self._compiled.finditer(text)]

    def split(self, text: str) -> list[str]:
        """For a pattern that never matches nothing, and whose groups all take part."""
        return self._compiled.split(text)

    def replace(self, text: str, plain: str) -> str:
        return self._compiled.sub(lambda _: plain, text)


def composed(text: str) -> str:
    """In Unicode's normal form C."""
    return unicodedata.normalize("NFC", text)


def normalized(text: str, form: Literal["NFC", "NFD", "NFKC"]) -> str:
    return unicodedata.normalize(form, text)


def unescaped(text: str) -> str:
    """With HTML's character references, such as `&nbsp;`, as their characters."""
    return html.unescape(text)


def percent_decoded(text: str) -> str:
    return unquote(text)


def distinct_letters(text: str) -> list[int]:
    """As code points, in order."""
    return sorted(map(ord, set(text)))


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def from_json(text: str) -> Any:
    """None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def short_digest(value: object) -> str:
    """Of lists, strings and whole numbers. Players' storage keys depend on these exact digits."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def sha256_base64(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def zip_base64(files: list[tuple[str, str]]) -> str:
    """Names and texts, stored undated and uncompressed so that every system writes the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files:
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, text)
    return base64.b64encode(content.getvalue()).decode()


def ascii_attribute(text: str) -> str:
    """Escaped, and as one line of ASCII, which survives Markdown, blog editors and any host's encoding."""
    return html.escape(text).replace("\n", "&#10;").encode("ascii", "xmlcharrefreplace").decode()


def imported(path: str) -> Any:
    """What `module:name` names. A page must carry the module in one of its parts."""
    return pkgutil.resolve_name(path)
