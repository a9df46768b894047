"""Installed outside the checkout, Linnet still packs."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.paths import ROOT


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, **options)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result.stdout


def wheel(project):
    run(sys.executable, "-m", "build", "--no-isolation", project)  # By way of the sdist.
    return next(project.glob("dist/*.whl"))


def git_url(project):
    for step in (["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=test@test", "commit", "-m", "all"]):
        run("git", *step, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_it_packs_the_same_file_and_adds_no_shell_package(origin, packed, tmp_path):
    project, site = tmp_path / "project", tmp_path / "site"
    shutil.copytree(ROOT, project, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, origin(project))
    shutil.rmtree(project, ignore_errors=True)
    folders = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert folders == {"bin", "game_py", "linnet_cli"}

    # -S leaves out .pth files, and with them the editable checkout.
    paths = os.pathsep.join([str(site), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    for name in ("photo.heic", "tone.m4a"):
        shutil.copy(ROOT / "tests" / "decks" / "files" / name, tmp_path)
    (tmp_path / "list.csv").write_text("word,card\nphoto,photo.heic\ntone,tone.m4a\n", encoding="utf-8")
    command = [sys.executable, "-S", "-m", "linnet_cli", "pack", "--deck", "list.csv", "-o", "-"]
    page = run(*command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": paths})
    assert page == packed("--deck", tmp_path / "list.csv").read_bytes()
    assert b"data:image/webp" in page
    assert b"data:audio/mpeg" in page
