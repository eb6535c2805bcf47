"""Banners on how files were read: in which encoding, and without which picture."""

import logging
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout

from editor import preferences
from editor.canvas.tracing import allow_picture, pass_on_permission, remove_picture
from editor.document import Document
from editor.window.banner import Banner
from editor.window.opening import not_unicode, reopen
from editor.window.tab import MapTab
from editor.window.workspace import Workspace
from mapkit.formats.decoding import NOTES, encoding_title


def add_notices(window: Workspace, tab: MapTab) -> None:
    column = tab.layout()
    assert isinstance(column, QVBoxLayout)
    column.insertWidget(0, _PermissionBanner(tab))
    column.insertWidget(0, _EncodingBanner(window, tab))


class _PermissionBanner(Banner):
    def __init__(self, tab: MapTab) -> None:
        super().__init__("Permission for the picture")
        self._document = tab.document
        tab.changed.connect(self._refresh)
        tab.storage.changed.connect(self._pass_on)
        self.setParent(tab)
        self._refresh()

    def _pass_on(self) -> None:
        pass_on_permission(self._document)

    def _refresh(self) -> None:
        document = self._document
        path, background = document.scene.withheld_picture, document.board.background
        if path is None or background is None:
            self.say("")
            return
        use = " As artwork, it would be in prints and exports too." if background.artwork else ""
        self.say(
            f"The map asks for a picture outside its folder: {path}.{use}",
            {"Allow": lambda: allow_picture(document), "Remove": lambda: remove_picture(document)},
        )


class _EncodingBanner(Banner):
    def __init__(self, window: Workspace, tab: MapTab) -> None:
        super().__init__("The encoding", "info")
        self._window, self._document, self._accepted = window, tab.document, ""
        tab.changed.connect(self._refresh)
        self.setParent(tab)
        self._refresh()

    def _accept(self) -> None:
        self._accepted = self.text
        self._refresh()

    def _refresh(self) -> None:
        text = _how_read(self._document)
        self.say(
            "" if text == self._accepted else text,
            {"Reopen As…": lambda: reopen(self._window), "Names Look Right": self._accept},
        )


class OtherFilesBanner(Banner):
    """For a file that gets no tab of its own, such as a deck or a list of places."""

    # Files are read on other threads too.
    _guessed = Signal(str, str)

    def __init__(self, window: Workspace) -> None:
        super().__init__("The encoding of another file", "info")
        self._window = window
        self._guessed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        listener = _Listener(self)
        NOTES.addHandler(listener)
        self.destroyed.connect(lambda: NOTES.removeHandler(listener))

    def _tell(self, file: str, encoding: str) -> None:
        path = Path(file).absolute()
        # The welcome page reads the recent files for their thumbnails.
        if path not in (*self._window.opened_files, *preferences.recent_files()):
            advice = "If names look wrong, save it as UTF-8 and load it again."
            self.say(f"{_sentence(file, encoding)} {advice}", {"OK": lambda: self.say("")})


class _Listener(logging.Handler):
    def __init__(self, banner: OtherFilesBanner) -> None:
        super().__init__()
        self._banner = banner

    def emit(self, record: logging.LogRecord) -> None:
        self._banner._guessed.emit(vars(record)["file"], vars(record)["encoding"])


def _how_read(document: Document) -> str:
    guessed = not_unicode(document)
    return " ".join(dict.fromkeys(_sentence(part.file, part.encoding) for part in guessed))


def _sentence(file: str, encoding: str) -> str:
    return f"{Path(file).name} is not Unicode, and was read as {encoding_title(encoding)}."
