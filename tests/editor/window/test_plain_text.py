"""Whatever a map's names hold, no widget takes them for markup or for a shortcut."""

import html
import json
import re
from dataclasses import replace

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QGroupBox,
    QLabel,
    QMenu,
    QTabBar,
    QTextEdit,
    QTreeView,
    QWidget,
)

from editor import dialogs, faults
from editor.board import Part
from editor.panel_parts.containers import Fold
from editor.panels.registry import PANELS
from editor.play import TableWindow
from editor.printing.dialog import PrintDialog
from editor.wizard import Wizard
from editor.wizard.towns import PINNED
from mapkit.errors import MapkitError
from mapkit.formats.mapfile import parse_map
from tests.editor.window.desk import settle

KINDS = ("title", "city", "region", "variant", "deck", "rule")
NAMES = {kind: f'<b>{kind}</b>&z "\n<img src=x>' for kind in KINDS}
MAP = """\
format: 1
name: TITLE
author: TITLE
regions: {REGION: {}, South: {}}
cities:
  CITY: {region: REGION, at: [100, 100]}
  Brill: {region: REGION, at: [300, 120]}
  Corby: {region: South, at: [320, 300]}
connections: [[CITY, Brill, 8], [CITY, Brill, 9], [Brill, Corby, 5]]
deck: {name: DECK, plants: [{number: 3, fuel: oil, burns: 2, powers: 1}]}
rules:
  - house-rule: {text: RULE}
  - no-start: {cities: [CITY], regions: [REGION]}
  - merged-regions: {regions: [REGION, South]}
variants:
  VARIANT: {about: VARIANT, connections: [[CITY, Corby, 1]], renamed: {CITY: {to: Ely}}}
accept: [{code: region-count, regions: [REGION], reason: RULE}]
"""


def guessed(text):
    """As a tooltip shows it. One that does not begin with a tag is Qt's to guess at."""
    return html.unescape(re.sub("<[^>]*>", "", text)) if "<" in text else text


def with_shortcut(text):
    return re.sub("&(.)", r"\1", text)


def cells(model, parent=QModelIndex()):  # noqa: B008
    for row in range(model.rowCount(parent)):
        column = 0
        while model.hasIndex(row, column, parent):
            yield model.index(row, column, parent)
            column += 1


def texts_of(widget):
    """Each as it is stored, and as the user sees it."""
    tips, titles = [widget.toolTip()], []
    if isinstance(widget, QLabel):
        plain = widget.textFormat() == Qt.TextFormat.PlainText
        text = widget.text() if plain else guessed(widget.text())
        yield widget.text(), with_shortcut(text) if widget.buddy() else text
    elif isinstance(widget, QAbstractButton):
        titles.append(widget.text())
    elif isinstance(widget, QGroupBox | QMenu):
        titles.append(widget.title())
    elif isinstance(widget, QTabBar):
        titles += map(widget.tabText, range(widget.count()))
        tips += map(widget.tabToolTip, range(widget.count()))
    elif isinstance(widget, QTextEdit):
        yield widget.toPlainText(), widget.toPlainText()
    elif isinstance(widget, QAbstractItemView) and widget.model():
        tips += (cell.data(Qt.ItemDataRole.ToolTipRole) or "" for cell in cells(widget.model()))
        if isinstance(widget, QTreeView):
            yield from ((str(cell.data()),) * 2 for cell in cells(widget.model()))
    for action in widget.findChildren(QAction, options=Qt.FindChildOption.FindDirectChildrenOnly):
        titles.append(action.text())
        # Menus show no tooltips, but a toolbar's buttons do.
        tips += [action.toolTip()] * any(
            isinstance(w, QAbstractButton) for w in action.associatedObjects()
        )
    yield from ((text, guessed(text)) for text in tips)
    yield from ((text, with_shortcut(text)) for text in titles)


class Sweep:
    def __init__(self, window):
        self.window, self.met, self.spoilt = window, set(), set()

    def __call__(self, within=None):
        settle()
        for widget in (within or self.window).findChildren(QWidget):
            for stored, seen in texts_of(widget):
                for kind in re.findall(rf"(?<![a-z ])({'|'.join(KINDS)})(?=<|&)", stored):
                    self.met.add(kind)
                    if f"<b>{kind}</b>&z" not in seen:
                        self.spoilt.add((type(widget).__name__, stored))

    def found(self, *kinds):
        assert self.spoilt == set()
        assert self.met == set(kinds)


def marked_map():
    return parse_map(re.sub("[A-Z]{4,}", lambda key: json.dumps(NAMES[key[0].lower()]), MAP))


def test_names_stay_text_in_every_widget(desks):
    desk = desks().show()
    desk.window.setUpdatesEnabled(False)
    window, sweep = desk.window, Sweep(desk.window)
    window.add_map(marked_map())
    desk.activate()
    desk.wait()
    city, region = desk.board.cities[0].name, desk.board.regions[0].name
    desk.document.edit(f"Move {city}", lambda board: replace(board, notes=city))
    for part in (Part.link(city, "Brill"), Part.region(region), Part.city(city)):
        desk.document.select([part])
        sweep(window.sidebar)
    for panel in PANELS:
        window.sidebar.show_panel(panel.key)
        page = window.sidebar.page(panel.key)
        bar = page.findChild(QTabBar)
        for tab in range(bar.count() if bar else 1):
            if bar:
                bar.setCurrentIndex(tab)
            for fold in page.findChildren(Fold):
                fold.set_open(True)
            settle()
    problems = desk.named("Problems", window.sidebar.page("problems"))
    for row in range(problems.count()):
        problems.setCurrentRow(row)
        sweep(problems.parentWidget())
    for key in ("tool-paint", "print", "play", "palette"):
        window.registry[key].trigger()
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    desk.right_click(city)
    tables = [w for w in QApplication.topLevelWidgets() if isinstance(w, TableWindow)]
    for top in (window, *tables):
        sweep(top)
    for other in (*tables, *window.findChildren(QWidget)):
        if other.isWindow():
            other.close()
    sweep.found(*KINDS)


def test_names_stay_text_in_the_wizard(qtbot, tmp_path):
    towns = [
        (f"<b>city</b>&z {'ABCDEFGHIJKLMNOP'[n] * 3}", 45 + n // 4, 22 + n % 4) for n in range(16)
    ]
    (places := tmp_path / "places.csv").write_text(
        "name,lat,lon\n" + "".join(f"{name},{lat},{lon}\n" for name, lat, lon in towns)
    )
    qtbot.addWidget(wizard := Wizard())
    sweep = Sweep(wizard)
    wizard.regions.setCurrentText("3")
    wizard.cities.setCurrentText("12 (4 a region)")
    wizard.place.source.setCurrentIndex(1)
    for name in ("<b>title</b>&z.csv", str(places)):
        wizard.place.places.setText(name)
        wizard.place.places.entered.emit(name)
        wizard.wait()
        sweep()
    wizard.towns.select(wizard.board.cities[0].name)
    wizard.towns.wish(PINNED)
    wizard.wait()
    sweep()
    sweep.found("title", "city")


def test_names_stay_text_in_the_print_dialog(qtbot, tmp_path):
    board = marked_map()
    # No font has this letter, so a warning quotes the title.
    qtbot.addWidget(dialog := PrintDialog(replace(board, name="<b>title</b>&z \U0010fffd")))
    sweep = Sweep(dialog)
    for box in (*dialog.choices.variants.values(), *dialog.choices.parts.values()):
        box.setChecked(True)
    dialog.save(tmp_path / "<b>city</b>&z.pdf")
    sweep()
    qtbot.addWidget(refusing := PrintDialog(replace(board, deck=NAMES["deck"])))
    refusing.refresh()
    sweep(refusing)
    sweep.found("title", "variant", "city", "deck")


def test_names_stay_text_in_message_boxes(qtbot):
    qtbot.addWidget(parent := QWidget())
    sweep = Sweep(parent)

    def read_and_close():
        box = QApplication.activeModalWidget()
        try:
            sweep(box)
        finally:
            box.reject()

    QTimer.singleShot(0, read_and_close)
    dialogs.tell(parent, NAMES["title"], NAMES["city"])
    QTimer.singleShot(0, read_and_close)
    dialogs.ask(parent, NAMES["region"], "", "Save", "Don't Save")
    for error in (MapkitError(NAMES["rule"]), ValueError(NAMES["deck"])):
        faults.report_exception(type(error), error, None)
        settle()
        read_and_close()
    sweep.found("title", "city", "region", "rule", "deck")
