"""Rebuilds shell/emoji/names from Unicode's CLDR, with emojibase's groups and versions. It needs npm.

Each language's file has a line for each emoji: its name, the noun in that name, and its other keywords.
"""

import json
import re
import subprocess
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from linnet_cli.shell import SHELL, files_in

FOLDER = SHELL / "emoji"
CLDR, EMOJIBASE = "cldr-annotations-full@49.0.0", "emojibase-data@17.0.0"
NEWEST = 12  # Android 10, iOS 13.2 and Windows 10 draw all of Emoji 12.0.
LEFT_OUT_GROUPS = ("component", "flags", "symbols")
LEFT_OUT_SUBGROUPS = ("cat-face",)
UNFIT = "🖕🏩🚬🔫💣"  # For a child's game.
CLOCK_FACE = re.compile("[🕐-🕧]")
ALSO = "🟥🟧🟨🟩🟦🟪🟫⬛⬜🔺🔴🔷✅❌❓➕➖➗✖⬆⬇⬅➡⚠♻"
# Their names are of moods, gestures and signs, so they are only ever searched for.
NOT_THINGS = re.compile("face-(?!costume)|monkey-face|heart|emotion|hand|person-(gesture|resting)|family")
MOST_SHARED = 12  # A keyword of more emoji than this, such as "animal", finds nothing in particular.

MOST_KEYWORDS = 3  # The rarest. More would take the maker past its size.
NOUN_FIRST = ("ar", "es", "fr", "he", "it", "pt")
NOUN_LAST = ("de", "en", "hi", "ko", "nl", "tr")
AFTER_NOUN = re.compile(r"(?: (?:with|without|of|on|in|at|behind|and|mit|ohne|im|am|auf|und|met|zonder|op|en) |:).*")
SLAVIC_ADJECTIVE = re.compile(r"\w+(?:ый|ий|ой|ая|яя|ое|ее|ые|ие|ій|н[аеі]|ва|[nw][aey]|[cs]k[ai]|ąc[aey])$")


def fetched(package: str, folder: str) -> tarfile.TarFile:
    packed = subprocess.run(
        ["npm", "pack", "--silent", package], cwd=folder, capture_output=True, text=True, check=True
    )
    return tarfile.open(Path(folder, packed.stdout.strip()))


def read(archive: tarfile.TarFile, name: str) -> str:
    file = archive.extractfile(f"package/{name}")
    assert file
    return file.read().decode()


def offered(emojibase: tarfile.TarFile) -> dict[str, bool]:
    """Each emoji, in Unicode's order, and whether it shows a thing."""
    kinds = json.loads(read(emojibase, "meta/groups.json"))
    grouped = [each for each in json.loads(read(emojibase, "en/data.json")) if "group" in each]
    chosen = {}
    for each in sorted(grouped, key=lambda each: each["order"]):
        bare = each["emoji"].replace("\ufe0f", "")
        group, subgroup = kinds["groups"][str(each["group"])], kinds["subgroups"][str(each["subgroup"])]
        is_variant = "\u200d" in bare and (subgroup != "person-role" or bare[-1] in "♂♀")
        is_left_out = group in LEFT_OUT_GROUPS or subgroup in LEFT_OUT_SUBGROUPS or is_variant or bare in UNFIT
        if each["version"] <= NEWEST and (bare in ALSO or not (is_left_out or CLOCK_FACE.match(bare))):
            # A selector is needed only by those that are text unless asked.
            emoji = each["emoji"] if each["type"] == 0 or len(bare) > 1 else bare
            chosen[emoji] = group != "symbols" and not NOT_THINGS.match(subgroup)
    return chosen


def noun_in(name: str, keywords: list[str], language: str) -> str:
    """`apple` for "red apple", but not `love` for "love letter". It counts only if it is a keyword too."""
    words = AFTER_NOUN.sub("", name).split() if language in NOUN_LAST else name.split()
    if language in ("ja", "zh"):
        endings = [keyword for keyword in keywords if name.endswith(keyword) and len(keyword) > 1]
        noun = max(endings, key=len, default="")
    elif language in NOUN_FIRST or language in NOUN_LAST:
        noun = words[0 if language in NOUN_FIRST else -1]
    else:
        noun = next((word for word in words if not SLAVIC_ADJECTIVE.match(word)), words[0])
    return noun if noun in keywords else ""


def lines_for(annotations: dict[str, Any], emoji: dict[str, bool], language: str) -> list[str]:
    entries = [annotations.get(each.replace("\ufe0f", ""), {"tts": [""], "default": []}) for each in emoji]
    uses = Counter(keyword for entry in entries for keyword in entry["default"])
    lines = []
    for entry, is_thing in zip(entries, emoji.values(), strict=True):
        name = re.sub("[,|]", "", entry["tts"][0])
        keywords = [word for word in entry["default"] if word != name and not re.search("[,|]", word)]
        noun = noun_in(name, keywords, language) if name else ""
        others = [word for word in keywords if word != noun and " " not in word and uses[word] <= MOST_SHARED]
        kept = sorted(others, key=lambda word: (uses[word], len(word)))[: MOST_KEYWORDS if is_thing else 1]
        lines.append(f"{name}|{noun}|{','.join(sorted(kept))}")
    return lines


def write(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, fetched(CLDR, folder) as cldr, fetched(EMOJIBASE, folder) as base:
        chosen = offered(base)
        write(FOLDER / "offered.txt", [emoji + ("" if is_thing else " sign") for emoji, is_thing in chosen.items()])
        for code in files_in("words"):
            found = json.loads(read(cldr, f"annotations/{code}/annotations.json"))["annotations"]["annotations"]
            write(FOLDER / "names" / f"{code}.txt", lines_for(found, chosen, code))
        licence = read(cldr, "LICENSE")
        notice = ["The emoji's names and keywords are from Unicode's CLDR.", "", licence.splitlines()[2], ""]
        write(SHELL / "notices" / "unicode.txt", notice + licence[licence.index("UNICODE LICENSE V3") :].splitlines())
