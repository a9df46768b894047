"""Code that the packer and the maker share gives the same results under Brython as under CPython."""

import json
import random

from game_py import plumbing
from game_py.maker.pasted import PastedList
from tests.paths import ROOT

# Calls a function of the page's Python, and then reads an attribute of what it gives.
CALL = """([module, name, calls, attribute]) => {
    const python = __BRYTHON__, of = (module, name) => python.module_getattr(linnetBridge.run(module), name);
    const [read, write] = ["from_json", "to_json"].map(name => of("game_py.plumbing", name));
    return calls.map(given => {
        const result = python.$call(of(module, name), ...read(given));
        return JSON.parse(write(attribute ? python.$getattr(result, attribute) : result));
    });
}"""
ALPHABET = [*'ab "\\/\n\t\x00\x7f<é\u0301\u2028ß中א', "🦜", "👩‍👩‍👧", "𝒳", "\ufb01"]
_random = random.Random(16)
# Lengths on both sides of SHA-256's blocks.
TEXTS = ["x" * length for length in (0, 55, 56, 63, 64, 65, 100_000)]
TEXTS += ["".join(_random.choices(ALPHABET, k=length)) for length in range(1, 60)]


def in_page(maker, module, name, calls, attribute=None):
    return maker.page.evaluate(CALL, [module, name, [json.dumps(call) for call in calls], attribute])


def test_both_plumbings_agree(open_maker):
    maker, each_text = open_maker(), [[text] for text in TEXTS]
    for name, calls in {
        "composed": each_text,
        "distinct_letters": each_text,
        "ascii_attribute": each_text,
        "sha256_base64": each_text,
        "to_json": [[{"a": [text, 1, True, None], "b" + text: {}}] for text in TEXTS],
        "from_json": [[json.dumps([text, 2, None])] for text in TEXTS] + [["{"], [""]],
        "short_digest": [[[[text, "x"], 4294967295, []]] for text in TEXTS],
        "zip_base64": [[[]], [[["a.txt", TEXTS[-1]], ["é/🦜.html", TEXTS[6]], ["empty", ""]]]],
    }.items():
        wanted = [getattr(plumbing, name)(*call) for call in calls]
        assert in_page(maker, "game_py.plumbing", name, calls) == wanted, name


def test_lists_are_divided_alike(open_maker):
    samples = sorted((ROOT / "tests" / "decks" / "files" / "typed").glob("*.txt"))
    texts = [path.read_text(encoding="utf-8", errors="replace") for path in samples]
    texts += ['🐶,dog 🦴\n🐱,"cat, 𝒳"\n', "1. 🍎 - apple\n2. 🍐 - pear\n3. 🍒 - cherry", "__proto__\t1\n2\tconstructor"]
    found = in_page(open_maker(), "game_py.maker.pasted", "PastedList", [[text] for text in texts], "lines")
    assert found == [PastedList(text).lines for text in texts]
