"""The main window: the workspace, with its menus and bars round it."""

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.window.actions import Registry
from editor.window.layout import restore_layout, save_layout
from editor.window.menus import add_menus
from editor.window.menus.context import context_menu
from editor.window.notices import OtherFilesBanner, add_notices
from editor.window.opening import open_paths
from editor.window.recovering import RecoveryBanner
from editor.window.status import StatusBar
from editor.window.tab import MapTab
from editor.window.toolbar import Toolbar
from editor.window.workspace import Workspace


class MainWindow(Workspace):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._recovery = RecoveryBanner(self)
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._recovery)
        column.addWidget(OtherFilesBanner(self))
        column.addWidget(self.splitter, 1)
        self.setCentralWidget(centre)
        self.registry = Registry(self)
        add_menus(self.registry)
        self.toolbar, self.status = Toolbar(self.registry), StatusBar()
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.changed.connect(self._refresh_bars)
        self.map_added.connect(self._listen_to)
        self.emptied.connect(self.registry["welcome"].trigger)
        restore_layout(self)
        self._refresh_bars()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.tabs.count():
            self.registry["welcome"].trigger()
        if not event.spontaneous():
            self.focus_board()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if event.isAccepted():
            save_layout(self)
            self._recovery.release()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Afterwards, or the file manager would hang for as long as a dialog is open.
        QTimer.singleShot(0, self, lambda: open_paths(self, paths))

    def _listen_to(self, tab: MapTab) -> None:
        add_notices(self, tab)
        tab.canvas.hint_changed.connect(self._show_status)
        tab.canvas.menu_wanted.connect(self._show_menu)

    def _refresh_bars(self) -> None:
        self.toolbar.show_options_of(self.front.canvas.tool if self.front else None)
        self.registry.refresh()
        self._show_status()

    def _show_status(self) -> None:
        self.status.show_canvas(self.front.canvas if self.front else None)

    def _show_menu(self, place: QPoint, at: QPointF) -> None:
        context_menu(self, self.registry, (at.x(), at.y())).popup(place)
