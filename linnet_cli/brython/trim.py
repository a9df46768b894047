"""Makes the cuts of `cuts.py`, and shakes what is left.

What a cut defined becomes a stand-in that throws, and `check_needs` refuses a game that names one.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import chain

from linnet_cli.brython import cuts, mends
from linnet_cli.brython.shake import ACCESSOR, NAME, shake
from linnet_cli.brython.stock import edited, own_script, stock_runtime
from linnet_cli.errors import LinnetError

SECTION_START = re.compile(r"^(?=;?\(function\(\$B\))", re.MULTILINE)
RUNTIME_NAME = re.compile(r"(?:\$B|_b_)\.[\w$]+")
DEFINITION = re.compile(r"(?<![\w.$])((?:\$B|_b_)\.[\w$]+)=(?!=)")

# A variable that kept code reads, and expects to be unset while no script element is running.
MAY_BE_UNSET = {"$B.script_filename"}
RESCUED_SECTION = """
;(function($B){var _b_=$B.builtins,builtins_scope={locals:new Set(Object.keys(_b_))}
%s})(__BRYTHON__);
"""
CODE_GENERATOR = "$B.ast.Module.prototype.to_js="
# Brython's own debugging, which is switched off.
DEBUGGING = re.compile(r"\bif\(\$?test\)\{(?=console\.log)")
TYPE_DOCSTRING = re.compile(r"^(init_type\([^`\n]*)`(?:[^`\\]|\\.)*`", re.MULTILINE)

STAND_INS = """
__BRYTHON__.cut = name => {
    const fail = () => { throw Error(`${name ?? "A function"} was cut from Linnet's Brython runtime`); };
    if (!name) fail();
    return new Proxy(function () {}, {get: fail, apply: fail, construct: fail});
};
"""
# Stand-ins need the built-in types, and must be there before later sections load.
STAND_INS_FOLLOW = "function init_type("


@dataclass(frozen=True)
class TrimmedRuntime:
    text: str
    missing: frozenset[str]

    def check_needs(self, module: str, compiled: str) -> None:
        for name in RUNTIME_NAME.findall(compiled):
            if name in self.missing:
                raise LinnetError(
                    f"{module} needs {name}, which is cut from the packed runtime. "
                    "Do without it, or restore it in linnet_cli/brython/cuts.py."
                )


@cache
def trimmed_runtime(names_in_game: frozenset[str] = frozenset()) -> TrimmedRuntime:
    """`names_in_game` are the names that any of the game's modules use, and their attributes after a dot."""
    stock = stock_runtime()
    text = DEBUGGING.sub("if(0){", TYPE_DOCSTRING.sub(r'\1""', stock))
    text = edited(text, (*cuts.UNNEEDED_PASSAGES, *mends.WRONG_PASSAGES, *mends.SLOW_PASSAGES))
    head, *kept = SECTION_START.split(text)
    for signature in chain(*cuts.UNNEEDED_SECTIONS.values()):
        del kept[section_with(signature, kept)]
    kept.append(RESCUED_SECTION % "".join(stock[passage.span(stock)] for passage in cuts.RESCUED))
    undefined = set(DEFINITION.findall(stock)) - set(DEFINITION.findall("".join(kept))) - MAY_BE_UNSET
    kept.insert(section_with(STAND_INS_FOLLOW, kept) + 1, STAND_INS)
    sections = SECTION_START.split(stock)
    generated = RUNTIME_NAME.findall(sections[section_with(CODE_GENERATOR, sections)])
    roots = {*names_in_game, *(name.partition(".")[2] for name in generated), *NAME.findall(additions())}
    text, emptied = shake(head + "".join(kept), roots, cuts.NEVER_CALLED, cuts.UNMADE_TYPES)
    # Brython goes through its built-in functions by name as it starts.
    reached = {name for name in undefined if name.startswith("_b_.") or name in text}
    text = text.replace(STAND_INS, STAND_INS + _stand_ins(reached))
    unmade = {f"{owner}.{name}" for name in cuts.UNMADE_TYPES for owner in ("$B", "_b_")}
    return TrimmedRuntime(text, frozenset((undefined | emptied | unmade) - {f"$B.{name}" for name in cuts.REPLACED}))


def names_known_to_runtime(names: frozenset[str]) -> frozenset[str]:
    """No other name can change what is kept, so none need make it be built again."""
    return frozenset(name for name in names if name.lstrip(".") in _words_of_runtime())


@cache
def _words_of_runtime() -> frozenset[str]:
    words = NAME.findall(stock_runtime())
    return frozenset({*words, *(ACCESSOR.sub("", word) for word in words)})


def section_with(signature: str, sections: list[str]) -> int:
    places = [place for place, section in enumerate(sections) if signature in section]
    if len(places) != 1:
        raise LookupError(f"{signature!r} is in {len(places)} sections of brython.js")
    return places[0]


def additions() -> str:
    """Linnet's own scripts, which follow the runtime."""
    return own_script("shortcuts") + own_script("run_compiled")


def _stand_ins(undefined: set[str]) -> str:
    lines = [f'{name} = $B.cut("{name}");' for name in sorted(undefined)]
    for name in sorted(cuts.UNMADE_BUILTINS):
        lines.append(f"_b_.{name}.tp_new = _b_.{name}.$factory = () => $B.cut();")
    return "(($B, _b_) => {\n" + "\n".join(lines) + "\n})(__BRYTHON__, __BRYTHON__.builtins);\n"
