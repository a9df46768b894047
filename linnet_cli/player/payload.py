"""Writes bytes as text for a page, in base 85: a sixteenth shorter than base 64. boot.js reads it back."""

import base64
import zlib

# None needs an escape in a script element, a JSON string or an attribute, or opens a site generator's tag.
DIGITS = bytes(code for code in range(ord("#"), ord("~") + 1) if code not in b"&'<>\\`{")
STANDARD_DIGITS = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"


def payload_text(content: bytes) -> str:
    return base64.b85encode(content).translate(bytes.maketrans(STANDARD_DIGITS, DIGITS)).decode()


def script_in(payload: str) -> str:
    deflated = base64.b85decode(payload.encode().translate(bytes.maketrans(DIGITS, STANDARD_DIGITS)))
    return zlib.decompress(deflated, -zlib.MAX_WBITS).decode()
