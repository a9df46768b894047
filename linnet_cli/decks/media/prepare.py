"""Prepares all of a deck's pictures and sounds, several at a time."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from game_py.document.limits import MAX_PICTURES, MAX_SOUNDS
from linnet_cli.decks.files import MediaFile
from linnet_cli.decks.model import Picture, Sound
from linnet_cli.decks.origin import Origin
from linnet_cli.decks.wording import grouped
from linnet_cli.progress import Progress

Ready = TypeVar("Ready")
MOST_WORKERS = 4


@dataclass(frozen=True)
class PreparedMedia:
    pictures: dict[MediaFile, Picture]
    sounds: dict[MediaFile, Sound]
    notes: list[str]


Preparer = Callable[[Origin, list[MediaFile], list[MediaFile]], PreparedMedia]


def prepare_media(
    origin: Origin, pictures: list[MediaFile], sounds: list[MediaFile], progress: Progress | None
) -> PreparedMedia:
    pictures, sounds = list(dict.fromkeys(pictures)), list(dict.fromkeys(sounds))
    for what, files, most in (("pictures", pictures, MAX_PICTURES), ("sounds", sounds, MAX_SOUNDS)):
        if len(files) > most:
            raise origin.error(f"has more than {most} {what}. Split it into smaller decks.")
    ready_pictures, picture_notes = _each("Pictures", _picture, pictures, progress)
    ready_sounds, sound_notes = _each("Sounds", _sound, sounds, progress)
    return PreparedMedia(ready_pictures, ready_sounds, picture_notes + sound_notes)


def _each(
    what: str, prepare: Callable[[MediaFile], tuple[Ready, str]], files: list[MediaFile], progress: Progress | None
) -> tuple[dict[MediaFile, Ready], list[str]]:
    ready, doubts = {}, []
    pool = ThreadPoolExecutor(min(MOST_WORKERS, os.cpu_count() or 1))
    try:
        for file, (ready[file], doubt) in zip(files, pool.map(prepare, files), strict=True):
            doubts += [(doubt, f"{file.name} {doubt}")] if doubt else []
            if progress:
                progress(what, len(ready), len(files))
    finally:
        pool.shutdown(cancel_futures=True)
    return ready, grouped(doubts)


def _picture(file: MediaFile) -> tuple[Picture, str]:
    from linnet_cli.decks.media.pictures import prepare_picture

    return prepare_picture(file)


def _sound(file: MediaFile) -> tuple[Sound, str]:
    from linnet_cli.decks.media.sounds import prepare_sound

    return prepare_sound(file)
