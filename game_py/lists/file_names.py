"""What a file's name says: whether it is a picture or a sound, and what to call it aloud."""

from game_py.lists.rows import tidy
from game_py.plumbing import Pattern, composed

PICTURE = Pattern(r"[^/]\.(?:jpe?g|png|webp|gif|hei[cf]|svg|jfif|avif|bmp|tiff?)$", ignore_case=True)
SOUND = Pattern(r"[^/]\.(?:mp3|wav|og[ga]|opus|flac|m4a|aac)$", ignore_case=True)
FOLDERS_AND_SUFFIX = Pattern(r"^.*[/\\]|(?<=[^/\\])\.[^./\\]+$")
IN_WORD = r"[^\x00-/:-@\[-\^`{-\xbf\u2000-\u2bff]"
JOINERS = Pattern(f"_|(?<={IN_WORD})-(?={IN_WORD})")
DEVICE_NAME = Pattern(
    r"(?:img|image|dsc[nf]?|pxl|pic|pict|picture|photo|mvimg|gopr|dji|scan|screen ?shot|whatsapp (?:image|audio|ptt)"
    r"|untitled|paste|audio|sound|rec|(?:new )?recording|voice|track|aud|ptt)"
    r"(?: ?(?:e|wa)?\d.*| \(\d+\)| [\da-f]{8,})?|p?\d[\d ]{5,}|[\da-f ]{24,}",
    ignore_case=True,
)


def is_picture_name(name: str) -> bool:
    return bool(PICTURE.search(name))


def is_sound_name(name: str) -> bool:
    return bool(SOUND.search(name))


def is_file_name(name: str) -> bool:
    return "." in name and (is_picture_name(name) or is_sound_name(name))


def stem(file_name: str) -> str:
    return tidy(composed(FOLDERS_AND_SUFFIX.replace(file_name, "")))


def spoken_name(file_name: str) -> str:
    """ "red fox" for photos/red-fox.jpg."""
    return " ".join(JOINERS.replace(stem(file_name), " ").split()) or ("🔊" if is_sound_name(file_name) else "🖼")


def says_nothing(label: str) -> bool:
    """Whether it is only what a camera or a recorder calls its files."""
    return DEVICE_NAME.matches(label)
