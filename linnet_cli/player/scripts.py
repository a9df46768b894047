"""Makes the shell's scripts and styles small."""

import re
from importlib.util import find_spec

from linnet_cli.errors import LinnetError
from linnet_cli.shell import read_text

# The better one has no wheel for Apple silicon, Windows on Arm or Python 3.15, where building it would need Go.
MINIFIER = "tdewolff-minify" if find_spec("minify") else "rjsmin"
# It makes operators of Math's functions, and `x | 0` is not Math.trunc(x) from 2 ** 31 up.
HIDDEN_MATH = "__Math__."
# And it takes `void (a && b)` to do nothing, whatever b does.
DROPPED = re.compile(r"void \([^()]*(?:&&|\|\|)")


def minified(script: str) -> str:
    if MINIFIER == "rjsmin" or not script:
        from rjsmin import jsmin

        return str(jsmin(script))
    import minify

    if found := DROPPED.search(script):
        raise LinnetError(f"The minifier would drop `{found[0]} …)` from one of the game's scripts. Use an `if`.")
    try:
        short = minify.string("application/javascript", script.replace("Math.", HIDDEN_MATH))
    except minify.MinifyError as error:
        raise LinnetError(f"One of the game's scripts is not JavaScript: {error}. Correct it.") from None
    return str(short).replace(HIDDEN_MATH, "Math.")


def shell_script(*names: str) -> str:
    return minified("\n".join(read_text(f"scripts/{name}.js") for name in names))


def shell_style(*names: str) -> str:
    from rcssmin import cssmin

    return str(cssmin("".join(read_text(f"css/{name}.css") for name in names)))
