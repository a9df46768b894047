"""Makes sound files into what a card needs: a small mono MP3, which every browser plays, with no tags."""

import hashlib
import re

import avioflow
import lameenc
import numpy
from numpy.typing import NDArray

from game_py.document.limits import MAX_SOUND_BYTES, MAX_SOUND_SECONDS, SOUND_KBPS, SOUND_RATE
from linnet_cli.decks.files import MediaFile
from linnet_cli.decks.model import Sound
from linnet_cli.decks.origin import Origin, megabytes
from linnet_cli.shell import data_url

Samples = NDArray[numpy.float32]
DAMAGED = "is damaged, or is not a sound. Export it again as MP3, WAV, OGG, FLAC or M4A."
SILENT = "is silent, or nearly. Record it again."
QUIETEST = 100  # Of 32,767.
MOST_BAD_PACKETS = 3  # Tags at a file's end look like these.
MOST_EMPTY_PACKETS = 10_000
MP3_HEADER = re.compile(rb"\0{4}(?:Xing|Info)\0{3}[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)
UNKNOWN_LENGTH = 0x7F00_0000  # A recorder that cannot go back writes a length at least this large.

avioflow.set_log_level("quiet")


def prepare_sound(file: MediaFile) -> tuple[Sound, str]:
    """With any reason to doubt that it will be heard."""
    with file.open() as stream:
        content = stream.read(MAX_SOUND_BYTES + 1)
    if len(content) > MAX_SOUND_BYTES:
        raise file.origin.error(
            f"is over {megabytes(MAX_SOUND_BYTES)}. Trim it to {MAX_SOUND_SECONDS} seconds or less."
        )
    with file.origin.blamed(DAMAGED):
        samples = (_decode(content, file.origin).clip(-1, 1) * 32_767).round().astype("<i2")
    sound = Sound(file.name, hashlib.sha256(content).hexdigest(), data_url("audio/mpeg", _encode(samples.tobytes())))
    return sound, SILENT if abs(samples).max() < QUIETEST else ""


def _decode(content: bytes, origin: Origin) -> Samples:
    """A frame at a time, since a file may say anything about its length."""
    decoder = avioflow.AudioDecoder(output_sample_rate=SOUND_RATE, output_num_channels=1)
    about = decoder.load_buffer(content)
    promised = about.duration if about.container not in ("mp3", "aac") else 0  # Theirs may be only a guess.
    frames, count, bad, empty = [], 0, 0, 0
    while not decoder.is_finished() and bad <= MOST_BAD_PACKETS and empty <= MOST_EMPTY_PACKETS:
        try:
            frame = decoder.get_frame()
        except RuntimeError:
            bad += 1
            continue
        if frame is None or not frame.size:
            empty += 1
            continue
        frames.append(frame[0].copy())
        count += frame.shape[1]
        if count > (MAX_SOUND_SECONDS + 0.2) * SOUND_RATE:  # Encoders pad a little.
            raise origin.error(f"is over {MAX_SOUND_SECONDS} seconds long. Trim it to what the card should say.")
    if not count or bad > MOST_BAD_PACKETS or _is_cut_short(content) or count / SOUND_RATE < promised * 0.9 - 0.15:
        raise origin.error(DAMAGED)
    samples: Samples = numpy.nan_to_num(numpy.concatenate(frames))
    return samples


def _is_cut_short(content: bytes) -> bool:
    """A WAV or an MP3 decodes as far as it goes, but its header says how many bytes there should be."""
    if content.startswith(b"RIFF"):
        size = int.from_bytes(content[4:8], "little")
    else:
        header = MP3_HEADER.search(content)
        size = int.from_bytes(header[1], "big") if header else 0
    return len(content) * 1.1 < size < UNKNOWN_LENGTH


def _encode(samples: bytes) -> bytes:
    encoder = lameenc.Encoder()
    encoder.silence()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(SOUND_RATE)
    encoder.set_out_sample_rate(SOUND_RATE)
    encoder.set_bit_rate(SOUND_KBPS)
    encoder.set_quality(2)
    return bytes(encoder.encode(samples) + encoder.flush())
