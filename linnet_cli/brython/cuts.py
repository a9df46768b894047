"""What a compiled game cannot need of brython.js.

Each cut is a whole feature, chosen by reading who calls it and never by coverage.
"""

from linnet_cli.brython.stock import Passage

# brython.js is a series of `(function($B){…})` sections. These go whole, each found by a text that no other holds.
UNNEEDED_SECTIONS = {
    # Reached only from eval, exec, compile, an import of source, or a traceback with source
    # lines. The game's modules are all loaded beforehand, and their source is not packed.
    "the compiler": (
        *("$B.py_tokens=", "_b_.exec=", "$B.ast_js_to_py=", "function ast_dump(", "$B._PySymtable_Build="),
        *("function EXTRA_EXPR(", "$B.prepare_string=", "$B.prepare_number=", "$B.parser_constants="),
        *("$B.python_keywords=", "function file_rule("),
    ),
    # Reached only from brython(), which runs <script type="text/python"> elements.
    "the script loader": ("function idb_load(",),
    # Reached only through open().
    "files": ("$B.make_IOUnsupported=",),
    # Reached only through these types' names and literals, and the methods in BYTES_METHODS.
    "bytes and memoryview": ("function bytes_value(", "function memoryview_eq("),
    # Reached only through its name and literals, or a fractional power of a negative number.
    "complex": ("function conv_complex(",),
    # Reached only by code generated for these statements.
    "match and async": ("$B.pattern_match=", "$B.coroutine.am_await="),
    # The browser's own sort is stable too.
    "Timsort": ("function minRunLength(",),
}
# No game can hold one of these: their names are refused, and so is the syntax that would make one.
UNMADE_BUILTINS = {"bytes", "bytearray", "memoryview", "complex", "frozendict", "sentinel"}
UNMADE_BUILTINS |= {"BaseExceptionGroup", "ExceptionGroup", "UnicodeDecodeError", "UnicodeEncodeError"}
UNMADE_BUILTINS |= {"UnicodeTranslateError"}
UNMADE_TYPES = UNMADE_BUILTINS | {"async_generator", "Template", "Interpolation", "TagSum"}
UNMADE_TYPES |= {"VFSFinder", "VFSLoader", "StdlibStaticFinder", "PathFinder", "PathEntryFinder", "PathLoader"}

BYTES_METHODS = {"encode", "to_bytes", "from_bytes"}
# Only pickle, copy and sys.getsizeof call these.
LIBRARY_METHODS = {"__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__", "__sizeof__"}
# What run_compiled.js replaces.
REPLACED = {"$import_from", "show_error", "get_option"}
# Mentioned here and there, but called only by what is replaced, by the standard library, or by a game that is refused.
NEVER_CALLED = {
    *("import", "__import__", "_lazy_import", "import_all", "error_trace", "run_py", "run_js", "$download_module"),
    *("compile", "py2js", "runPythonSource", "make_import_paths", "parse_options", "help", "breakpoint", "anext"),
    *REPLACED,
    *BYTES_METHODS,
    *LIBRARY_METHODS,
}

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
    # Tables that only the compiler and the import of source read.
    Passage("__BRYTHON__.ast_classes=", '\n;\n"use strict";'),
    Passage("$B.tokenizer=", "})(__BRYTHON__)"),
    Passage("__BRYTHON__.builtin_module_names=", "\n"),
    # The modules that come with Brython, but for the names that the packer lets a game import, and what `print` and
    # super() use. With no browser.html, elements are plain DOMNodes.
    Passage(
        "var browser={$package:true",
        "$B.UndefinedType=",
        instead="var modules={browser:{window:win,document,console:$B.jsobj2pyobj(console)},'browser.html':{}}\n",
    ),
    Passage(
        'var super_class=$B.make_builtin_class("JavascriptSuper")',
        "var write_big=",
        instead='modules.javascript={JSON:{ob_type:$B.make_builtin_class("JSON")}}\n',
    ),
    Passage("modules.javascript.UndefinedType.__module__=", "var $io="),
    Passage(
        "modules['_sys']=",
        "function load(name,module_obj)",
        instead="""modules._sys={_getframe:()=>$B.frame_obj.frame,stdout:$io.$factory("log"),stderr:$io.$factory("error")}
modules._warnings={warn(){}}
modules._suggestions={_generate_suggestions:()=>null}
""",
    ),
    Passage("var builtins_doc=", "})(__BRYTHON__)"),
)
# Two passages of the compiler's section that running code needs: for super(), and to look up names.
RESCUED = (
    Passage("$B.decode_position=", "function get_source_from_position("),
    Passage("function resolve_in_namespace(", "var $operators="),
)
