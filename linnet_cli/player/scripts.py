"""Makes JavaScript small."""

from importlib.util import find_spec

from linnet_cli.errors import LinnetError

# The better one has no wheel for Apple silicon, Windows on Arm or Python 3.15, where building it would need Go.
MINIFIER = "tdewolff-minify" if find_spec("minify") else "rjsmin"
# It makes operators of Math's functions, and `x | 0` is not Math.trunc(x) from 2 ** 31 up.
HIDDEN_MATH = "__Math__."


def minified(script: str) -> str:
    if MINIFIER == "rjsmin" or not script:
        from rjsmin import jsmin

        return str(jsmin(script))
    import minify

    try:
        short = minify.string("application/javascript", script.replace("Math.", HIDDEN_MATH))
    except minify.MinifyError as error:
        raise LinnetError(f"One of the game's scripts is not JavaScript: {error}. Correct it.") from None
    return str(short).replace(HIDDEN_MATH, "Math.")
