"""Which of a set of files are cards, and which go together. `cat.mp3` goes with `cat.jpg`."""

from game_py.lists.file_names import stem
from game_py.lists.unit_names import in_counting_order
from game_py.plumbing import composed

SYSTEM_FILES = ("thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx")


class FileCard:
    """Its files' paths, one of which may be empty."""

    def __init__(self, picture: str, sound: str) -> None:
        self.picture = picture
        self.sound = sound
        self.path = picture or sound


def file_cards(pictures: list[str], sounds: list[str], needs_pictures: bool = False) -> list[FileCard]:
    """A card for each picture, with the sound of its name. With no pictures, or only a cover, one for each sound."""
    pictures, sounds = in_order(pictures), in_order(sounds)
    if not pictures or (len(pictures) < 2 <= len(sounds) and not needs_pictures):
        return [FileCard("", sound) for sound in sounds]
    voices: dict[str, str] = {}
    for sound in sounds[::-1]:
        for key in _keys(sound):
            voices[key] = sound
    found = [[voices[key] for key in _keys(picture) if key in voices] for picture in pictures]
    return [FileCard(picture, found[at][0] if found[at] else "") for at, picture in enumerate(pictures)]


def file_units(
    pictures: list[str], sounds: list[str], top: str, needs_pictures: bool = False
) -> list[tuple[str, list[FileCard]]]:
    """Each subfolder's name and its cards, with `top` for the files beside them. Empty unless there are several."""
    cards = file_cards(pictures, sounds, needs_pictures)
    if not needs_pictures:  # A folder may hold sounds alone, among others of pictures.
        in_use = {_folder(path) for card in cards for path in (card.picture, card.sound) if path}
        cards += file_cards([], [sound for sound in sounds if _folder(sound) not in in_use])
    titles = _folder_titles([card.path for card in cards], top)
    order = sorted([title for at, title in enumerate(titles) if titles.index(title) == at], key=in_counting_order)
    return [(title, [card for at, card in enumerate(cards) if titles[at] == title]) for title in order]


def in_order(paths: list[str]) -> list[str]:
    """The same on every system, and whatever folders they are in."""
    return sorted(paths, key=lambda path: comparable(file_name(path)) + "\0" + file_name(path))


def namesake_key(path: str) -> str:
    return "#" + comparable(stem(path))  # Brython would reorder a key that is all digits.


def file_name(path: str) -> str:
    return path.replace("\\", "/").split("/")[-1]


def is_hidden(path: str) -> bool:
    return any(part.startswith(".") or part.lower() in SYSTEM_FILES for part in path.split("/"))


def comparable(name: str) -> str:
    """Systems differ in case, and in how they store accents."""
    return composed(name).casefold()


def _keys(path: str) -> list[str]:
    """The nearest namesake comes first: the one in its own folder, then in the folder above, and so on."""
    folders = path.split("/")[:-1]
    return ["/".join([*folders[:depth], namesake_key(path)]) for depth in range(len(folders), -1, -1)]


def _folder(path: str) -> str:
    return "/".join(path.split("/")[:-1])


def _folder_titles(paths: list[str], top: str) -> list[str]:
    """For each path, the outermost folder that sets it apart, or else the one that they share."""
    folders = [path.split("/")[:-1] for path in paths]
    while folders and folders[0] and all(folder[:1] == folders[0][:1] for folder in folders):
        top, folders = folders[0][0], [folder[1:] for folder in folders]
    return [folder[0] if folder else top for folder in folders] if any(folders) else []
