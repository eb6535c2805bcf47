"""Tells the user of an exception that nothing caught, and lets the editor carry on."""

import contextlib
import re
import sys
import traceback
from functools import partial
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from editor.dialogs import plain_box
from mapkit.errors import MapkitError
from mapkit.version import __version__

_APOLOGY = (
    "Mapkit met a fault of its own. Your work is still open, and you can save it.\n\n"
    "If you report the fault, please include the details."
)
_PAINTERS = frozenset(("paintEvent", "paint", "drawBackground", "drawForeground"))
# PySide puts this before the message, once for each item of a scene that it goes on to paint.
_REPEATED = re.compile(r"(Error calling Python override of \S+ )\1+")

# The lines that have failed while painting.
_told: set[tuple[str, int | None]] = set()
# Keeps a box alive that has no parent.
_boxes: list[QMessageBox] = []


def report_exception(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """For `sys.excepthook`. It may be called while Qt paints, so the box comes afterwards."""
    frames = traceback.extract_tb(trace)
    details = _REPEATED.sub(r"\1", "".join(traceback.format_exception(kind, error, trace)))
    # Python keeps the last traceback. A painter in it would outlive its surface, and crash.
    traceback.clear_frames(trace)
    if any(frame.name in _PAINTERS for frame in frames):
        # It comes again with every frame, and a box each time would leave no way to save.
        if (line := (frames[-1].filename, frames[-1].lineno)) in _told:
            return
        _told.add(line)
    if isinstance(error, MapkitError):
        QTimer.singleShot(0, partial(_show, str(error), ""))
        return
    # There is none under pythonw, and a terminal may have closed since the start.
    if sys.stderr is not None:
        with contextlib.suppress(OSError, ValueError):
            sys.stderr.write(details)
    QTimer.singleShot(0, partial(_show, _APOLOGY, f"Mapkit {__version__}\n{details}"))


def _show(text: str, details: str) -> None:
    if any(w.objectName() == "fault" and w.isVisible() for w in QApplication.topLevelWidgets()):
        return
    box = plain_box(QApplication.activeWindow(), text)
    box.setObjectName("fault")
    box.setDetailedText(details)
    _boxes[:] = [box]
    box.show()
