import re
import shlex

import pytest
from typer.main import get_command

from linnet_cli.app import app
from tests.paths import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_option_is_in_the_reference():
    reference = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    options = {name for command in get_command(app).commands.values() for each in command.params for name in each.opts}
    assert "--seed" in options
    assert [name for name in options if name.startswith("-") and f"`{name}" not in reference] == []


def test_the_deck_pages_commands_run(linnet, tmp_path):
    page = (ROOT / "docs" / "decks.md").read_text(encoding="utf-8")
    for command in re.findall(r"^ *linnet (.*)$", page, re.MULTILINE):
        arguments = [ROOT / part if part.startswith("docs/") else part for part in shlex.split(command)]
        assert linnet(*arguments, cwd=tmp_path).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["french.html", "shapes.html"]
