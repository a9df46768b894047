"""The commands: read flags, call the library, print. Each imports its own work, so that `--help` stays quick."""

import io
import sys
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from linnet_cli import __version__
from linnet_cli.cli.flags import given, with_flags
from linnet_cli.cli.grouped_help import GroupedHelp
from linnet_cli.cli.terminal import ProgressLine, printable, remark, say, warn, write
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED
from linnet_cli.options.keywords import ListOptions

if TYPE_CHECKING:
    from linnet_cli.recipe import Recipe

LIST_FLAGS = [field.name for field in fields(ListOptions)]
GAME_FLAGS = [name for name, option in DECLARED.items() if option.flag and name not in LIST_FLAGS]
RecipeFile = Annotated[
    Path | None,
    Argument(metavar="FILE", readable=False, help="A .toml recipe, a packed game or a link. Flags override it."),
]
Game = Annotated[Path, Argument(metavar="GAME", readable=False, help="A packed game, a .toml recipe or a link.")]
OneUnit = Annotated[str | None, Option(metavar="N", help="Deal from this unit, counting from 1.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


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
        say(f"linnet {__version__}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[bool, Option("--version", callback=show_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command(
    cls=GroupedHelp,
    epilog=examples(
        "pack --seed 20261004 --open",
        "pack --size hard --players two -o evening.html",
        'pack --deck unit3.xlsx --title "Unit 3" --language es --theme paper',
        "pack --deck unit3.xlsx --format scorm --pass-mark 80",
        "pack --deck unit3.xlsx --format print --layout test --paper letter",
        "pack game.toml",
        "pack old.html -o new.html",
    ),
)
@with_flags([*GAME_FLAGS, *LIST_FLAGS])
def pack(file: RecipeFile = None, **flags: Any) -> None:
    """Write the game as one HTML file, a SCORM package, pages to print or a spreadsheet."""
    from linnet_cli.cli.output import check_destination
    from linnet_cli.writers.formats import writer_for

    if file is None:  # Then all is known before the deck is read, which may take a while.
        deck = [Path(name) for name in flags["deck"] or ()]
        output = writer_for(given(flags).get("format"), given(flags)).output(flags["output"], flags["layout"])
        check_destination(output, bool(flags["open"]), deck)
    recipe = recipe_from(file, flags)
    writer = writer_for(recipe.options.format, given(flags))
    output = writer.output(recipe.options.output, recipe.options.layout)
    opens = recipe.options.open and not writer.cannot_open
    check_destination(output, opens, recipe.inputs)
    warn(writer.notes(recipe, given(flags), output))
    deliver(writer.build(recipe), output, opens, ", " + writer.summary(recipe))


@app.command(epilog=examples("maker --open", "maker --language es -o crear.html"))
@with_flags(["output", "open"])
def maker(
    language: Annotated[str | None, Option(metavar="CODE", help="Its language. By default, the browser's.")] = None,
    **flags: Any,
) -> None:
    """Write the maker: one HTML file that makes games, with nothing to install."""
    from linnet_cli.cli.output import check_destination
    from linnet_cli.writers.maker import build_maker

    output, opens = "linnet-maker.html" if flags["output"] is None else flags["output"], bool(flags["open"])
    check_destination(output, opens, [])
    deliver(build_maker(language, progress=ProgressLine()), output, opens)


@app.command(epilog=examples("site -o public"))
def site(
    output: Annotated[Path, Option("--output", "-o", metavar="FOLDER", help="Where to write it.")] = Path("public"),
) -> None:
    """Write a folder for any static host: the maker, and a player for links."""
    from linnet_cli.cli.site_folder import check_site_folder, write_site
    from linnet_cli.writers.site import build_site

    check_site_folder(output)
    files = build_site(progress=ProgressLine())
    write_site(output, files)
    say(f"Wrote {output} ({len(files)} files, {sum(map(len, files.values())) / 1000:,.0f} KB)")


@app.command(
    epilog=examples(
        "link game.html --site https://example.org/pairs/",
        "link term.toml --site https://example.org/pairs/ --unit 2 --activity quiz --qr week2.png",
    )
)
def link(
    game: Game,
    site: Annotated[str, Option(metavar="URL", help="The address of a folder from `linnet site`.")],
    qr: Annotated[Path | None, Option(metavar="FILE", help="Draw it as a QR code too, in an .svg or a .png.")] = None,
    unit: Annotated[str | None, Option(metavar="N", help="Open at this unit.")] = None,
    activity: Annotated[str | None, Option(metavar="NAME", help="Open at this activity.")] = None,
    seed: Annotated[str | None, Option(metavar="N", help="Open at this deal.")] = None,
    each_unit: Annotated[bool, Option("--each-unit", help="Print a short link for each unit, alone.")] = False,
    without_media: Annotated[bool, Option("--without-media", help="Leave out pictures and sounds.")] = False,
) -> None:
    """Print a link that holds the whole game."""
    from linnet_cli.cli.links import print_links

    choices = {"activity": activity, "seed": seed, "without_media": without_media}
    print_links(recipe_from(game, {}), site, unit, each_unit, qr, choices)


@app.command(
    epilog=examples(
        "results game.html chat.txt",
        "results game.html form.xlsx --class 7b.txt -o marks.xlsx",
        "results linnet-backup.json --csv > marks.csv",
    )
)
def results(
    game: Annotated[
        Path, Argument(metavar="GAME", readable=False, help="A packed game, a recipe, a link, or the maker's backup.")
    ],
    file: Annotated[
        str | None, Argument(metavar="FILE", help="A text, zip or workbook with codes in it, or - for standard input.")
    ] = None,
    class_list: Annotated[
        str | None, Option("--class", metavar="LIST", help="The pupils' names, to show who has not handed in.")
    ] = None,
    csv: Annotated[bool, Option("--csv", help="Print a spreadsheet, with a row for each pupil.")] = False,
    output: Annotated[str | None, Option("--output", "-o", metavar="FILE", help="Write an .xlsx or a .csv.")] = None,
) -> None:
    """Show a class's marks and hardest words, from the codes that it handed in."""
    from linnet_cli.cli.output import check_destination
    from linnet_cli.writers.results import read_results
    from linnet_cli.writers.results_files import is_backup_file, read_class_list, read_codes

    is_csv = csv or (output or "").lower().endswith(".csv")
    if output not in (None, "-") and not str(output).lower().endswith(".csv" if is_csv else ".xlsx"):
        raise LinnetError(f"--output takes a name that ends in {'.csv' if csv else '.xlsx or .csv'}. Rename {output}.")
    if output:
        check_destination(output, False, [game, *(Path(name) for name in (file, class_list) if name)])
    source = game if is_backup_file(game) else recipe_from(game, {})
    if file is None and source is not game:
        raise LinnetError("Name the file that has the codes, after the game. Only a backup has its own.")
    names = read_class_list(class_list) if class_list else None
    report = read_results(source, read_codes(file) if file else "", class_list=names)
    warn(report.notes)
    if output:
        deliver(report.as_csv().encode() if is_csv else report.as_xlsx(), output, False)
    elif csv:
        write(report.as_csv().encode())
    else:
        say(report.as_text())


@app.command(epilog=examples("deal --seed 20261004", "deal --size hard --seed 7 --json", "deal game.html --seed 8"))
@with_flags(["seed", "edition", "size", "deck", "starter", "twins", *LIST_FLAGS])
def deal(file: RecipeFile = None, unit: OneUnit = None, as_json: AsJson = False, **flags: Any) -> None:
    """Print a deal's answer key, in reading order."""
    from linnet_cli.writers.answer_key import build_answer_key

    recipe = recipe_from(file, flags)
    warn(recipe.deck.warnings)
    key = build_answer_key(recipe, unit=unit)
    if key.seed != recipe.seed and not as_json:
        say(f"Seed {key.seed}")
    say(key.as_json() if as_json else key.as_grid())


@app.command(epilog=examples("deck words.csv", "deck unit3.xlsx --columns English,French", "deck photos --json"))
@with_flags(LIST_FLAGS)
def deck(
    path: Annotated[
        str, Argument(metavar="PATH", help="A list, folder, packed game or link, or - for standard input.")
    ],
    as_json: AsJson = False,
    **flags: Any,
) -> None:
    """Show what Linnet reads from a deck, without packing it."""
    from linnet_cli.decks.listing import deck_json, deck_table
    from linnet_cli.sources.own_deck import read_deck

    found = read_deck(path, ListOptions(**given(flags)), progress=ProgressLine())
    say(deck_json(found) if as_json else deck_table(found))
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
    jsx: Annotated[bool, Option("--jsx", help="Write the snippet for React.")] = False,
    policy: Annotated[bool, Option("--policy", help="Print the game's Content-Security-Policy instead.")] = False,
) -> None:
    """Print an iframe that puts a packed game in your page."""
    from linnet_cli.writers.embed import read_packed, snippet

    game = read_packed(file)
    say(game.policy if policy else snippet(game, url=url, inline=inline, allow_saving=allow_saving, jsx=jsx))


@app.command(epilog=examples("words es > words.toml", "pack --language es --words words.toml"))
def words(language: Annotated[str, Argument(help="The language to start from.")] = "en") -> None:
    """Print every sentence of the game, as a file to edit and give to --words."""
    from linnet_cli.shell import read_text
    from linnet_cli.sources.languages import find_language

    write(read_text(f"words/{find_language(language)}.toml").encode())


def recipe_from(file: Path | None, flags: dict[str, Any]) -> "Recipe":
    from linnet_cli.recipe import make_recipe
    from linnet_cli.recipe_file import load_recipe

    values = {**given(flags), "progress": ProgressLine()}
    return make_recipe(**values) if file is None else load_recipe(file, **values)


def deliver(content: bytes, output: str, open_after: bool, details: str = "") -> None:
    from linnet_cli.cli.output import STANDARD_OUTPUT, open_in_browser, write_whole

    summary = f"({len(content) / 1000:,.0f} KB{details})"
    if output == STANDARD_OUTPUT:
        write(content)
        remark(f"Wrote standard output {summary}")
        return
    write_whole(Path(output), content)
    say(f"Wrote {output} {summary}")
    if open_after and not open_in_browser(Path(output)):
        warn([f"No browser was found. Open {output} yourself."])


def main() -> None:
    """The one place where an error becomes a message and an exit code."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors="backslashreplace")  # Not every console can show every word.
    try:
        app(prog_name="linnet")
    except LinnetError as error:
        sys.exit(printable(f"Error: {error}"))
    except OSError as error:
        cause = f"{error.filename or 'output'}: {error.strerror}"
        sys.exit(printable(f"Error: {cause}. Check that it is there and may be used."))
