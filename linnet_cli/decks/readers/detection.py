"""Which reader takes which file, and which options. A reader and its libraries load only when it is needed."""

import re
from dataclasses import dataclass, fields
from importlib import import_module

from game_py.imports.office import main_part
from game_py.lists.file_names import is_picture_name, is_sound_name
from linnet_cli.decks.origin import Origin
from linnet_cli.decks.reader_contract import Found, Source
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.options.keywords import ListOptions


@dataclass(frozen=True)
class Format:
    name: str
    module: str  # Has `read(source, options)`.
    options: str  # Those that mean something for it.


FOR_ANY = ("language", "units")
ROWS = "columns rows skip_bad_rows math unit_column"
CELLS = f"{ROWS} header separator html sheet"
TEXT = Format("a text list", "text", f"{ROWS} header separator html row_separator encoding")
MARKDOWN = Format("Markdown", "markdown", f"{CELLS} encoding")
XLSX = Format("a workbook", "xlsx", CELLS)
XLS = Format("a workbook", "xls", CELLS)
ODS = Format("a workbook", "ods", CELLS)
DOCX = Format("a Word document", "docx", f"{ROWS} header separator row_separator")
APKG = Format("an Anki package", "apkg", f"{ROWS} sheet html")
H5P = Format("an H5P activity", "h5p", f"{ROWS} sheet html")
JSON = Format("a deck as JSON", "json_deck", f"{ROWS} encoding")
GAME = Format("a packed game", "packed_game", "")
ZIP = Format("a zip", "zipped", f"{CELLS} row_separator encoding pair_with")
FOLDER = Format("a folder", "folder", "pair_with skip_bad_rows")
GIVEN = Format("a list of pairs", "given", "rows skip_bad_rows math")

# A zip is known by an entry that it has. Where only a name is given, Linnet cannot read that kind.
BY_ENTRY: dict[str, Format | str] = {
    "xl/workbook.xml": XLSX,
    "h5p.json": H5P,
    "collection.anki2": APKG,
    "collection.anki21": APKG,
    "collection.anki21b": APKG,
    "xl/workbook.bin": "an Excel binary workbook",
    "word/document.xml": DOCX,
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "a Numbers, Pages or Keynote document",
    "META-INF/container.xml": "an e-book",
}
BY_MAIN_PART = {"word": DOCX, "xl": XLSX}  # By its folder, where it lacks its usual name.
BY_FIRST_BYTES: dict[bytes, Format | str] = {
    rb"\xd0\xcf\x11\xe0": XLS,
    rb"%PDF-\d\.\d\s": "a PDF document",
    rb"\{\\rtf": "a rich text document",
    rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|(?s:.{257})ustar[\0 ]": "an archive, but not a zip",
    rb"SQLite format 3\0": "a database",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a(?s:.{0,99})\0": "a picture",
    rb"(?s:....)ftyp(?:isom|mp4|qt)|\x1a\x45\xdf\xa3": "a video",
    rb"\x7fELF|MZ\x90\0": "a program",
}
# A list about code may begin like these, so they do not count for one that is named as a list.
BY_FIRST_TEXT: dict[bytes, Format | str] = {
    rb"\s*<\?xml[^>]*>\s*<": "an XML document",
    rb"(?i)\s*(?:<!doctype html[^>]*>|<html[^>]*>)\s*<": GAME,
    rb'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[\[{]\s*")': JSON,
    rb"(?s).*\|[^\n]*\n *\|? *:?-+:? *\|[-|: ]*\r?\n": MARKDOWN,  # A table.
}
BY_SUFFIX: dict[str, Format | str] = {
    **dict.fromkeys([".md", ".markdown"], MARKDOWN),
    **dict.fromkeys([".xlsx", ".xlsm"], XLSX),
    **dict.fromkeys([".html", ".htm"], GAME),
    **dict.fromkeys([".apkg", ".colpkg"], APKG),
    ".ods": ODS,
    ".h5p": H5P,
    ".json": JSON,
    ".zip": ZIP,
    ".docx": DOCX,
    ".doc": "an old Word document",
    **dict.fromkeys([".ppt", ".pptx"], "a PowerPoint presentation"),
    **dict.fromkeys([".numbers", ".pages", ".key"], "a Numbers, Pages or Keynote document"),
    ".odt": "an OpenDocument text",
    ".odp": "an OpenDocument presentation",
    ".pdf": "a PDF document",
    ".rtf": "a rich text document",
    ".toml": "a recipe or some other settings",
}


def read_source(source: Source, options: ListOptions) -> Found:
    found = _format_of(source)
    if isinstance(found, str):
        raise source.origin.error(
            f"is {found}, and Linnet cannot read {source.suffix or 'such'} files. "
            "Copy its list into a spreadsheet or a text file."
        )
    check_options(source.origin, found, options)
    result: Found = import_module(f"{__package__}.{found.module}").read(source, options)
    return result


def check_options(origin: Origin, kind: Format, options: ListOptions) -> None:
    for option in fields(options):
        if getattr(options, option.name) != option.default and option.name not in (*FOR_ANY, *kind.options.split()):
            flag = "--" + option.name.replace("_", "-")
            lack = "has no columns" if option.name in ("columns", "header") and "columns" not in kind.options else ""
            raise origin.error(f"is {kind.name}, which {lack or f'has no use for {flag}'}. Leave out {flag}.")


def _format_of(source: Source) -> Format | str:
    """By its content first, since files are often misnamed."""
    for is_kind, kind in ((is_picture_name, "picture"), (is_sound_name, "sound")):
        if is_kind(source.origin.name):
            raise source.origin.error(f"is one {kind}. Name the folder that holds them all.")
    head, by_suffix = source.head(4096), BY_SUFFIX.get(source.suffix)
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        archive = Archive(source)
        if "content.xml" in archive.names and "mimetype" in archive.names:
            is_sheet = b"spreadsheet" in archive.read("mimetype")
            return ODS if is_sheet else by_suffix if isinstance(by_suffix, str) else "an OpenDocument file"
        known = next((kind for entry, kind in BY_ENTRY.items() if entry in archive.names), None)
        return known or BY_MAIN_PART.get(main_part(archive.office_part).partition("/")[0]) or by_suffix or ZIP
    if isinstance(by_suffix, str):
        return by_suffix
    if by_suffix is XLSX and b"\0" not in head and re.search(rb"[,;\t].*\n", head):
        by_suffix = None  # Text that was only renamed.
    by_bytes = [kind for pattern, kind in BY_FIRST_BYTES.items() if re.match(pattern, head)]
    text = head.lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"")  # Its ASCII, even in UTF-16.
    by_text = [kind for pattern, kind in BY_FIRST_TEXT.items() if re.match(pattern, text)]
    if source.suffix in (".csv", ".tsv", ".txt"):
        by_text = [kind for kind in by_text if kind is MARKDOWN or text.startswith(b'{"pairs"')]
    return next(iter(by_bytes), None) or by_suffix or next(iter(by_text), TEXT)
