"""mapkit check, as a user runs it."""

import json
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from mapkit.cli import common, main
from mapkit.formats import shipped
from tests.checks.samples import add, germany_text, top

DUISBURG = "[Essen, Duisburg, 0]"
TYPO = ("[Köln, Trier, 20]", "[Köln, Trir, 20]")
REPEAT = (DUISBURG, f"{DUISBURG}  # Free.\n  - [Duisburg, Essen, 0]")


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def write(*changes, name="mine.yaml", encoding="utf-8", newline="\n"):
        (tmp_path / name).write_text(germany_text(*changes), encoding, newline=newline)
        return tmp_path / name

    return write


def run(capsys, *arguments):
    status = main(["check", *arguments])
    return status, *capsys.readouterr()


def test_sound_maps(capsys):
    assert run(capsys, "germany", "usa", "--strict") == (0, "No problems found in 2 maps.\n", "")


@pytest.mark.parametrize("saved", [{}, {"newline": "\r\n", "encoding": "utf-16"}])
def test_the_place_is_marked_in_the_source_line(write, capsys, saved):
    write(TYPO, **saved)
    line = germany_text(TYPO).splitlines().index("  - [Köln, Trir, 20]") + 1
    status, out, _ = run(capsys, "mine.yaml")
    assert status == 1
    assert out.splitlines()[:4] == [
        f'mine.yaml:{line}:12: error[unknown-city] There is no city named "Trir", '
        'which is linked to Köln. Did you mean "Trier"?',
        f" {line} |   - [Köln, Trir, 20]",
        "     |            ^^^^",
        '     = help: Change it to "Trier"',
    ]
    assert "Found 1 error and 1 note." in out


def test_marks_allow_for_wide_letters_and_long_lines(write, capsys):
    write(add(f"- [東京, Nowhere, 1]  # {'long ' * 99}"))
    _, source, marks = run(capsys, "mine.yaml")[1].split("\n\n")[1].splitlines()[:3]
    assert len(source) < 130
    assert marks.index("^") == source.index("Nowhere") + 2


def test_colour_only_on_a_terminal_that_wants_it(write, capsys, monkeypatch):
    write(add(r'- [Kiel, "\e[31mRed", 1]'))
    assert "\x1b" not in run(capsys, "mine.yaml")[1]
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[1;31merror[unknown-city]" in run(capsys, "mine.yaml")[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run(capsys, "mine.yaml")[1]


def test_json(write, capsys):
    write(TYPO)
    finding, _ = json.loads(run(capsys, "mine.yaml", "--format", "json")[1])["findings"]
    assert (finding["code"], finding["severity"]) == ("unknown-city", "error")
    assert (finding["file"], finding["column"]) == ("mine.yaml", 12)
    assert finding["cities"] == ["Trir", "Trier", "Köln"]
    assert finding["line"] > 60 and "Trir" in finding["message"]


def test_strict_fails_on_warnings_but_not_on_notes(write, capsys):
    write()
    assert run(capsys, "mine.yaml", "--strict")[0] == 0
    write(REPEAT)
    assert [run(capsys, "mine.yaml", *flags)[0] for flags in ([], ["--strict"])] == [0, 1]


def test_an_unreadable_file_hides_no_other_findings(write, capsys):
    write(TYPO)
    status, out, err = run(capsys, "lost.yaml", "mine.yaml", "--format", "json")
    assert (status, err) == (2, "mapkit: lost.yaml: There is no such file.\n")
    assert json.loads(out)["findings"][0]["code"] == "unknown-city"
    assert json.loads(out)["failures"][0]["file"] == "lost.yaml"


def test_against(write, capsys):
    write((DUISBURG, "[Essen, Duisburg, 1]"))
    status, out, _ = run(capsys, "mine.yaml")
    assert status == 0 and "--against germany" in out
    status, out, _ = run(capsys, "mine.yaml", "--against", "germany")
    assert status == 1 and "costs 1, but 0 in" in out and "--against" not in out


@pytest.mark.parametrize("saved", [{}, {"newline": "\r\n", "encoding": "utf-8-sig"}])
def test_fix_changes_only_what_is_safe_and_keeps_the_rest(write, capsys, saved):
    comment = top("# My own copy.")
    path = write(comment, TYPO, REPEAT, **saved)
    wanted = write(comment, TYPO, (DUISBURG, f"{DUISBURG}  # Free."), name="w.yaml", **saved)
    status, out, err = run(capsys, "mine.yaml", "--fix")
    assert status == 1 and "unknown-city" in out and "duplicate-link" not in out
    assert "fixed duplicate-link" in err
    assert path.read_bytes() == wanted.read_bytes()
    assert run(capsys, "mine.yaml", "--fix")[2] == ""


def test_fix_leaves_a_shipped_board(write, capsys, monkeypatch, tmp_path):
    boards = tmp_path.resolve() / "boards"
    shutil.copytree(shipped.BOARDS, boards)
    monkeypatch.setattr(shipped, "BOARDS", boards)
    path = write(REPEAT, name="boards/germany.yaml")
    _, out, err = run(capsys, "germany", "--fix")
    assert "shipped board" in err and "duplicate-link" in out
    assert path.read_text(encoding="utf-8") == germany_text(REPEAT)


def test_the_check_before_a_game_needs_no_shapely():
    script = (
        "import sys; from mapkit.checks import errors_in;"
        "from mapkit.formats.mapfile import load_map;"
        "print(errors_in(load_map('korea')), 'shapely' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "[] False\n", done.stderr


def test_fix_leaves_a_file_of_another_format(write, capsys, tmp_path):
    text = "from,to,cost\nAden,Brill,8\nBrill,Corby,2\nAden,Brill,8\n"
    (tmp_path / "links.csv").write_text(text)
    _, out, err = run(capsys, "links.csv", "--fix")
    assert "links.csv:4:1: warning[duplicate-link]" in out and "mapkit convert" in err
    assert (tmp_path / "links.csv").read_text() == text


def test_halves_of_a_map_get_a_hint_to_join_them(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for table in ("cities", "links"):
        main(["convert", "germany", "-o", f"{table}.csv", "--table", table])
    assert "Wrote links.csv: 83 links." in capsys.readouterr().err
    assert main(["check", "cities.csv", "links.csv"]) == 1
    assert "mapkit check cities.csv+links.csv" in capsys.readouterr().err
    assert main(["check", "cities.csv+links.csv"]) == 0


def test_wildcards_are_expanded_where_the_shell_does_not(write, monkeypatch, capsys):
    write(name="[a].yaml")
    write(name="[a]2.yaml")
    monkeypatch.setattr(common, "sys", SimpleNamespace(platform="win32", stderr=sys.stderr))
    assert main(["check", "[a]*.yaml", "usa", "*.yml"]) == 2
    out, err = capsys.readouterr()
    assert "in 3 maps" in out and err.startswith("mapkit: *.yml: ")
