"""What the tools build their part of the toolbar from."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from editor.canvas.bulk_edits import balance, connect
from editor.canvas.region_chooser import RegionChooser
from editor.canvas.surface import Surface
from editor.document import Document


def tool_button(title: str, run: Callable[[], object], name: str = "") -> QToolButton:
    button = QToolButton()
    button.setText(title)
    button.setAccessibleName(name or title)
    button.clicked.connect(lambda: run())
    return button


def fill_row(box: QWidget, *widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout(box)
    row.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        row.addWidget(widget)
    return row


def drawing_options(surface: Surface) -> QWidget:
    return _regions_and(surface, "Connect Neighbours", connect)


def painting_options(surface: Surface) -> QWidget:
    return _regions_and(surface, "Balance Regions", balance)


def _regions_and(surface: Surface, title: str, bulk_edit: Callable[[Document], None]) -> QWidget:
    def run() -> None:
        surface.settle()
        bulk_edit(surface.document)

    box = QWidget()
    fill_row(box, RegionChooser(surface.document), tool_button(title, run))
    return box
