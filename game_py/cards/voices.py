"""Chooses among a device's voices for a language."""

from game_py.ports import Json

# Apple's jokes and robots, which Safari lists first and marks as defaults. Their names change with the device's
# language, and their addresses do not.
NOVELTY_ADDRESSES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")
NOVELTY_NAMES = (
    "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,Grandma,Grandpa,Jester,Junior,Kathy,"
    "Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox"
)


def best_voice(wanted: Json, voices: list[Json]) -> int:
    """Its place. All are of the wanted language, and each has a `script` and a `region`, stated or likely."""
    faults = [
        (
            _is_novelty(voice),
            voice["script"] != wanted["script"],
            voice["region"] != wanted["region"],
            not voice["default"],
        )
        for voice in voices
    ]
    return faults.index(min(faults))


def _is_novelty(voice: Json) -> bool:
    return voice["address"].startswith(NOVELTY_ADDRESSES) or voice["name"].split(" (")[0] in NOVELTY_NAMES.split(",")
