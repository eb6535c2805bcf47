"""Works the panels as a person would: by the names that a screen reader gives, with real events."""

from PySide6.QtCore import QAbstractListModel, QEvent, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenu,
    QScrollArea,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from editor.document.worker import Worker
from editor.panel_parts.containers import Fold
from editor.panel_parts.page import tab_stops
from editor.panels import Sidebar
from editor.widgets import Notice

LEFT = Qt.MouseButton.LeftButton
CTRL = Qt.KeyboardModifier.ControlModifier
Key = Qt.Key


def settle():
    for _ in range(5):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Hands:
    def __init__(self, window, document):
        self.window, self.document = window, document
        self.scope = window

    @property
    def board(self):
        return self.document.board

    @property
    def sidebar(self):
        return self.window.findChild(Sidebar)

    def finish_work(self):
        if isValid(self.window):
            for worker in self.window.findChildren(Worker):
                worker.finish()

    def wait(self):
        """Until the checks, and whatever a page works out in the background, are shown."""
        settle()
        self.document.wait()
        self.finish_work()
        settle()

    def open(self, key):
        self.window.activateWindow()
        self.sidebar.show_panel(key)
        self.wait()
        self.scope = self.sidebar.page(key)
        return self.scope

    def enter_dialog(self):
        """Turn to the dialog that has just opened."""
        settle()
        windows = [w for w in self.window.findChildren(QWidget) if w.isWindow() and w.isVisible()]
        self.scope = windows[-1]
        self.scope.activateWindow()
        settle()
        return self.scope

    def all(self, name):
        widgets = self.scope.findChildren(QWidget)
        return [w for w in widgets if w.accessibleName() == name and w.isVisible()]

    def find(self, name):
        found = self.all(name)
        assert len(found) == 1, f"{len(found)} widgets are named {name}"
        parent = found[0]
        while (parent := parent.parentWidget()) is not None:
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(found[0])
        return found[0]

    def notices(self):
        return " ".join(n.text() for n in self.scope.findChildren(Notice) if n.isVisible())

    def click(self, name):
        widget = self.find(name)
        assert widget.isEnabled()
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        settle()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget(), key, modifier)
        settle()

    def keys(self, text):
        for letter in text:
            QTest.keyClick(QApplication.focusWidget(), letter)
        settle()

    def focus(self, name):
        widget = self.find(name)
        widget.window().activateWindow()
        widget.setFocus()
        settle()
        return widget

    def type(self, name, text, then=Key.Key_Return):
        self.focus(name)
        self.press(Key.Key_A, CTRL)
        self.press(Key.Key_Backspace)
        self.keys(text)
        if then is not None:
            self.press(then)

    def choose(self, name, title):
        box = self.find(name)
        assert box.findText(title) >= 0, title
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(title), 0))
        QTest.keyClick(box.view(), Key.Key_Return)
        settle()

    def menu(self, name, start):
        """Choose the entry of a button's menu that begins with `start`."""
        menu = self.find(name).menu()
        assert isinstance(menu, QMenu)
        menu.popup(QPoint(0, 0))
        menu.setActiveAction(next(a for a in menu.actions() if a.text().startswith(start)))
        QTest.keyClick(menu, Key.Key_Return)
        settle()

    def tab(self, title):
        for bar in self.scope.findChildren(QTabBar):
            titles = [bar.tabText(n) for n in range(bar.count())]
            if bar.isVisible() and title in titles:
                QTest.mouseClick(bar, LEFT, pos=bar.tabRect(titles.index(title)).center())
                return settle()
        raise AssertionError(f"No tab is titled {title}")

    def rows(self, name):
        model = self.find(name).model()
        columns = range(1 if isinstance(model, QAbstractListModel) else model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    def click_cell(self, name, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
        view = self.focus(name)
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())
        settle()

    def click_row(self, name, start):
        """Click the first row whose text holds `start`."""
        self.click_cell(name, next(n for n, r in enumerate(self.rows(name)) if start in r[0]))

    def type_cell(self, name, row, column, text):
        self.click_cell(name, row, column)
        self.keys(text)
        self.press(Key.Key_Return)

    def paste(self, name, row, column, text):
        self.click_cell(name, row, column)
        QApplication.clipboard().setText(text)
        self.press(Key.Key_V, CTRL)

    def unfold(self, title):
        self.click(f"{title} section")

    def unfold_all(self):
        """Each once: rules close each other."""
        opened = set()
        while folds := [
            f for f in self.scope.findChildren(Fold) if f.isVisible() and f not in opened
        ]:
            opened.add(folds[0])
            folds[0].set_open(True)
        settle()

    def will_choose(self, path):
        """Answer the next file dialog, which blocks until it is answered."""

        def answer():
            if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
                timer.stop()
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()

        timer = QTimer(self.window)
        timer.timeout.connect(answer)
        timer.start(5)

    def undo(self):
        self.document.undo_stack.undo()
        settle()

    def without_checks(self):
        """For tests of many edits: nothing is checked, laid out or painted after each."""
        self.window.setUpdatesEnabled(False)
        for worker in self.document.findChildren(Worker):
            worker.drop()
            worker.request = lambda job, deliver: None

    def unnamed(self):
        """What the Tab key reaches, and a screen reader could not name."""
        return [stop for stop in tab_stops(self.scope) if not stop.accessibleName()]

    def overflow(self):
        """By how many pixels a form is wider than the panel."""
        settle()
        areas = (area for area in self.scope.findChildren(QScrollArea) if area.isVisible())
        return max((area.horizontalScrollBar().maximum() for area in areas), default=0)
