"""Sets up a checkout, with nothing but Python, and then runs one of:

python .ci/dev.py pack [OPTIONS]                    or any other linnet command
python .ci/dev.py test [--quick | --all-engines] [PYTEST ARGUMENTS]
python .ci/dev.py fresh                             tries the wheel, with nothing pinned, on the newest Python here
python .ci/dev.py refresh                           pins the newest versions in .ci/constraints.txt
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / ".ci" / "constraints.txt"
PIP = [PYTHON, "-m", "pip", "--disable-pip-version-check"]
GECKO = VENV / "gecko"
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=8", "--dist=loadfile"]
DEBIAN_PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
DEBIAN_FONTS = ("fonts-noto-core", "fonts-noto-cjk", "fonts-noto-color-emoji")


def succeeds(*command: object, quiet: bool = False) -> bool:
    # Set-up talks on stderr, so that `pack -o -` stays clean.
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.run(list(map(str, command)), cwd=ROOT, stdout=output, stderr=output).returncode == 0


def require(*command: object) -> None:
    if not succeeds(*command):
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def install_project(extras: str) -> None:
    wanted = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    stamp = VENV / f"installed{extras}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not stamp.exists():
        print("Setting up .venv ...", file=sys.stderr)
        require(sys.executable, "-m", "venv", VENV)
        require(*PIP, "install", "--quiet", "--constraint", CONSTRAINTS, "-e", f".{extras}")
        stamp.touch()


def refresh() -> int:
    """Run it with the oldest Python that Linnet supports, so that every pin suits them all."""
    require(sys.executable, "-m", "venv", VENV)
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        require(*PIP, "install", "--quiet", "--dry-run", "--ignore-installed", "--report", report, ".[dev]")
        packages = [each["metadata"] for each in json.loads(report.read_text(encoding="utf-8"))["install"]]
    pins = sorted(f"{each['name'].lower()}=={each['version']}\n" for each in packages if each["name"] != "linnet")
    heading = "# The versions that the tests passed with. Written by: python .ci/dev.py refresh\n"
    CONSTRAINTS.write_text(heading + "".join(pins), encoding="utf-8", newline="\n")
    print(f"Pinned {len(pins)} packages. Run the tests before you commit them.")
    return 0


def is_debian_root() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def install_debian(*packages: str) -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"The tests need {', '.join(packages)}. Install that, and run this again.")
    apt = [*([] if is_debian_root() else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    require(*apt, "update")
    require(*apt, "install", "-y", *packages)


def install_chromium() -> None:
    def starts() -> bool:
        return succeeds(PYTHON, "-m", "tests.chromium", quiet=True)

    if starts():
        return
    if is_debian_root() or not (succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium") and starts()):
        install_debian("chromium")


def install_fonts() -> None:
    """The layout tests set text in many scripts. Other systems come with fonts for them."""
    if shutil.which("apt-get") and not succeeds("dpkg", "--status", *DEBIAN_FONTS, quiet=True):
        install_debian(*DEBIAN_FONTS)


def install_other_engines() -> None:
    if missing := [package for program, package in DEBIAN_PACKAGES.items() if not shutil.which(program)]:
        install_debian(*missing)
    os.environ["PATH"] += os.pathsep + str(GECKO / "bin")
    if not shutil.which("geckodriver"):
        if not shutil.which("micromamba"):
            sys.exit("Firefox's tests need geckodriver. Put it on PATH, or install micromamba to fetch it.")
        require("micromamba", "create", "-y", "-q", "-p", GECKO, "-c", "conda-forge", "geckodriver")


def test(arguments: list[str]) -> int:
    install_project("[dev]")
    if "--quick" not in arguments:
        install_chromium()
        install_fonts()
        require(PYTHON, "-m", "tests.scorm_runtime")
    if "--all-engines" in arguments:
        install_other_engines()
    require(PYTHON, "-m", "ruff", "check", ".")
    require(PYTHON, "-m", "ruff", "format", "--check", ".")
    require(PYTHON, "-m", "mypy")
    require(PYTHON.with_name("lint-imports"), "--no-cache")
    pytest: list[str | Path] = [PYTHON, "-m", "pytest", *IN_PARALLEL, *arguments]
    if set(arguments) - {"--all-engines"}:  # Only some of the tests, whose coverage would mean nothing.
        return subprocess.run(pytest, cwd=ROOT).returncode
    with tempfile.TemporaryDirectory() as folder:
        measuring = {**os.environ, "COVERAGE_FILE": str(Path(folder, "coverage"))}
        tested = subprocess.run([*pytest, "-p", "tests.branches"], cwd=ROOT, env=measuring)
        reported = subprocess.run([PYTHON, "-m", "tests.branches"], cwd=ROOT, env=measuring)
    return tested.returncode or reported.returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Linnet needs Python 3.11 or later.")
    if not arguments:
        sys.exit(__doc__)
    if arguments[0] == "test":
        return test(arguments[1:])
    if arguments == ["fresh"]:
        install_project("[dev]")
        return subprocess.run([PYTHON, "-m", "tests.fresh_install"], cwd=ROOT).returncode
    if arguments == ["refresh"]:
        return refresh()
    install_project("")
    return subprocess.run([PYTHON, "-m", "linnet_cli", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
