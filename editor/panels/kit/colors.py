"""Asks for a region's colour."""

from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from editor.dialogs import window_title
from editor.panels.kit.page import Page
from mapkit.model import edits
from mapkit.model.geometry.colors import region_colors


def choose_color(page: Page, region: str) -> None:
    colors = region_colors(page.board)
    dialog = QColorDialog(QColor(colors[region]), page)
    dialog.setWindowTitle(f"Colour of {window_title(region)}")

    def recolor(color: QColor) -> None:
        page.edit(
            f"Colour {region}", partial(edits.recolor_region, name=region, color=color.name())
        )

    dialog.colorSelected.connect(recolor)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
