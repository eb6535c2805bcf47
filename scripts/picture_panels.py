"""Makes docs/images/panels.png: the rules, fuel and deck panels side by side."""

import os
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.document import Document
from editor.document.worker import Worker
from editor.panel_parts.containers import Fold
from editor.panels import Sidebar
from editor.theme import apply_theme
from mapkit.formats.mapfile import load_map

ROOT = Path(__file__).resolve().parents[1]
SHOWN = (("japan", "rules"), ("korea", "fuel"), ("france", "deck"))
WIDTH, HEIGHT, GAP = 476, 640, 10


def panel(board: str, key: str) -> QImage:
    sidebar, document = Sidebar(), Document(load_map(board))
    sidebar.set_document(document)
    sidebar.resize(WIDTH, HEIGHT)
    sidebar.show()
    document.wait()
    sidebar.show_panel(key)
    if key == "rules":
        sidebar.findChildren(Fold)[-1].set_open(True)
    QTest.qWait(100)
    for worker in sidebar.findChildren(Worker):
        worker.finish()
    QTest.qWait(100)
    return sidebar.grab().toImage()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication([])
    apply_theme("light")
    picture = QImage(len(SHOWN) * (WIDTH + GAP) - GAP, HEIGHT, QImage.Format.Format_RGB32)
    picture.fill(QColor("white"))
    with QPainter(picture) as painter:
        for place, (board, key) in enumerate(SHOWN):
            painter.drawImage(place * (WIDTH + GAP), 0, panel(board, key))
    picture.save(str(ROOT / "docs" / "images" / "panels.png"))


if __name__ == "__main__":
    main()
