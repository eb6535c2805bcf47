"""Starts the application, for the editor and for the play table alike."""

import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from editor import preferences
from editor.faults import report_exception
from editor.icons import application_icon
from editor.theme import apply_theme, restyle
from mapkit.version import __version__


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["mapkit"])
    app.setApplicationName("Mapkit")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(application_icon())
    apply_theme(preferences.theme())
    # Afterwards, since Qt announces the system's change before it has changed the palette.
    app.styleHints().colorSchemeChanged.connect(lambda: QTimer.singleShot(0, restyle))
    # The window's thread waits this long for a background job at each call from Qt to Python.
    sys.setswitchinterval(0.0005)
    sys.excepthook = report_exception
    return app


def run(window: QWidget) -> int:
    """Show a window, and return when the last one has closed."""
    # Python would see Ctrl+C in the terminal only inside some later event, as a fault of it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    status = QApplication.exec()
    if (trouble := preferences.trouble()) and sys.stderr is not None:
        print(trouble, file=sys.stderr)
    return status
