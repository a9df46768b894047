"""Fills a template in one pass, so that no value is ever read as more template.

{{name}}               text, escaped
{{&name}}              markup, as it is
{{#name}}…{{/name}}    once for each dictionary in a list, or once if the value is true
"""

from typing import Any

from game_py.schema import Tree

ESCAPES = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;")]
VOID_TAGS = ("img", "wbr")


def fill(template: str, *scopes: dict[str, Any]) -> str:
    """A name is looked up in the last scope first."""
    written: list[str] = []
    _write(_parse(template), list(scopes), written)
    return "".join(written)


def escaped(text: str) -> str:
    for letter, entity in ESCAPES:
        text = text.replace(letter, entity)
    return text


def markup_of(tree: Tree) -> str:
    if isinstance(tree, str):
        return escaped(tree)
    tag, attributes = tree[0], "".join([f' {name}="{escaped(tree[1][name])}"' for name in tree[1]])
    inside = "".join([markup_of(child) for child in tree[2:]])
    return f"<{tag}{attributes}>" if tag in VOID_TAGS else f"<{tag}{attributes}>{inside}</{tag}>"


def _parse(template: str) -> list[Any]:
    """Text, and [sign, name, body] for each tag."""
    pieces = template.split("{{")
    nest: list[list[Any]] = [[pieces[0]]]
    for piece in pieces[1:]:
        tag, _, text = piece.partition("}}")
        sign = tag[0] if tag[0] in "&#/" else ""
        if sign == "/":
            nest.pop()
        else:
            body: list[Any] = []
            nest[-1].append([sign, tag[len(sign) :], body])
            if sign == "#":
                nest.append(body)
        nest[-1].append(text[1:] if sign in ("#", "/") and text.startswith("\n") else text)
    return nest[0]


def _write(nodes: list[Any], scopes: list[dict[str, Any]], written: list[str]) -> None:
    for node in nodes:
        if isinstance(node, str):
            written.append(node)
            continue
        sign, name, body = node
        value = _look_up(name, scopes)
        if sign != "#":
            written.append(value if sign else escaped(value if isinstance(value, str) else str(value)))
        elif isinstance(value, list):
            for item in value:
                _write(body, [*scopes, item], written)
        elif value:
            _write(body, scopes, written)


def _look_up(name: str, scopes: list[dict[str, Any]]) -> Any:
    for scope in reversed(scopes):
        if name in scope:
            return scope[name]
    raise KeyError(name)
