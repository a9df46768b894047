"""A short number for a text, in a game's page too, which has no SHA-256. It guards against accident only."""

PRIME = 2**31 - 1
FACTOR = 48_271


def checksum(text: str) -> int:
    """Codes that have been handed in depend on these exact numbers."""
    total = 1
    for letter in text:
        total = (total + ord(letter)) * FACTOR % PRIME
    return total
