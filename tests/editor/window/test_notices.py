import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QTreeWidget

from editor.window.open_files import open_paths
from mapkit.formats.deckfile import load_deck
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import DECKS
from tests.editor.board.test_picture import photo
from tests.editor.window.desk import TOWNS, press_button, settle

POLISH = TOWNS.replace("Aden", "Łódź").replace("Brill", "Wrocław").replace("Corby", "Gdańsk")


def choosing(title):
    def answer(dialog):
        encodings = dialog.findChild(QTreeWidget)
        encodings.setCurrentItem(encodings.findItems(title, Qt.MatchFlag.MatchExactly)[0])
        QTest.keyClick(encodings, Qt.Key.Key_Return)

    return answer


def reopened(desk, path):
    desk.key("Ctrl+W")
    open_paths(desk.window, [path])
    desk.activate()


def test_a_map_says_what_it_was_read_as_and_reopens_as_something_else(towns, file):
    file.write_bytes(POLISH.encode("cp1250"))
    reopened(towns, file)
    assert towns.banners == "towns.yaml is not Unicode, and was read as Windows-1250."
    assert "Łódź" in towns.board.city_named
    towns.expect(choosing("Windows-1252"))
    towns.button("Reopen As…")
    assert "£ódŸ" in towns.board.city_named and "Windows-1252" in towns.banners
    towns.key("Ctrl+S")
    assert "£ódŸ" in load_map(file).city_named
    towns.expect(choosing("Windows-1250"))
    towns.command("reopen in another")
    assert "Łódź" in towns.board.city_named
    towns.button("Names Look Right")
    assert towns.banners == ""


def test_a_map_that_a_wrong_guess_breaks_can_still_be_opened(towns, tmp_path):
    path = tmp_path / "m.yaml"
    # The second byte of this letter is a brace in the encoding that the file names.
    path.write_bytes("# encoding: cp1252\nformat: 1\ncities: {ボ: {}}\n".encode("cp932"))
    towns.expect("OK", choosing("Shift-JIS"))
    open_paths(towns.window, [path])
    assert list(towns.board.city_named) == ["ボ"]


def test_an_import_reopens_as_something_else(towns, tmp_path):
    path = tmp_path / "m.csv"
    path.write_bytes("Łódź,Wrocław,3\nWrocław,Gdańsk,4\n".encode("cp1250"))

    def reading_as(text):
        def answer(dialog):
            (box,) = (b for b in dialog.findChildren(QComboBox) if b.isEditable())
            box.setCurrentText(text)
            dialog.reader.finish()
            press_button(dialog, "Open")

        return answer

    towns.expect(reading_as("cp1252 (Western European)"))
    open_paths(towns.window, [path])
    towns.activate()
    assert towns.banners == "m.csv is not Unicode, and was read as Windows-1252."
    towns.expect(reading_as("Automatic"))
    towns.button("Reopen As…")
    assert "Łódź" in towns.board.city_named


def test_a_deck_says_what_it_was_read_as(towns, tmp_path):
    path = tmp_path / "d.yaml"
    path.write_bytes("# Łódź Wrocław\n".encode("cp1250") + (DECKS / "base.yaml").read_bytes())
    load_deck(path)
    settle()
    assert towns.banners.startswith("d.yaml is not Unicode, and was read as ")


@pytest.fixture
def private(tmp_path_factory):
    return photo(tmp_path_factory.mktemp("private") / "scan.png")


def test_a_picture_from_elsewhere_waits_to_be_allowed_once(towns, file, private):
    file.write_text(f"{TOWNS}background: {{image: '{private}'}}\n")
    reopened(towns, file)
    assert towns.document.scene.picture_place is None
    assert towns.banners == f"The map asks for a picture outside its folder: {private}."
    towns.button("Allow")
    assert (towns.banners, towns.steps) == ("", 0)
    reopened(towns, file)
    assert towns.document.scene.picture_place is not None


def test_a_chosen_picture_stays_allowed_and_can_become_artwork(blank, tmp_path, private):
    blank.drop(private)
    blank.button("Artwork")
    blank.expect(tmp_path / "new.yaml")
    blank.key("Ctrl+S")
    reopened(blank, tmp_path / "new.yaml")
    assert blank.board.background.artwork
    assert blank.document.scene.picture_place is not None and blank.banners == ""
