"""The manual is true: its commands and its code run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from mapkit import check_map, parse_map
from mapkit.cli import main
from mapkit.formats.shipped import BOARDS
from scripts import document_format
from tests.game.tables import with_text

ROOT = Path(__file__).resolve().parents[1]
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", ROOT / "CONTRIBUTING.md", *MANUAL]
EACH_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
# These open a window, take a minute or need a cluster. Their own tests run them.
ONLY_PARSED = {"edit", "play", "tune", "--scheduler"}


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [(language, text) for language, text in found if language in languages]


def commands(text):
    for line in text.replace("\\\n", " ").splitlines():
        if match := re.match(r"(?:mapkit|python3 start\.py)( .*|$)", line):
            words = shlex.split(match[1].partition(" > ")[0], comments=True) or ["edit"]
            if words[0] != "test":
                yield words


def run(words, monkeypatch):
    with monkeypatch.context() as patch:
        if ONLY_PARSED & set(words):
            package = "editor.commands" if words[0] in ("edit", "play") else "mapkit.cli"
            patch.setattr(f"{package}.{words[0]}.run", lambda _: 0)
        elif words[0] == "playtest":
            words = [*words, "--games", "2", "--jobs", "1"]
        return main(words)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh", "python")], ids=lambda page: page.stem
)
def test_commands_and_code_run(page, tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.yaml", "draft.yaml"):
        if f"-o {name}" not in page.read_text(encoding="utf-8"):
            shutil.copy(BOARDS / "germany.yaml", name)
    names = {"__name__": "__main__"}
    for language, text in blocks(page, "sh", "python"):
        if language == "python":
            exec(compile(text, page.name, "exec"), names)
        for words in commands(text) if language == "sh" else ():
            assert run(words, monkeypatch) == 0, (words, capsys.readouterr())


def test_the_pieces_of_map_files_have_no_wrong_key_or_rule():
    pieces = blocks(document_format.PAGE, "yaml")
    assert len(pieces) > 2
    for _, text in pieces:
        codes = {finding.code for finding in check_map(parse_map(text))}
        assert not any(re.search("key|rule|parameter|deck|bad", code) for code in codes), text


def test_the_examples_of_own_rules_are_sound():
    pieces = blocks(ROOT / "docs" / "own-rules.md", "yaml")
    assert len(pieces) > 2
    for _, text in pieces:
        text = text.replace("Aden", "Essen").replace("Brill", "Kiel").replace("Corby", "Kassel")
        codes = {finding.code for finding in check_map(with_text("germany", text))}
        assert codes == {"copy-of-board"}, text


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@EACH_PAGE
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in MANUAL if f"(docs/{page.name})" not in readme] == []


def test_the_keys_of_the_format_are_listed_as_they_are():
    page = document_format.PAGE.read_text(encoding="utf-8")
    assert page == document_format.with_keys(page), "Run python scripts/document_format.py"
