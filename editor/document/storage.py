"""A document's file: saving it, and noticing when another program changes it."""

import os
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from editor.document.document import Document
from mapkit.errors import FileError
from mapkit.formats.files import NO_FILE, fingerprint, is_same_file
from mapkit.formats.guard import OUTDATED, Output, fingerprint_as_read
from mapkit.formats.mapfile import load_map, map_bytes
from mapkit.formats.text_encoding import assuming, is_unicode
from mapkit.model import Map
from mapkit.model.source import Source

# A program that saves may touch the file several times.
_GATHER_MS = 500


class Storage(QObject):
    # The file's name, whether the map is saved, or `trouble` has changed.
    changed = Signal()

    def __init__(self, document: Document, basis: str | None = None) -> None:
        """Recovered work brings its `basis` with it."""
        super().__init__(document)
        self._document = document
        # What has happened to the file behind the document's back, or "".
        self.trouble = ""
        self.can_reload = False
        # A map that counts as unsaved only because its file has gone or broken.
        self._unedited: Map | None = None
        # Fingerprints of the file: the version that the map here builds on, the last that was
        # noticed, and one that the user has chosen to save over.
        self._basis = basis or (_as_read(document.board) if document.path else NO_FILE)
        self._seen = self._overruled = self._basis
        # The texts that reloads have replaced since the last save.
        self._superseded: list[Source | None] = []
        self._watcher = QFileSystemWatcher(self)
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self.look)
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self.look_soon)
        document.undo_stack.cleanChanged.connect(self.changed)
        self._watch()
        if document.path is not None:
            self.look_soon()

    @property
    def modified(self) -> bool:
        return not self._document.undo_stack.isClean()

    @property
    def basis(self) -> str:
        """The fingerprint of the file that the map builds on. Undoing a reload leaves that file."""
        undone = any(source is self._document.board.source for source in self._superseded)
        return OUTDATED if undone else self._basis

    def would_overwrite(self) -> bool:
        """Whether the file holds changes from elsewhere that the user has not overruled."""
        return self._now() not in (NO_FILE, self.basis, self._overruled)

    def save(self, path: Path) -> Path | None:
        """Gives the file that keeps another program's changes, if this has replaced any.

        Raises `FileError`, and then the old file is whole and the document as it was.
        """
        document = self._document
        own = document.path is not None and is_same_file(path, document.path)
        output = Output(path, self.basis if own else None)
        kept = output.overwrite(map_bytes(document.board, path, relative=True))
        document.path = path.absolute()
        self._superseded.clear()
        self._build_on(output.held)
        self._watch()
        return kept

    def look_soon(self) -> None:
        if not self._gather.isActive():
            self._gather.start()

    def look(self) -> None:
        """Reload a document that has no edits, if its file has changed. Else set `trouble`."""
        self._watch()
        path, now = self._document.path, self._now()
        if path is None or now == self._seen:
            return
        self._seen = now
        if now == NO_FILE:
            self._diverge(f"{path.name} is no longer on the disk. Save the map to keep it.")
        elif not self.modified or self._document.board is self._unedited:
            self.reload()
        elif now == self.basis:
            self._report("")
        else:
            text = f"Another program has changed {path.name}, and you have edited the map here."
            self._diverge(text, can_reload=True)

    def reload(self) -> None:
        """One undo step, so that the edits which it replaces are not lost."""
        document = self._document
        if document.path is None:
            return
        self._seen = self._now()
        source = document.board.source
        # An encoding that the user has chosen is not guessed again.
        legacy = source.encoding if source and not is_unicode(source.encoding) else None
        try:
            with assuming(legacy):
                board = load_map(document.path)
        except FileError as error:
            self._diverge(f"The file has changed, and cannot be read now. {error}")
            return
        self._superseded.append(source)
        document.take("Reload", board)
        document.said.emit(f"Reloaded {document.path.name}, which changed on the disk.")
        self._build_on(_as_read(board))

    def keep_mine(self) -> None:
        self._overruled = self._seen
        self._report("")

    def close(self) -> None:
        self._gather.stop()
        self._watcher.blockSignals(True)

    def _build_on(self, version: str) -> None:
        self._basis = self._seen = self._overruled = version
        self._document.undo_stack.setClean()
        self._report("")

    def _diverge(self, trouble: str, can_reload: bool = False) -> None:
        if not self.modified:
            self._unedited = self._document.board
        self._document.undo_stack.resetClean()
        self._report(trouble, can_reload)

    def _report(self, trouble: str, can_reload: bool = False) -> None:
        if not trouble:
            self._unedited = None
        self.trouble, self.can_reload = trouble, can_reload
        self.changed.emit()

    def _now(self) -> str:
        return NO_FILE if self._document.path is None else fingerprint(self._document.path)

    def _watch(self) -> None:
        """The folder too: a file that is replaced, and not rewritten, drops out of the watch."""
        path = self._document.path
        wanted = {str(p) for p in (path, path.parent) if os.access(p, os.F_OK)} if path else set()
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for name in watched - wanted:
            self._watcher.removePath(name)
        for name in wanted - watched:
            self._watcher.addPath(name)


def _as_read(board: Map) -> str:
    return OUTDATED if board.source is None else fingerprint_as_read(board.source)
