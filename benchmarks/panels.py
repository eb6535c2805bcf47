"""How long each panel holds up the window: when it opens, and after an edit.

The figures are CPU time on the window's own thread, painting included. Work in the background
does not count. Run: python benchmarks/panels.py
"""

import os
from collections.abc import Callable
from functools import partial

from checks import lattice
from PySide6.QtWidgets import QApplication
from timing import timed

from editor.board import Part
from editor.document import Document
from editor.document.worker import Worker
from editor.panels import PANELS, Sidebar
from mapkit.formats.mapfile import load_map
from mapkit.model import Map, edits


def milliseconds(sidebar: Sidebar, work: Callable[[], object]) -> float:
    return timed(work, lambda: [worker.finish() for worker in sidebar.findChildren(Worker)])


def measure(board: Map) -> None:
    sidebar, document = Sidebar(), Document(board)
    link = next(iter(board.links.values()))
    document.select([Part.city(link.a)])
    document.wait()
    sidebar.set_document(document)
    sidebar.resize(480, 660)
    sidebar.show()
    print(f"{len(board.cities):,} cities, {len(board.links):,} links")
    for cost, panel in enumerate(PANELS, start=30):
        opening = milliseconds(sidebar, partial(sidebar.show_panel, panel.key))
        document.edit("Reprice", partial(edits.connect, a=link.a, b=link.b, cost=cost))
        document.wait()
        edit = milliseconds(sidebar, lambda: None)
        print(f"  {panel.title:10} opens in {opening:5.0f} ms, follows an edit in {edit:4.0f} ms")
    sidebar.forget(document)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    for each in (load_map("germany"), lattice(50, 40)):
        measure(each)
