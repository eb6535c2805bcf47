import random
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from mapkit.cli import main
from mapkit.formats.import_options import ImportOptions
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import load_map, save_map
from mapkit.formats.shipped import DECKS
from mapkit.formats.text_encoding import decode_text
from mapkit.model import edits

POLISH = "Łódź,Kraków,Gdańsk,Poznań,Wrocław,Białystok,Toruń,Płock,Elbląg,Wałbrzych"
GERMAN = "Köln,München,Düsseldorf,Nürnberg,Lübeck,Osnabrück,Gießen,Berlin,Kiel,Essen"
SAVED = {
    "Polish": ("cp1250", POLISH),
    "Czech": ("cp1250", "Praha,Brno,Plzeň,České Budějovice,Zlín,Havířov,Děčín,Třebíč,Přerov"),
    "Russian": ("cp1251", "Москва,Казань,Самара,Омск,Пермь,Воронеж,Уфа,Тверь"),
    "Turkish": ("cp1254", "İstanbul,İzmir,Eskişehir,Diyarbakır,Şanlıurfa,Muğla,Çorum,Ankara"),
    "Japanese": ("cp932", "東京,大阪,名古屋,札幌,福岡,仙台,広島,京都,さいたま"),
    "Western": ("cp1252", GERMAN),
    "Mac": ("mac-roman", GERMAN),
}


def table(names):
    rows = (f"{a};{b};3\r\n" for a, b in pairwise(names))
    return "From;To;Cost\r\n" + "".join(rows)


def typed_map(names):
    rows = (f"  {name}: {{at: [{40 * i}, 120]}}\r\n" for i, name in enumerate(names))
    return "format: 1\r\nname: Mine\r\ncities:\r\n" + "".join(rows)


def names_of(board):
    return [city.name for city in board.cities]


@pytest.fixture
def polish(tmp_path):
    path = tmp_path / "m.yaml"
    path.write_bytes(typed_map(POLISH.split(",")).encode("cp1250"))
    return path


@pytest.mark.parametrize("language", SAVED)
@pytest.mark.parametrize(("name", "written"), [("m.csv", table), ("m.yaml", typed_map)])
def test_names_are_read_as_they_were_typed_with_a_note(language, name, written, tmp_path):
    encoding, names = SAVED[language]
    (tmp_path / name).write_bytes(written(names.split(",")).encode(encoding))
    board, notes = open_files(tmp_path / name)
    assert names_of(board) == names.split(",")
    assert "Not Unicode, so read as" in notes[0]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("board", ["germany", "quebec", "spain-portugal"])
def test_a_few_western_names_in_a_long_map_are_read_right(board, encoding):
    text = load_map(board).source.text
    assert decode_text(text.encode(encoding), "m").text == text


def test_valid_utf8_is_never_misread_however_short():
    rng = random.Random(1)
    letters = "".join(names for _, names in SAVED.values()) + "€😀"
    texts = [
        "A+AGEAYgBj-B,1",
        "~{<:Ky2;S{#,NpJ)l6HK!#~}",
        "MZ,B,1",
        "+/v8,B",
        "# coding: cp1251\né",
    ]
    texts += ["<?xml version='1.0' encoding='latin-1'?><é/>", "a,b,1\n" * 50_000 + "é"]
    texts += ["".join(rng.choices(letters, k=rng.randint(1, 4))) + "a" for _ in range(300)]
    for text in texts:
        assert decode_text(text.encode(), "m") == (text, "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_outweighs_the_option(encoding):
    assert decode_text("Łódź".encode(encoding), "m", "cp1252").text == "Łódź"


def test_the_option_holds_for_each_file_of_a_command(polish, capsys):
    assert main(["diff", str(polish), str(polish), "--encoding", "cp1251"]) == 0
    assert "Not Unicode" not in capsys.readouterr().err


def test_each_command_says_once_what_a_map_or_deck_was_read_as(polish, tmp_path, capsys):
    deck = tmp_path / "d.yaml"
    text = (DECKS / "base.yaml").read_text(encoding="utf-8")
    deck.write_bytes(f"# {POLISH}\n".encode("cp1250") + text.encode("ascii", "ignore"))
    for arguments, file in (
        (["check", polish], polish),
        (["info", polish], polish),
        (["diff", "germany", polish], polish),
        (["info", "germany", "--deck", deck], deck),
    ):
        main(list(map(str, arguments)))
        assert capsys.readouterr().err.count(f"{file}: Not Unicode, so read as ") == 1
    main(["info", str(polish), "--encoding", "cp1250"])
    assert "Not Unicode" not in capsys.readouterr().err


@pytest.mark.parametrize("added", ["Ely", "Łeba", "東京 😀", 'A "Ж": \\ b'])
def test_a_misreading_can_be_undone_after_a_save(added, polish):
    misread = open_files(polish, options=ImportOptions(encoding="cp1252")).board
    assert names_of(misread)[0] == "£ódŸ"
    edited = replace(edits.add_city(misread, added), notes="Ж\nand a second line\n")
    save_map(edited, polish)
    assert load_map(polish) == edited
    right = open_files(polish, options=ImportOptions(encoding="cp1250")).board
    assert names_of(right) == [*POLISH.split(","), added]
    save_map(right, polish)
    assert load_map(polish) == right
    assert polish.read_bytes().count(b"# encoding") <= 1


def test_an_edit_never_changes_how_the_other_names_are_read(polish):
    for kept in POLISH.split(","):
        board = load_map(polish)
        board = edits.remove_cities(board, [name for name in names_of(board) if name != kept])
        save_map(board, polish.with_name("one.yaml"))
        assert names_of(load_map(polish.with_name("one.yaml"))) == [kept]


def test_a_file_of_plain_letters_becomes_utf8(tmp_path):
    path = tmp_path / "m.yaml"
    path.write_bytes(typed_map(["Aden"]).encode())
    save_map(edits.add_city(load_map(path), "Köln"), path)
    assert "Köln".encode() in path.read_bytes()


def test_shipped_boards_open_without_loading_chardet():
    code = "import sys, mapkit.cli; mapkit.cli.main(['info', 'germany']); "
    code += "sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
