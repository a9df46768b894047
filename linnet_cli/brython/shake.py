"""Empties each function of the runtime that nothing names: not the game, not generated code, and no function kept.

This goes by the text, never by coverage, and errs towards keeping: any mention of a name counts.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

NAME = re.compile(r"[A-Za-z_$][\w$]*")
ACCESSOR = re.compile("_[gs]et$")
# A function of Brython's, a built-in, a type's method or slot, or a section's own helper.
HEAD = re.compile(r"^(?:([\w$.]+)\.([\w$]+)=function\*?|function\*? ?([\w$]+))\([^(){}]*\)\{", re.MULTILINE)
# Tables that make methods known to Python. They name a function without calling it.
METHOD_TABLE = re.compile(r"(?:\.(?:tp_methods|tp_getset|classmethods|staticmethods)|\$B\.builtin_funcs)=\[[^\]]*\]")
TOKEN = re.compile(
    r"""[{}] | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | `(?:\\.|\$\{[^}]*\}|[^`\\])*`
      | (?<=[(,=:\[!&|?{;\n])/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n])+/""",
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True)
class Function:
    owner: str
    name: str
    start: int
    body: slice

    @property
    def is_method(self) -> bool:
        return self.owner.endswith("_funcs")

    @property
    def is_slot(self) -> bool:
        """Or any other function that a type holds. The runtime reaches these by computed names."""
        return self.owner not in ("", "$B", "_b_") and not self.is_method

    @property
    def type_name(self) -> str:
        return self.owner.rpartition(".")[2].removesuffix("_funcs")

    @property
    def names(self) -> set[str]:
        """A game names a method after a dot, and a getter or setter by its attribute."""
        attribute = ACCESSOR.sub("", self.name)
        return {self.name, attribute, f".{attribute}"} if self.is_method else {self.name}


def shake(script: str, roots: set[str], never_called: set[str], unmade_types: set[str]) -> tuple[str, set[str]]:
    """The script, and the full names of the functions that were emptied."""
    functions = [each for each in _functions(script) if not each.is_slot or each.type_name in unmade_types]
    by_name = defaultdict(list)
    outside, end = [], 0
    for function in functions:
        if function.type_name not in unmade_types and function.name not in never_called:
            for name in function.names:
                by_name[name].append(function)
        outside.append(script[end : function.start])
        end = function.body.stop
    outside.append(script[end:])

    # Python finds these by protocol, without naming them.
    special = {name for name in by_name if name.startswith("__")}
    waiting = roots | special | set(NAME.findall(METHOD_TABLE.sub("", " ".join(outside))))
    seen: set[str] = set()
    kept = set()
    while waiting := waiting - seen:
        name = waiting.pop()
        seen.add(name)
        for function in by_name[name]:
            kept.add(function.start)
            waiting |= set(NAME.findall(script[function.body]))

    emptied = [function for function in functions if function.start not in kept]
    pieces, end = [], 0
    for function in emptied:
        if function.owner or function.name in never_called:
            pieces += [script[end : script.index("(", function.start)], "(){__BRYTHON__.cut()}"]
        else:
            pieces += [script[end : function.start], ";"]
        end = function.body.stop + 1
    return "".join(pieces) + script[end:], {f"{each.owner}.{each.name}" for each in emptied if each.owner}


def _functions(script: str) -> Iterator[Function]:
    position = 0
    while head := HEAD.search(script, position):
        depth = 1
        for token in TOKEN.finditer(script, head.end()):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0:
                position = token.start()
                break
        yield Function(head[1] or "", head[2] or head[3], head.start(), slice(head.end(), position))
