"""No command destroys work, whether it was there before or came while the command ran."""

import io
import os
import shutil
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from mapkit import checks, edits, load_map
from mapkit.cli import main, progress
from mapkit.formats.shipped import BOARDS, DECKS
from mapkit.playtest import Playtest

STORED = Path(__file__).parents[1] / "promises" / "format-1"
GAME = "--players 2 --games 1 --jobs 1"
PNG = b"\x89PNG\r\n\x1a\n a photo"
unix = pytest.mark.skipif(os.name == "nt", reason="links and modes are Unix's")


def run(line):
    return main(line.split())


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.yaml", "other.yaml", "map.csv", "map.png", "map.html", "map.json"):
        shutil.copy(BOARDS / "germany.yaml", name)
    for name in ("d.yaml", "deck.pdf"):
        shutil.copy(DECKS / "base.yaml", name)
    for name in ("game.json", "game.yaml", "game.svg"):
        shutil.copy(STORED / "korea.json", name)
    Path("traced.yaml").write_bytes(
        Path("mine.yaml").read_bytes() + b"background: {image: photo.png}\n"
    )
    Path("photo.png").write_bytes(PNG)
    Path("broken.yaml").write_text("name: [half typed", encoding="utf-16")
    Path("links.csv").write_text("from,to,cost\nAden,Brill,4\n")


@pytest.fixture
def tuner(monkeypatch):
    """Proposes one change at once. Gives a list of what is to happen while it runs."""
    meanwhile = []

    def tune(*_, **__):
        for event in meanwhile:
            event()
        return SimpleNamespace(alterations=["one"])

    def altered(board, _):
        return edits.connect(board, "Essen", "Duisburg", 5)

    monkeypatch.setattr("mapkit.tuner.tune", tune)
    monkeypatch.setattr("mapkit.tuner.altered", altered)
    monkeypatch.setattr("mapkit.cli.tune._print", lambda _: None)
    return meanwhile


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"playtest c.csv+l.csv {GAME} --csv l.csv", "imported from this file"),
        (f"playtest usa {GAME} --against c.csv+l.csv --report l.csv", "imported from this file"),
        (f"playtest usa {GAME} --deck d.yaml --save d.yaml", "the deck"),
        (f"playtest traced.yaml {GAME} --report photo.png", "the map's picture"),
        (f"playtest usa {GAME} --csv out --report ./out", "two outputs"),
        ("render traced.yaml -o photo.png", "the map's picture"),
        ("render usa --deck deck.pdf -o deck.pdf", "the deck"),
        ("convert mine.yaml -o mine.yaml", "the map itself"),
        ("convert c.csv l.csv -o l.csv", "imported from this file"),
        ("new --outline land.yaml --regions 3 --cities 21 -o land.yaml", "the outline"),
    ],
)
def test_not_even_force_replaces_what_the_run_reads(line, words, capsys):
    if "c.csv" in line:
        assert run("convert usa --table cities -o c.csv") == 0
        assert run("convert usa --table links -o l.csv") == 0
    ring = "[[0, 40], [9, 40], [9, 46], [0, 46], [0, 40]]"
    Path("land.yaml").write_text(f'{{"type": "Polygon", "coordinates": [{ring}]}}')
    before = contents()
    assert (run(line), run(f"{line} --force")) == (2, 2)
    assert capsys.readouterr().err.count(f"{words}. Choose another name.") == 2
    assert contents() == before


@unix
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_link_is_the_file_that_it_leads_to(link, capsys):
    link(Path("alias.png"), "photo.png")
    assert run("render traced.yaml -o alias.png --force") == 2
    assert "the map's picture" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"playtest usa {GAME} --save other.yaml", "holds a map"),
        (f"playtest usa {GAME} --save game.json", "holds a saved game"),
        (f"playtest usa {GAME} --csv map.csv", "holds a map"),
        (f"playtest usa {GAME} --csv links.csv", "is there already"),
        (f"playtest usa {GAME} --report map.html", "holds a map"),
        ("new --regions 3 --cities 21 -o mine.yaml", "holds a map"),
        ("convert usa -o mine.yaml", "holds a map"),
        ("convert usa -o broken.yaml", "is there already"),
        ("convert usa -o d.yaml", "holds a deck"),
        ("convert usa -o links.csv", "is there already"),
        ("convert germany -o game.json", "holds a saved game"),
        ("tune usa -o mine.yaml", "holds a map"),
        ("tune mine.yaml -o game.yaml", "holds a saved game"),
        ("render usa -o map.png", "holds a map"),
        ("render usa -o deck.pdf", "holds a deck"),
        ("render usa -o game.svg", "holds a saved game"),
    ],
)
def test_work_is_known_by_its_contents_and_stays(line, words, tuner, capsys):
    before = contents()
    assert run(line) == 2
    assert f"{line.split()[-1]}: This file {words}. " in capsys.readouterr().err
    assert contents() == before


def test_force_replaces_it_and_so_does_a_yes(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    assert run("convert usa -o other.yaml --force") == 0 and load_map("other.yaml").name == "USA"
    for typed, status, name in (("", 2, "Germany"), ("\n", 2, "Germany"), ("Y\n", 0, "USA")):
        monkeypatch.setattr(sys, "stdin", Terminal(typed))
        monkeypatch.setattr(sys, "stderr", asked := Terminal())
        assert (run("convert usa -o mine.yaml"), load_map("mine.yaml").name) == (status, name)
        assert "mine.yaml holds a map. Replace it?" in asked.getvalue()


def test_a_command_can_be_run_again():
    Path("empty.json").touch()
    for line in ("convert usa -o usa.csv", f"playtest usa {GAME} --save empty.json"):
        assert (run(line), run(line)) == (0, 0)


def test_a_report_replaces_a_report_but_no_other_web_page(qapp):
    Path("index.html").write_text(page := "<!doctype html><title>My maps</title>")
    assert run(f"playtest usa {GAME} --report index.html") == 2
    assert Path("index.html").read_text() == page
    assert [run(f"playtest usa {GAME} --seed {n} --report r.html") for n in (1, 2)] == [0, 0]


@unix
def test_results_replace_their_like_and_keep_its_permissions(qapp):
    Path("out.csv").write_text("map;map_hash;version\n", encoding="utf-8-sig")
    Path("out.html").write_text("<!doctype html><title>Playtest of USA</title>")
    Path("out.svg").write_text('<?xml version="1.0"?>\n<svg/>')
    Path("out.pdf").write_text("%PDF-1.4")
    Path("small.yaml").write_text("format: 1\ncities: {Aden: {at: [50, 50]}}")
    pictures = ["photo.png", "out.svg", "out.pdf"]
    files = [Path(name) for name in ("out.csv", "out.html", *pictures)]
    for file in files:
        file.chmod(0o600)
    assert run(f"playtest usa {GAME} --csv out.csv --report out.html") == 0
    assert [run(f"render small.yaml -o {name}") for name in pictures] == [0, 0, 0]
    assert all(file.stat().st_size > 300 for file in files)
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}


def edit_keeping_time_and_size(name):
    file = Path(name)
    was = file.stat()
    file.write_bytes(file.read_bytes().replace(b"name: Germany", b"name: Renamed"))
    os.utime(file, ns=(was.st_atime_ns, was.st_mtime_ns))


def test_tune_saves_in_place_unless_the_map_was_edited_meanwhile(tuner, capsys):
    assert run("tune other.yaml -o ./other.yaml") == 0
    assert load_map("other.yaml").link("Essen", "Duisburg").cost == 5
    tuner.append(lambda: edit_keeping_time_and_size("mine.yaml"))
    assert run("tune mine.yaml -o mine.yaml") == 2
    assert "The result is in mine-new.yaml." in capsys.readouterr().err
    assert load_map("mine.yaml").name == "Renamed"
    assert load_map("mine-new.yaml") == load_map("other.yaml")


def test_tune_with_nothing_to_change_leaves_no_stale_copy(tuner, monkeypatch):
    def tune(*_, **__):
        edit_keeping_time_and_size("mine.yaml")
        return SimpleNamespace(alterations=[])

    monkeypatch.setattr("mapkit.tuner.tune", tune)
    assert run("tune mine.yaml -o mine.yaml") == 0
    assert load_map("mine.yaml").name == "Renamed" and not Path("mine-new.yaml").exists()


def test_a_fix_leaves_a_map_that_was_edited_meanwhile(monkeypatch, capsys):
    def apply_safe_fixes(board):
        edit_keeping_time_and_size("mine.yaml")
        fix = SimpleNamespace(title="Mend")
        return board, [SimpleNamespace(line=1, code="slip", fixes=[fix])]

    monkeypatch.setattr(checks, "apply_safe_fixes", apply_safe_fixes)
    assert run("check mine.yaml --fix") == 2
    assert "has changed this file meanwhile" in capsys.readouterr().err
    assert load_map("mine.yaml").name == "Renamed"


def test_a_playtest_leaves_no_litter_and_spares_a_file_that_came_meanwhile(monkeypatch, capsys):
    watch, before, seen = progress.watch, contents(), []

    def watch_and_save(*arguments):
        status = watch(*arguments)
        # What a kill would leave behind. Windows names the file, and deletes it even then.
        seen.append(os.name == "nt" or contents() == before)
        shutil.copy("mine.yaml", "out.csv")
        return status

    monkeypatch.setattr(progress, "watch", watch_and_save)
    assert run(f"playtest usa {GAME} --csv out.csv --save out.json") == 2
    assert seen == [True] and Path("out.csv").read_bytes() == before[Path("mine.yaml")]
    assert b"USA" in Path("out-new.csv").read_bytes() and Path("out.json").exists()
    assert "USA" in capsys.readouterr().out


def test_ctrl_c_while_the_results_are_written_loses_nothing(monkeypatch, capsys):
    def results(self, real=Playtest.results):
        signal.raise_signal(signal.SIGINT)
        return real(self)

    monkeypatch.setattr(Playtest, "results", results)
    assert run(f"playtest usa {GAME} --csv out.csv") == 0
    assert "USA" in capsys.readouterr().out and Path("out.csv").exists()


@pytest.mark.parametrize("command", ["convert", "tune"])
def test_a_map_in_another_folder_still_finds_its_picture(command, tuner):
    Path("a/b").mkdir(parents=True)
    assert run(f"{command} traced.yaml -o a/b/traced.yaml") == 0
    assert load_map("a/b/traced.yaml").background.image == "../../photo.png"
