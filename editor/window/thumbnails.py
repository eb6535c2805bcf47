"""Small pictures of map files, drawn in the background and kept for the next run."""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, Qt, Signal
from PySide6.QtGui import QImage, QImageWriter

from editor import preferences
from editor.board import BoardScene
from editor.board.export import board_image
from editor.board.ground import prepared_plan
from editor.board.plan import Plan
from editor.document.worker import Worker
from mapkit.errors import FileError
from mapkit.formats.files import read_bytes, write_bytes
from mapkit.formats.mapfile import load_map
from mapkit.version import __version__

# Sharp on a screen at 200%.
_SIDE = 360
_BREATH_MS = 30
# In bytes. To draw a map of many hundred cities would hold up the page.
_LARGEST_FILE = 80_000


class Thumbnails(QObject):
    # With the file's path, the map's title and the picture.
    drawn = Signal(object, str, QImage)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self, _BREATH_MS)
        self._waiting: list[Path] = []

    def ask_for(self, paths: Iterable[Path]) -> None:
        """Those that are kept come at once, and the others after `resume`."""
        for path in paths:
            state, kept = _state_of(path), QImage(str(_kept_at(path)))
            if state and kept.text("State") == state:
                self.drawn.emit(path, kept.text("Title"), kept)
            elif state and path not in self._waiting:
                self._waiting.append(path)

    def pause(self) -> None:
        self.worker.drop()

    def resume(self) -> None:
        if self._waiting:
            self.worker.request(partial(_plan_of, self._waiting[0]), self._draw)

    def _draw(self, plan: Plan | None) -> None:
        path = self._waiting.pop(0)
        if plan is not None:
            scene = BoardScene()
            scene.set_plan(plan)
            width = 2 * _SIDE * min(scene.bounds.width() / scene.bounds.height(), 1)
            smooth = Qt.TransformationMode.SmoothTransformation
            image = board_image(scene, round(width)).scaledToWidth(round(width / 2), smooth)
            image.setText("Title", plan.board.name)
            image.setText("State", _state_of(path))
            _keep(image, _kept_at(path))
            self.drawn.emit(path, plan.board.name, image)
        self.resume()


def _plan_of(path: Path) -> Plan | None:
    try:
        return prepared_plan(load_map(path))
    except FileError:
        return None


def _state_of(path: Path) -> str:
    """Changes with the file. Empty for a file that gets no picture."""
    try:
        data = read_bytes(path)
    except FileError:
        return ""
    return "" if len(data) > _LARGEST_FILE else f"{__version__} {hashlib.sha256(data).hexdigest()}"


def _keep(image: QImage, file: Path) -> None:
    """Not by `QImage.save`, which on a full disk leaves a broken file and prints a complaint."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    with contextlib.suppress(FileError):
        preferences.make_folder(file.parent)
        write_bytes(file, bytes(buffer.data().data()))


def _kept_at(path: Path) -> Path:
    name = hashlib.sha256(os.fsencode(path)).hexdigest()[:20]
    return preferences.folder() / "pictures" / f"{name}.png"
