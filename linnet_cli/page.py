"""Assembles the packed file."""

import base64
import hashlib
import re
import zlib

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from rjsmin import jsmin

from linnet_cli import __version__
from linnet_cli.brython.program import Program, compiled_program, source_program
from linnet_cli.errors import LinnetError
from linnet_cli.first_frame import open_game
from linnet_cli.modules import collect_modules
from linnet_cli.recipe import Recipe
from linnet_cli.shell import SHELL, data_url, read_drawing, read_text
from linnet_cli.styles import stylesheet


def build_page(recipe: Recipe, *, source: bool = False) -> bytes:
    modules = collect_modules(recipe.edition.entry_module)
    program = source_program(modules) if source else compiled_program(modules)
    config, frame = open_game(recipe)
    style = stylesheet(recipe)
    boot = jsmin("\n".join(read_text(f"scripts/{name}.js") for name in recipe.edition.scripts))
    template = _templates().get_template(f"{recipe.edition.name}.html")
    page = template.render(
        edition=recipe.edition.name,
        version=__version__,
        page_title=recipe.title or "Linnet Pairs",
        wordmark=recipe.title or "Linnet",
        icon=data_url("image/svg+xml", read_text("marks/bird.svg").encode()),
        policy=Markup(_policy(style, boot, program)),
        style=_raw_text(style),
        boot=_raw_text(boot),
        frame=frame,
        faces=recipe.deck.faces,
        config=config,
        program=program,
        payload=base64.b64encode(zlib.compress(program.script.encode(), 9, wbits=-15)).decode(),
        notices=read_text("notices/brython.txt") + "\n" + read_text("notices/fonts.txt"),
    )
    return page.encode()


def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(SHELL / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    templates.globals.update(
        raw_text=_raw_text,
        drawing=lambda name: _svg(name, "drawing"),
        mark=lambda name, classes="mark": _svg(f"marks/{name}", classes),
    )
    return templates


def _svg(name: str, classes: str) -> Markup:
    return Markup(f'<svg class="{classes}" viewBox="0 0 24 24" aria-hidden="true">{read_drawing(name)}</svg>')


def _raw_text(text: str) -> Markup:
    """For <script> and <style>, where nothing can be escaped. Users' text never comes this way."""
    if found := re.search(r"</(script|style)|<!--", text, re.IGNORECASE):
        raise LinnetError(f"The game's own files contain {found[0]!r}, which would break the page. Remove it.")
    return Markup(text)


def _policy(style: str, boot: str, program: Program) -> str:
    """Only the page's own style and scripts, and no connection of any kind."""
    scripts = f"{_hash(boot)} {_hash(program.script)}" + (" 'unsafe-eval'" if program.evaluates_strings else "")
    return (
        f"default-src 'none'; script-src {scripts}; style-src {_hash(style)}; "
        "img-src data:; font-src data:; connect-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
