"""The iframe that puts a game in another page."""

from game_py.plumbing import ascii_attribute, to_json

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
        "allow": "clipboard-write; fullscreen",
        "width": "100%",
        "height": str(most),  # For hosts that strip styles.
    }
    written = [f'{name}="{ascii_attribute(attributes[name])}"' for name in attributes]
    if jsx:
        written.append("style={{" + ", ".join([f"{_camel(name)}: {to_json(style[name])}" for name in style]) + "}}")
    else:
        written.append('style="' + ";".join([f"{name}:{style[name]}" for name in style]) + '"')
    name, value = source
    if name == "src":
        written.insert(0, f'src="{ascii_attribute(value)}"')
    else:
        written.append(f"srcDoc={{{to_json(value)}}}" if jsx else f'srcdoc="{ascii_attribute(value)}"')
    return "<iframe " + " ".join(written) + (" />" if jsx else "></iframe>")


def _camel(name: str) -> str:
    first, _, second = name.partition("-")
    return first + second.capitalize()
