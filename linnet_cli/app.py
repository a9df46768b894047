"""The commands. Each imports its own work, so that `linnet --help` stays quick."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from linnet_cli import __version__, options
from linnet_cli.errors import LinnetError


def examples(*commands: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  linnet {command}" for command in commands)


app = typer.Typer(
    help="Pack a finished game of pairs into one HTML file.",
    epilog=examples("pack --seed 20261004", "pack --deck words.csv -o words.html", "embed words.html"),
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"linnet {__version__}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[bool, Option("--version", callback=show_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command(
    epilog=examples(
        "pack --seed 20261004 --open",
        "pack --size hard --players two -o evening.html",
        'pack --deck unit3.xlsx --title "Unit 3"',
    )
)
def pack(
    seed: options.Seed = None,
    output: Annotated[
        str, Option("--output", "-o", metavar="PATH|-", help="The file, or - for stdout.")
    ] = "linnet.html",
    title: Annotated[str | None, Option(help="The page's title and wordmark.")] = None,
    edition: options.Edition = None,
    size: options.Size = None,
    players: options.Players = None,
    deck: options.DeckPath = None,
    columns: options.Columns = None,
    header: options.Header = None,
    source: Annotated[bool, Option("--source", help="Pack readable Python and the stock Brython.")] = False,
    open_after: Annotated[bool, Option("--open", help="Open the game in your browser.")] = False,
) -> None:
    """Write the game as one HTML file."""
    from linnet_cli.decks.columns import ListOptions
    from linnet_cli.output import check_destination, open_in_browser, write_whole
    from linnet_cli.page import build_page
    from linnet_cli.recipe import make_recipe

    to_stdout = output == "-"
    if to_stdout and open_after:
        raise LinnetError("--open needs a file to open. Give --output a file's name.")
    if not to_stdout:
        check_destination(output, deck)
    recipe = make_recipe(
        edition=edition,
        seed=seed,
        size=size,
        players=players,
        title=title,
        deck=deck,
        list_options=ListOptions(columns, header),
    )
    warn(recipe.deck.warnings)
    page = build_page(recipe, source=source)
    summary = f"({len(page) / 1000:,.0f} KB, seed {recipe.seed})"
    if to_stdout:
        sys.stdout.buffer.write(page)
        print(f"Wrote standard output {summary}", file=sys.stderr)
        return
    write_whole(Path(output), page)
    print(f"Wrote {output} {summary}")
    if open_after and not open_in_browser(Path(output)):
        warn([f"No browser was found. Open {output} yourself."])


@app.command(epilog=examples("deal --seed 20261004", "deal --size hard --seed 7 --json"))
def deal(
    seed: options.Seed = None,
    edition: options.Edition = None,
    size: options.Size = None,
    deck: options.DeckPath = None,
    columns: options.Columns = None,
    header: options.Header = None,
    as_json: options.AsJson = False,
) -> None:
    """Print a deal's answer key, in reading order."""
    from linnet_cli.answer_key import answer_key
    from linnet_cli.decks.columns import ListOptions
    from linnet_cli.recipe import make_recipe

    recipe = make_recipe(edition=edition, seed=seed, size=size, deck=deck, list_options=ListOptions(columns, header))
    warn(recipe.deck.warnings)
    key = answer_key(recipe)
    if key.seed != recipe.seed and not as_json:
        print(f"Seed {key.seed}")
    print(key.as_json() if as_json else key.as_grid())


@app.command(epilog=examples("deck words.csv", "deck unit3.xlsx --columns English,French", "deck photos --json"))
def deck(
    path: Annotated[Path, Argument(metavar="PATH", help="A word list, or a folder of pictures.")],
    columns: options.Columns = None,
    header: options.Header = None,
    as_json: options.AsJson = False,
) -> None:
    """Show what Linnet reads from a deck, without packing it."""
    from linnet_cli.decks.columns import ListOptions
    from linnet_cli.decks.listing import deck_json, deck_table
    from linnet_cli.decks.read import read_deck

    found = read_deck(path, ListOptions(columns, header))
    print(deck_json(found) if as_json else deck_table(found))
    if not as_json:
        warn(found.warnings)


@app.command(
    epilog=examples(
        "embed linnet.html",
        "embed linnet.html --url https://example.org/pairs.html",
        "embed linnet.html --inline",
    )
)
def embed(
    file: Annotated[Path, Argument(metavar="FILE", help="A packed game.")],
    url: Annotated[str | None, Option(help="Where the file is hosted. By default, beside your page.")] = None,
    inline: Annotated[bool, Option("--inline", help="Put the whole game in the snippet.")] = False,
    allow_saving: Annotated[bool, Option("--allow-saving", help="Let the game keep bests between visits.")] = False,
    policy: Annotated[bool, Option("--policy", help="Print the game's Content-Security-Policy instead.")] = False,
) -> None:
    """Print an iframe that puts a packed game in your page."""
    from linnet_cli.embed import read_packed, snippet

    game = read_packed(file)
    print(game.policy if policy else snippet(game, url=url, inline=inline, allow_saving=allow_saving))


def warn(warnings: list[str]) -> None:
    for warning in warnings:
        print(f"Note: {warning}", file=sys.stderr)


def main() -> None:
    """The one place where an error becomes a message and an exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console can show every word.
    try:
        app(prog_name="linnet")
    except LinnetError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename or 'output'}: {error.strerror}. Check that it is there and may be used.")
