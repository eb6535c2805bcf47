"""Gives Romania's bare board its five invented rules, with the mouse and the keys."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog, QLineEdit

from editor.window.open_files import open_paths
from mapkit.formats.mapfile import load_map, map_text
from tests.editor.panels.hands import LEFT, Hands, Key, settle

SHIPPED = Path(__file__).resolve().parents[3] / "maps" / "examples" / "romania.yaml"
DANUBE = ("Drobeta-Turnu Severin", "Calafat", "Giurgiu", "Călărași", "Galați", "Tulcea")
HYDRO, GAS = ("13", "18", "27", "37"), ("9", "16", "25", "35")


class Mouse(Hands):
    def choose(self, name, title):
        """Click a list open, and then its entry."""
        self.click(name)
        box = self.find(name)
        view, index = box.view(), box.model().index(box.findText(title), 0)
        view.scrollTo(index)
        spot = view.visualRect(index).center()
        # Until the pointer has moved, a list takes a click for the end of the one that opened it.
        QTest.mouseMove(view.viewport(), view.visualRect(index).topLeft())
        QTest.mouseMove(view.viewport(), spot)
        QTest.mouseClick(view.viewport(), LEFT, pos=spot)
        assert not view.isVisible()
        self.window.activateWindow()
        settle()


def open_bare(desk, folder):
    bare = replace(load_map(SHIPPED), fuel=None, deck=None, groups=(), rules=(), source=None)
    path = Path(folder) / "romania.yaml"
    path.write_text(map_text(bare), encoding="utf-8")
    open_paths(desk.window, [path])
    desk.show().wait()
    return Mouse(desk.window, desk.document)


def add_fuels(hands):
    hands.open("fuel")
    hands.type("Name of garbage", "biogas")
    hands.choose("Shape of biogas", "leaf")
    hands.click("Colour of biogas")
    dialog = hands.scope.findChild(QColorDialog)
    code = next(box for box in dialog.findChildren(QLineEdit) if box.text().startswith("#"))
    code.selectAll()
    QTest.keyClicks(code, "#3fa75a")
    QTest.keyClick(code, Key.Key_Return)
    hands.type("Name of a new fuel", "gas")
    hands.paste("Resupply", 0, 4, "2 2 3\n" * 5)
    hands.unfold("Places at each price")
    hands.type_cell("Places", 1, 4, "3")
    hands.type_cell("Places", 7, 4, "0")


def change_plants(hands):
    hands.open("deck")
    hands.tab("Plants")
    numbers = [row[0] for row in hands.rows("Plants")]
    for plants, column, word in ((GAS, 1, "gas"), (HYDRO, 5, "hydro")):
        for number in plants:
            hands.type_cell("Plants", numbers.index(number), column, word)


def invent(hands, title):
    hands.open("rules")
    hands.click("Invent a rule")
    hands.keys(title)
    hands.press(Key.Key_Return)


def pick(desk, hands, button, *places):
    hands.click(button)
    for place in places:
        desk.click(place)
    desk.key("Esc")
    desk.activate()


def start_river_power(desk, hands):
    invent(hands, "River power")
    hands.choose("Add to Where", "New group…")
    hands.type("Name of the group", "Danube")
    hands.choose("Icon of the group", "wave")
    pick(desk, hands, "Pick the group on the board", *DANUBE)


def finish_river_power(hands):
    hands.click("Done with the group")
    hands.choose("Add a condition", "the player owns a plant")
    hands.choose("Add to Condition 1", "hydro")
    hands.choose("Add what happens", "change a price or figure")
    hands.choose("Outcome 1: how", "down by")
    hands.type("Outcome 1: amount", "5")


def search_for(hands, words):
    hands.open("rules")
    hands.click("Add a rule")
    dialog = hands.enter_dialog()
    hands.keys(words)
    return dialog


def add_late_region(desk, hands):
    """From the catalogue, which is open at the word "opens"."""
    hands.click_row("Catalogue", "Late region")
    hands.click("Add")
    hands.open("rules")
    pick(desk, hands, "Pick Where on the board", "Iași")


def add_linking_bonus(desk, hands):
    invent(hands, "Over the mountains")
    hands.choose("When", "a player first links places")
    hands.choose("For whom", "the first player to do it")
    pick(desk, hands, "Pick Where on the board", "Sibiu", "Bucharest")
    hands.choose("Add what happens", "gain money")
    hands.type("Outcome 1: amount", "20")
