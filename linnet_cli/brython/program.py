"""The scripts that hold Brython and the game's modules, in their compiled or their readable form."""

import json
import re
from collections.abc import Callable

from linnet_cli.brython.compiler import compile_modules
from linnet_cli.brython.mends import WRONG_PASSAGES
from linnet_cli.brython.refusals import check_source
from linnet_cli.brython.stock import INLINE_PRELUDE, edited, own_script, stock_runtime
from linnet_cli.brython.trim import SECTION_START, additions, trimmed_runtime

# The stock runtime asks Intl for a formatter in the browser's language, which may be no
# language at all: WebKit reports "C" under LANG=C. It reads `userLanguage` first.
STOCK_PRELUDE = 'navigator.userLanguage = "en";\n'
# A browser compiles `!function` at once, and skims any other to come back to it. A minifier would drop the sign.
AT_ONCE = "__at_once__="
# As variables, these are a letter each once minified, so there is less for a browser to inflate and read.
COMMON_CALLS = (
    *("$getattr_pep657", "$setattr1", "call_attr", "$call_with_position", "$bool", "$getitem", "$setitem", "$is"),
    *("$is_member", "rich_comp", "rich_op", "$list", "fast_tuple", "make_js_iterator", "$import_from", "bind", "def"),
)
COMMON_CALL = re.compile(rf"\$B\.({'|'.join(map(re.escape, COMMON_CALLS))})\(")


def compiled_runtime(names_in_game: frozenset[str], minify: Callable[[str], str]) -> str:
    sections = SECTION_START.split(trimmed_runtime(names_in_game).text)
    text = f";\n{AT_ONCE}".join(section.removeprefix(";") for section in sections)
    return minify(INLINE_PRELUDE + text + additions()).replace(AT_ONCE, "!")


def compiled_modules(sources: dict[str, str], names_in_game: frozenset[str] = frozenset()) -> str:
    """Each module is run when it is first imported."""
    for name, source in sources.items():
        check_source(name, source)
    bodies = []
    for name, script in compile_modules(stock_runtime(), sources).items():
        trimmed_runtime(names_in_game).check_needs(name, script)
        bodies.append(f"{json.dumps(name)}: function () {{\n{script}\n}}")
    modules = COMMON_CALL.sub(r"$$\1(", ",\n".join(bodies))
    names = ", ".join(f"{name}: $${name}" for name in COMMON_CALLS)
    return (
        f"(($B, _b_, {{{names}}} = $B) => Object.assign($B.unrun, {{{modules}}}))(__BRYTHON__, __BRYTHON__.builtins);"
    )


def source_runtime() -> str:
    return INLINE_PRELUDE + STOCK_PRELUDE + edited(stock_runtime(), WRONG_PASSAGES) + own_script("run_source")
