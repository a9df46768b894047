"""The iframe that puts a game in another page."""

from __future__ import annotations

from game_py.plumbing import distinct_letters, to_json
from game_py.publish.template import escaped

# A frame's shape, and its least and greatest height. The table fits whatever lies between.
FRAMES = {"classic": ("5/7", 440, 890), "parlour": ("5/9", 500, 720)}
SHORTEST_WINDOW_PX = 320


def iframe(edition: str, title: str, source: tuple[str, str], allow_saving: bool, jsx: bool = False) -> str:
    """`source` is "src" and an address, or "srcdoc" and the page."""
    ratio, least, most = FRAMES[edition]
    window = f"max(100svh,{SHORTEST_WINDOW_PX}px)"
    style = {
        "display": "block",
        "width": "100%",
        "min-width": "0",  # Or it could not share a flex row.
        "height": "auto",
        "aspect-ratio": ratio,
        "min-height": f"min({least}px,{window})",
        "max-height": f"min({most}px,{window})",
        "border": "0",
    }
    attributes = {
        "title": title,
        "sandbox": "allow-scripts allow-same-origin" if allow_saving else "allow-scripts",
        "allow": "clipboard-write",
        "width": "100%",
        "height": str(most),  # For hosts that strip styles.
    }
    written = [f'{name}="{_in_ascii(attributes[name])}"' for name in attributes]
    if jsx:
        written.append("style={{" + ", ".join([f"{_camel(name)}: {to_json(style[name])}" for name in style]) + "}}")
    else:
        written.append('style="' + ";".join([f"{name}:{style[name]}" for name in style]) + '"')
    name, value = source
    if name == "src":
        written.insert(0, f'src="{_in_ascii(value)}"')
    else:
        written.append(f"srcDoc={{{to_json(value)}}}" if jsx else f'srcdoc="{_in_ascii(value)}"')
    return "<iframe " + " ".join(written) + (" />" if jsx else "></iframe>")


def _in_ascii(value: str) -> str:
    """One line of it, which survives Markdown, blog editors and any host's encoding."""
    text = escaped(value).replace("'", "&#x27;").replace("\n", "&#10;")
    for letter in distinct_letters(value):
        if letter > 127:
            text = text.replace(chr(letter), f"&#{letter};")
    return text


def _camel(name: str) -> str:
    first, _, second = name.partition("-")
    return first + second.capitalize()
