"""Cuts from brython.js what a compiled game cannot need.

Each cut is a whole feature, chosen by reading who calls it and never by coverage. What a cut
defined becomes a stand-in that throws, and `check_needs` refuses a game that names one.
"""

import re
from dataclasses import dataclass
from functools import cache

from linnet_cli.brython.shake import NAME, shake
from linnet_cli.brython.stock import own_script, stock_runtime
from linnet_cli.errors import LinnetError

SECTION_START = re.compile(r"^(?=;?\(function\(\$B\))", re.MULTILINE)
RUNTIME_NAME = re.compile(r"(?:\$B|_b_)\.[\w$]+")
DEFINITION = re.compile(r"(?<![\w.$])((?:\$B|_b_)\.[\w$]+)=(?!=)")

# brython.js is a series of `(function($B){…})` sections. These go whole, by position.
UNNEEDED_SECTIONS = {
    # Reached only from eval, exec, compile, an import of source, or a traceback with source
    # lines. The game's modules are all loaded beforehand, and their source is not packed.
    "the compiler": (2, 13, 35, 37, 38, 39, 40, 41, 42, 43, 44),
    # Reached only from brython(), which runs <script type="text/python"> elements.
    "the script loader": (4,),
    # Reached only through open().
    "files": (10,),
    # Reached only through these types' names and literals, str.encode, str(…, encoding) and int.to_bytes.
    "bytes and memoryview": (17, 18),
    # Reached only through its name and literals, or a fractional power of a negative number.
    "complex": (23,),
    # Reached only by code generated for these statements.
    "match and async": (30, 31),
}
# Declared early, and filled in by sections that are cut.
EMPTIED_TYPES = ("_b_.bytes", "_b_.bytearray", "_b_.memoryview", "_b_.complex")
# A variable that kept code reads, and expects to be unset while no script element is running.
MAY_BE_UNSET = {"$B.script_filename"}


@dataclass(frozen=True)
class Passage:
    """Text from `start` up to, but not including, `end`."""

    start: str
    end: str
    instead: str = ""

    def span(self, text: str) -> slice:
        start = text.index(self.start)
        return slice(start, text.index(self.end, start))


UNNEEDED_PASSAGES = (
    # A probe for old browsers, and the only string evaluated at load.
    Passage('try{\neval("async function', "if(! Object.hasOwn(RegExp"),
    # Storage probes, whose results only the standard library reads.
    Passage("var has_storage=", "var _window=globalThis"),
    Passage("$B.indexedDB=_window.indexedDB", "if($B.brython_path===undefined)"),
    # The time zone's name, for the time module. Intl is slow to start, and throws in some WebKits.
    Passage("var date=new Date()\nvar formatter=", "$B.METH_VARARGS="),
    # The search of the page for Python scripts, which watches every change to the document.
    Passage("if(!($B.isWebWorker ||$B.isNode)){var startup_observer", "var brython_options="),
    Passage("var python_scripts=[]", "function convert_option("),
    Passage("function run_scripts(_scripts)", "})(__BRYTHON__);\nglobalThis.brython="),
    # browser.html's class for each tag, which the packer refuses to import. Elements become plain DOMNodes.
    Passage("var TagSum=$B.TagSum\nfunction makeTagClass(", "return html})", instead="var html={}\n"),
    # Tables that only the compiler reads.
    Passage("__BRYTHON__.ast_classes=", '\n;\n"use strict";'),
    Passage("$B.tokenizer=", "})(__BRYTHON__)"),
)
# The same work, done more quickly: Brython does each of these for some two hundred types as it starts.
SLOW_PASSAGES = (
    # A class with one base needs no merge to find its order.
    Passage(
        "var bases=cls.tp_bases,seqs=[]",
        "var bases=cls.tp_bases,seqs=[]",
        instead="if(cls.tp_bases.length==1 && cls.tp_bases[0]?.tp_mro?.at(-1)===_b_.object)"
        "{return[cls,...cls.tp_bases[0].tp_mro]}\n",
    ),
    # A type has few of the sixty slots, so go through its own.
    Passage(
        "for(var slot in $B.wrapper_methods){",
        "$B.make_getattr(cls)}",
        instead="""var order=$B.slot_order ??=new Map(Object.keys($B.wrapper_methods).map((slot,at)=>[slot,at]))
for(var slot of Object.keys(cls).filter(slot=>order.has(slot)&& cls[slot]).sort((a,b)=>order.get(a)-order.get(b))){
$B.wrapper_methods[slot](cls,slot)}
for(let slot of['tp_descr_get','tp_descr_set','tp_iter','tp_call','tp_new','tp_init','tp_setattro']){
if(! cls[slot]){cls[slot]=(cls.tp_mro.find(base=>base!==cls && Object.hasOwn(base,slot))??{[slot]:$B.NULL})[slot]}}
""",
    ),
)
# Two passages of the compiler's section that running code needs: for super(), and to look up names.
RESCUED = (
    Passage("$B.decode_position=", "function get_source_from_position("),
    Passage("function resolve_in_namespace(", "var $operators="),
)
RESCUED_SECTION = """
;(function($B){var _b_=$B.builtins,builtins_scope={locals:new Set(Object.keys(_b_))}
%s})(__BRYTHON__);
"""
# What run_compiled.js replaces, and the imports that only they or the standard library would make.
REPLACED = {"$import_from", "show_error", "get_option"}
NEVER_CALLED = {"import", "__import__", "_lazy_import", "import_all", "error_trace"}
CODE_GENERATOR = "prototype.to_js="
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
# Stand-ins need `_b_`, which the first section makes, and must be there before later ones load.
STAND_INS_FOLLOW_SECTION = 1


@dataclass(frozen=True)
class TrimmedRuntime:
    text: str
    missing: frozenset[str]

    def check_needs(self, module: str, compiled: str) -> None:
        for name in RUNTIME_NAME.findall(compiled):
            if name in self.missing:
                raise LinnetError(
                    f"{module} needs {name}, which is cut from the packed runtime. "
                    "Do without it, or restore it in linnet_cli/brython/trim.py."
                )


@cache
def trimmed_runtime(names_in_game: frozenset[str] = frozenset()) -> TrimmedRuntime:
    """`names_in_game` are the names and attributes that any of the game's modules use."""
    stock = stock_runtime()
    text = DEBUGGING.sub("if(0){", TYPE_DOCSTRING.sub(r'\1""', stock))
    for passage in (*UNNEEDED_PASSAGES, *SLOW_PASSAGES):
        span = passage.span(text)
        text = text[: span.start] + passage.instead + text[span.stop :]
    head, *sections = SECTION_START.split(text)
    unneeded = {position for positions in UNNEEDED_SECTIONS.values() for position in positions}
    kept = [section for position, section in enumerate(sections) if position not in unneeded]
    kept.append(RESCUED_SECTION % "".join(stock[passage.span(stock)] for passage in RESCUED))
    undefined = set(DEFINITION.findall(stock)) - set(DEFINITION.findall("".join(kept))) - MAY_BE_UNSET
    kept.insert(STAND_INS_FOLLOW_SECTION + 1, _stand_ins(undefined))
    generator = "".join(section for section in SECTION_START.split(stock) if CODE_GENERATOR in section)
    generated = {name.partition(".")[2] for name in RUNTIME_NAME.findall(generator)}
    roots = {*names_in_game, *generated, *NAME.findall(additions())}
    text, emptied = shake(head + "".join(kept), roots, REPLACED | NEVER_CALLED)
    missing = (undefined | emptied | set(EMPTIED_TYPES)) - {f"$B.{name}" for name in REPLACED}
    return TrimmedRuntime(text, frozenset(missing))


def additions() -> str:
    """Linnet's own scripts, which follow the runtime."""
    return own_script("shortcuts") + own_script("run_compiled")


def _stand_ins(undefined: set[str]) -> str:
    lines = [f'{name} = $B.cut("{name}");' for name in sorted(undefined)]
    for name in EMPTIED_TYPES:
        lines.append(f'{name}.tp_new = {name}.$factory = () => $B.cut("{name}")();')
    return STAND_INS + "(($B, _b_) => {\n" + "\n".join(lines) + "\n})(__BRYTHON__, __BRYTHON__.builtins);\n"
