"""Copies of unsaved work, which outlive a crash.

A copy is an ordinary map file, with a note beside it on where it belongs. A lock tells the copy of
a running editor from one that was left behind.
"""

import contextlib
import json
import os
import secrets
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from editor import preferences
from editor.document.document import Document
from editor.document.storage import Storage
from editor.document.worker import Worker
from mapkit.errors import FileError
from mapkit.formats.files import read_text, write_bytes
from mapkit.formats.guard import OUTDATED
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.model import Map
from mapkit.model.source import Source

_DELAY_MS = 1000


class Copy:
    def __init__(self, file: Path) -> None:
        self.file, self._note = file, file.with_suffix(".json")
        self._lock = QLockFile(str(file.with_suffix(".lock")))
        # Stale only when its process has gone, however old it is.
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        """False if a running editor has it. Where no lock can be made, the work comes first."""
        lock = self._lock
        if lock.isLocked() or lock.tryLock(0):
            return True
        # Qt keeps a lock that a power cut left empty, one with another host name, and any on a
        # full disk. The system refuses this removal for as long as the lock's holder runs.
        if lock.removeStaleLockFile():
            lock.tryLock(0)
        held = lock.error() == QLockFile.LockError.LockFailedError
        return not held or not os.access(self.file.parent, os.W_OK)

    def release(self) -> None:
        self._lock.unlock()

    @property
    def title(self) -> str:
        return self.path.name if self.path else self._noted("name") or "an untitled map"

    @property
    def path(self) -> Path | None:
        """The file that the work was meant for."""
        return Path(name) if (name := self._noted("path")) else None

    @property
    def written(self) -> datetime:
        return datetime.fromtimestamp(self.file.stat().st_mtime)

    @property
    def basis(self) -> str:
        """The fingerprint of the version of that file which the work builds on."""
        return self._noted("basis") or OUTDATED

    def read(self) -> Map:
        """Raises `FileError`."""
        try:
            text, file = read_text(self.file).text, self._noted("source")
            source = Source(file, text, self._noted("encoding") or "utf-8")
            return replace(parse_map(text, file), source=source)
        except FileError as error:
            raise FileError(error.cause, str(self.file), error.line, error.column) from None

    def write(self, text: str, note: dict[str, str]) -> None:
        preferences.make_folder(self.file.parent)
        self.claim()
        if any(self._noted(key) != value for key, value in note.items()):
            write_bytes(self._note, json.dumps(note).encode())
        write_bytes(self.file, text.encode())

    def discard(self) -> None:
        for file in (self.file, self._note):
            with contextlib.suppress(OSError):
                file.unlink()
        self.release()

    def _noted(self, key: str) -> str:
        try:
            return str(json.loads(self._note.read_bytes())[key])
        except (OSError, ValueError, LookupError, TypeError):
            return ""


def abandoned_copies() -> list[Copy]:
    """Those of editors that no longer run. They are claimed, so that no other offers them too."""
    return [copy for copy in map(Copy, sorted(_folder().glob("*.yaml"))) if copy.claim()]


class Autosave(QObject):
    """Keeps a copy for as long as a document has unsaved changes."""

    def __init__(self, document: Document, storage: Storage, copy: Copy | None = None) -> None:
        super().__init__(document)
        self._document, self._storage = document, storage
        self.copy = copy or Copy(_folder() / f"{secrets.token_hex(8)}.yaml")
        self._worker = Worker(self)
        self._stale = self._warned = self._closed = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._begin)
        document.undo_stack.indexChanged.connect(self._follow)
        document.undo_stack.cleanChanged.connect(self._follow)

    def flush(self) -> None:
        """Bring the copy up to date now."""
        self._worker.finish()
        self._begin()
        self._worker.finish()

    def close(self) -> None:
        self._closed = True
        self._forget()

    def _follow(self) -> None:
        if self._closed:
            return
        if self._document.undo_stack.isClean():
            self._forget()
            return
        self._stale = True
        # Neither is started again, or steady work would put the copy off for ever.
        if not self._timer.isActive() and not self._worker.busy:
            self._timer.start()

    def _forget(self) -> None:
        self._stale = False
        self._timer.stop()
        self._worker.drop()
        self.copy.discard()

    def _begin(self) -> None:
        if self._stale:
            self._stale = False
            self._worker.request(partial(_text_of, self._document.board), self._write)

    def _write(self, text: str | FileError) -> None:
        document = self._document
        board, source = document.board, document.board.source
        note = {
            "name": board.name,
            "path": str(document.path or ""),
            "basis": self._storage.basis,
            # The picture's path starts from here, and the next run may start in another folder.
            "source": board.file and str(Path(board.file).absolute()),
            "encoding": source.encoding if source and not source.imported else "",
        }
        try:
            if isinstance(text, FileError):
                raise text
            self.copy.write(text, note)
        except FileError as error:
            if not self._warned:
                document.refused.emit(f"No recovery copy can be kept, so save often. {error}")
            self._warned = True
        else:
            self._warned = False
        if self._stale:
            self._timer.start()


def _text_of(board: Map) -> str | FileError:
    try:
        return map_text(board)
    except FileError as error:
        return error


def _folder() -> Path:
    return preferences.folder() / "recovery"
