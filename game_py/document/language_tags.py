"""Chooses among the languages that Linnet speaks."""


def first_known(tags: list[str], known: list[str]) -> str:
    """`pt-BR` finds pt. English, if none is known."""
    codes = [tag.split("-")[0].lower() for tag in tags]
    return next((code for code in codes if code in known), "en")
