"""What actions work on. It knows no menu, no toolbar and no welcome page."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QTabWidget, QWidget

from editor import dialogs, preferences
from editor.canvas import Canvas
from editor.canvas.snap import Snapping
from editor.document import Document
from editor.document.recovery import Copy
from editor.panels import Sidebar
from editor.widgets import literal, tip
from editor.window.tab import MapTab
from mapkit.formats.files import is_same_file
from mapkit.model import Map


class Workspace(QMainWindow):
    """A tab for each open map, and the panels beside them."""

    # Another tab is in front, or something about a map has changed.
    changed = Signal()
    # With a `MapTab`, before it comes to the front.
    map_added = Signal(object)
    # The last tab has closed.
    emptied = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.snapping = Snapping()
        self.theme = preferences.theme()
        # None on the welcome page.
        self.front: MapTab | None = None
        # The user asked for these as maps, whether or not they opened.
        self.opened_files: set[Path] = set()
        self._painted = False
        self._welcome: QWidget | None = None
        self.tabs = QTabWidget(documentMode=True, tabsClosable=True, movable=True)
        self.tabs.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.tabs.tabBar().setAccessibleName("Open maps")
        self.sidebar = Sidebar()
        self.splitter = QSplitter(self, childrenCollapsible=False)
        self.splitter.addWidget(self.tabs)
        self.splitter.addWidget(self.sidebar)
        self.splitter.setStretchFactor(0, 1)
        self.tabs.currentChanged.connect(self._change_front)
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self.sidebar.escaped.connect(self.focus_board)
        self._refresh()

    @property
    def map_tabs(self) -> list[MapTab]:
        pages = map(self.tabs.widget, range(self.tabs.count()))
        return [page for page in pages if isinstance(page, MapTab)]

    @property
    def document(self) -> Document | None:
        """The map in front. None on the welcome page."""
        return self.front.document if self.front else None

    @property
    def tab(self) -> MapTab:
        """For actions that need a map."""
        if self.front is None:
            raise LookupError("No map is open.")
        return self.front

    @property
    def canvas(self) -> Canvas:
        return self.tab.canvas

    def tab_of(self, path: Path) -> MapTab | None:
        """By whichever spelling or link the file was opened."""
        for tab in self.map_tabs:
            if (own := tab.document.path) is not None and (own == path or is_same_file(own, path)):
                return tab
        return None

    def add_map(
        self, board: Map, path: Path | None = None, unsaved: bool = False, copy: Copy | None = None
    ) -> MapTab:
        """In a new tab, which takes the welcome page's place."""
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            tab = MapTab(board, path, self.snapping, copy)
        finally:
            QApplication.restoreOverrideCursor()
        if unsaved:
            tab.document.undo_stack.resetClean()
        tab.changed.connect(self._refresh)
        self.map_added.emit(tab)
        self.tabs.setCurrentIndex(self.tabs.addTab(tab, ""))
        if self._welcome is not None:
            self.close_tab(self.tabs.indexOf(self._welcome))
        self._refresh()
        return tab

    def show_welcome(self, make_page: Callable[[], QWidget]) -> None:
        """The page is made only if it is not open already."""
        if self._welcome is None:
            self._welcome = make_page()
            self.tabs.insertTab(0, self._welcome, "Welcome")
        self.tabs.setCurrentWidget(self._welcome)
        self._refresh()

    def close_tab(self, index: int) -> None:
        self.settle()
        page = self.tabs.widget(index)
        if isinstance(page, MapTab):
            if not self._may_close(page):
                return
            self._retire(page)
        elif page is None or self.tabs.count() == 1:
            return
        else:
            self._welcome = None
        self.tabs.removeTab(self.tabs.indexOf(page))
        page.deleteLater()
        if not self.tabs.count():
            self.emptied.emit()
        self._refresh()

    def settle(self) -> None:
        """Cancel any gesture and take what is half typed, so that the map is as it looks."""
        if self.front is not None:
            self.front.canvas.settle()
            self.sidebar.finish_typing()

    def focus_board(self) -> None:
        if (page := self.tabs.currentWidget()) is not None:
            page.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._show_panels)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settle()
        if not all(map(self._may_close, self.map_tabs)):
            event.ignore()
            return
        for tab in self.map_tabs:
            self._retire(tab)

    def changeEvent(self, event: QEvent) -> None:
        # Network drives often send no word of a change.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            for tab in self.map_tabs:
                tab.storage.look_soon()
        super().changeEvent(event)

    def _may_close(self, tab: MapTab) -> bool:
        if tab.storage.modified:
            self.tabs.setCurrentWidget(tab)
        return tab.may_close()

    def _retire(self, tab: MapTab) -> None:
        self.sidebar.forget(tab.document)
        tab.retire()
        if tab is self.front:
            self.front = None
            self.changed.emit()

    def _change_front(self) -> None:
        self.settle()
        if self.front is not None:
            self.front.document.stop_picking()
        page = self.tabs.currentWidget()
        self.front = page if isinstance(page, MapTab) else None
        # When the window opens, the board is painted before the panels are built.
        if self.isVisible():
            self._show_panels()
        self._refresh()
        if not self.tabs.tabBar().hasFocus():
            self.focus_board()

    def _show_panels(self) -> None:
        self.sidebar.set_document(self.document)

    def _refresh(self) -> None:
        for tab in self.map_tabs:
            index, path = self.tabs.indexOf(tab), tab.document.path
            self.tabs.setTabText(index, literal(tab.title) + " •" * tab.storage.modified)
            self.tabs.setTabToolTip(index, tip(str(path or "Not saved yet")))
        self.tabs.setTabsClosable(bool(self.map_tabs))
        front = self.front
        title = dialogs.window_title(front.title) if front else ""
        self.setWindowTitle(f"{title}[*] – Mapkit" if front else "Mapkit[*]")
        self.setWindowModified(front is not None and front.storage.modified)
        self.sidebar.setVisible(front is not None)
        self.changed.emit()
