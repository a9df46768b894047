"""Makes sound files into what a card needs: a small mono MP3, which every browser plays, with no tags."""

import hashlib
import io
import re
from array import array
from collections.abc import Iterator
from itertools import chain, groupby
from typing import Any

import av
from av.container import InputContainer

from game_py.document.limits import MAX_SOUND_BYTES, MAX_SOUND_SECONDS, SOUND_KBPS, SOUND_RATE
from linnet_cli.decks.files import MediaFile
from linnet_cli.decks.model import Sound
from linnet_cli.decks.origin import Origin, megabytes
from linnet_cli.shell import data_url

# FFmpeg knows a file by its content, and would follow a playlist to other files and addresses.
CONTAINERS = ["aac", "aiff", "amr", "asf", "au", "caf", "flac", "matroska", "mov", "mp3", "ogg", "w64", "wav"]
ONLY_THIS_FILE = {"format_whitelist": ",".join(CONTAINERS), "protocol_whitelist": "none"}
# Tags need not be UTF-8. From version 19 on PyAV allows for that, and has no such argument.
ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__.startswith("18.") else {}
DAMAGED = "is damaged, or is not a sound. Export it again as MP3, WAV, OGG, FLAC or M4A."
SILENT = "is silent, or nearly. Record it again."
QUIETEST = 100  # Of 32,767.
MOST_BAD_PACKETS = 3  # Tags at a file's end look like these.
MP3_HEADER = re.compile(rb"\0{4}(?:Xing|Info)\0{3}[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)
UNKNOWN_LENGTH = 0x7F00_0000  # A recorder that cannot go back writes a length at least this large.


def prepare_sound(file: MediaFile) -> tuple[Sound, str]:
    """With any reason to doubt that it will be heard."""
    with file.open() as stream:
        content = stream.read(MAX_SOUND_BYTES + 1)
    if len(content) > MAX_SOUND_BYTES:
        raise file.origin.error(
            f"is over {megabytes(MAX_SOUND_BYTES)}. Trim it to {MAX_SOUND_SECONDS} seconds or less."
        )
    with file.origin.blamed(DAMAGED, av.FFmpegError):
        samples = _decode(content, file.origin)
    sound = Sound(file.name, hashlib.sha256(content).hexdigest(), data_url("audio/mpeg", _encode(samples)))
    return sound, "" if any(abs(level) >= QUIETEST for level in samples) else SILENT


def _decode(content: bytes, origin: Origin) -> "array[int]":
    """A frame at a time, since a file may say anything about its length."""
    samples = array("h")
    with av.open(io.BytesIO(content), "r", container_options=ONLY_THIS_FILE, **ANY_TAGS) as container:
        if not container.streams.audio:
            raise origin.error(DAMAGED)
        is_guess = container.format.name in ("mp3", "aac")
        promised = 0 if is_guess else (container.duration or 0) / av.time_base
        for frame in _in_mono(_frames(container)):
            samples.frombytes(bytes(frame.planes[0])[: frame.samples * samples.itemsize])
            if len(samples) > (MAX_SOUND_SECONDS + 0.2) * SOUND_RATE:  # Encoders pad a little.
                raise origin.error(f"is over {MAX_SOUND_SECONDS} seconds long. Trim it to what the card should say.")
    if not samples or _is_cut_short(content) or len(samples) / SOUND_RATE < promised * 0.9 - 0.15:
        raise origin.error(DAMAGED)
    return samples


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    bad = 0
    for packet in container.demux(container.streams.audio[0]):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            bad += 1
            if bad > MOST_BAD_PACKETS:
                raise


def _in_mono(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    """Files that were joined end to end may change their rate midway, and a resampler takes only one."""
    for _, run in groupby(frames, lambda frame: (frame.rate, frame.layout.name, frame.format.name)):
        resampler = av.AudioResampler("s16", "mono", SOUND_RATE)
        for frame in chain(run, [None]):
            yield from resampler.resample(frame)


def _is_cut_short(content: bytes) -> bool:
    """A WAV or an MP3 decodes as far as it goes, but its header says how many bytes there should be."""
    if content.startswith(b"RIFF"):
        size = int.from_bytes(content[4:8], "little")
    else:
        header = MP3_HEADER.search(content)
        size = int.from_bytes(header[1], "big") if header else 0
    return len(content) * 1.1 < size < UNKNOWN_LENGTH


def _encode(samples: "array[int]") -> bytes:
    """The encoder's packets, with no container, are an MP3 with no tags."""
    encoder = av.AudioCodecContext.create("libmp3lame", "w")
    encoder.format, encoder.layout, encoder.sample_rate = "s16p", "mono", SOUND_RATE
    encoder.bit_rate, encoder.options = SOUND_KBPS * 1000, {"compression_level": "2"}
    frame = av.AudioFrame("s16p", "mono", len(samples))
    frame.sample_rate = SOUND_RATE
    frame.planes[0].update(samples.tobytes())
    return b"".join(map(bytes, encoder.encode(frame) + encoder.encode(None)))
