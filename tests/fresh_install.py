"""Installs the wheel as a user would, with nothing pinned, on the newest Python here, and packs each kind of deck.

The tests run on pinned versions and the oldest Python, so this is where a dependency's new release shows.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.paths import ROOT

FILES, EXAMPLES = ROOT / "tests" / "decks" / "files", ROOT / "docs" / "examples"
SEED = "20261004"
DECKS = [
    [EXAMPLES / "french.csv"],
    [EXAMPLES / "maths.csv", "--math"],
    [EXAMPLES / "shapes"],
    [EXAMPLES / "sounds" / "words.csv", "--columns", "English,French+Sound"],
    *([FILES / name] for name in ("anki-new.apkg", "anki-old.apkg", "frozen.ods", "frozen.xls", "placed.xlsx")),
    *([FILES / "typed" / name] for name in ("table.md", "russian-excel.csv", "powers.xlsx")),
    *([FILES / "misread" / name] for name in ("lines.docx", "slashes.h5p")),
    *([name] for name in ("media.csv", "shapes.zip", "deck.json", "game.html")),  # These are made on the way.
]
OTHER_GAMES = [["--starter", "animals"], *(["--size", "easy", "--format", name] for name in ("scorm", "print", "csv"))]


def run(*command, cwd=None):
    # Without the checkout, and without the player that it has cached.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"PYTHONUTF8": "1"}
    env |= {"XDG_CACHE_HOME": str(cwd / "cache")} if cwd else {}
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", cwd=cwd, env=env)
    if result.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{result.stdout}{result.stderr}")
    return result.stdout


def pythons():
    """On the path, and where pyenv, uv and the launcher for Windows keep theirs."""
    yield sys.executable
    for folder in filter(os.path.isdir, os.get_exec_path()):
        yield from (path for path in Path(folder).glob("python3*") if re.fullmatch(r"python3[.0-9]*(.exe)?", path.name))
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    uv = Path(os.environ.get("UV_PYTHON_INSTALL_DIR", Path.home() / ".local/share/uv/python"))
    yield from [*pyenv.glob("3.*/bin/python3"), *uv.glob("cpython-*/bin/python3")]
    if shutil.which("py"):
        yield from re.findall(r"[A-Za-z]:\\.*\.exe", run("py", "--list-paths"))


def version_of(python):
    """Empty for one that does not start, or is not a final release."""
    try:
        said = subprocess.run([python, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return []
    found = re.fullmatch(r"Python (\d+)\.(\d+)\.(\d+)\s*", said)
    return list(map(int, found.groups())) if found else []


def installed(python, folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", folder, ROOT)
    run(python, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "--quiet", *folder.glob("*.whl"))
    return programs / "linnet"


def check(linnet, folder):
    run(linnet, "pack", "--seed", SEED, cwd=folder)
    dealt = json.loads(run(linnet, "deal", "linnet.html", "--json", cwd=folder))
    wanted = json.loads(run(sys.executable, "-m", "linnet_cli", "deal", "--seed", SEED, "--json"))
    if dealt != wanted:
        sys.exit(f"Seed {SEED} deals {dealt} there, and {wanted} here.")

    media = [Path(shutil.copy(path, folder)).name for path in sorted([*FILES.glob("tone.*"), FILES / "photo.heic"])]
    (folder / "media.csv").write_text("".join(f"card {at},{name}\n" for at, name in enumerate(media)))
    shutil.make_archive(folder / "shapes", "zip", EXAMPLES / "shapes")
    (folder / "deck.json").write_text(run(linnet, "deck", "media.csv", "--json", cwd=folder), encoding="utf-8")
    run(linnet, "pack", "--deck", "deck.json", "--activities", "all", "-o", "game.html", cwd=folder)
    for options in [*(["--deck", *deck] for deck in DECKS), *OTHER_GAMES]:
        run(linnet, "pack", *options, cwd=folder)


def main():
    python = max(pythons(), key=version_of)
    print(f"Installing the wheel on Python {'.'.join(map(str, version_of(python)))} ...", flush=True)
    with tempfile.TemporaryDirectory() as name:
        check(installed(python, Path(name)), Path(name))
    print(f"It deals seed {SEED} the same, and packs {len(DECKS)} decks and every format.")


if __name__ == "__main__":
    main()
