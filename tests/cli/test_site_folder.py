"""`linnet site` replaces only what it wrote."""

import pytest

from linnet_cli import LinnetError
from linnet_cli.cli import site_folder
from linnet_cli.cli.site_folder import write_site

NAMES = ["icon.png", "play.html", "worker.js", "play.webmanifest"]
FIRST, SECOND = ({name: f"{name}\n{version}".encode() for name in NAMES} for version in (1, 2))
# As Linnet 1.2 wrote them, the first two cut short.
RELEASED = {
    "worker.js": b'const VERSION="b027dd9b6b01",GROUPS={"player":[',
    "play.html": b'<script src="open.js?b027dd9b6b01">',
    "play.webmanifest": b'{"name":"Linnet Pairs","display":"standalone","background_color":"#1e4a38","theme_color":"'
    b'#3e2a1e","icons":[{"src":"icon.png","sizes":"512x512","type":"image/png","purpose":"any maskable"}]}',
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != site_folder.RECORD}


def fill(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)


def test_it_updates_its_own_files_and_leaves_the_others(tmp_path):
    write_site(tmp_path, FIRST)
    fill(tmp_path, {"mine.html": b"mine", "play.html": FIRST["play.html"].replace(b"\n", b"\r\n")})
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | {"mine.html": b"mine"}


def test_a_folder_from_1_2_is_updated(tmp_path):
    fill(tmp_path, RELEASED)
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("earlier", ["nothing", "1.2", "today"])
def test_someones_own_file_stops_it_before_anything_is_written(tmp_path, name, earlier):
    if earlier == "today":
        write_site(tmp_path, FIRST)
    fill(tmp_path, (RELEASED if earlier == "1.2" else {}) | {name: b"mine"})
    before = contents(tmp_path)
    with pytest.raises(LinnetError, match=name):
        write_site(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_run_that_was_cut_short_can_be_followed_by_another(tmp_path, monkeypatch):
    def until_full(path, content):
        if path.name == "worker.js":
            raise LinnetError("The disk is full.")
        path.write_bytes(content)

    write_site(tmp_path, FIRST)
    with monkeypatch.context() as patch:
        patch.setattr(site_folder, "write_whole", until_full)
        with pytest.raises(LinnetError, match="full"):
            write_site(tmp_path, SECOND)
    write_site(tmp_path, dict.fromkeys(NAMES, b"3"))
    assert set(contents(tmp_path).values()) == {b"3"}
