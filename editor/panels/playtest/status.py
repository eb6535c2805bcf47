"""The lab's state in a line, and the strip that stays in sight beneath the other panels."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from editor.panels.playtest.cards import Link, answer_icon
from editor.panels.playtest.heat import Legend
from editor.panels.playtest.lab import Lab
from editor.panels.rail import rule
from editor.widgets import heading, label, row, severity_icon, stack

_DOING = {
    "first look": "Taking a first look…",
    "practice": "The bots are learning the map…",
    "games": "Playing: {games:,} games so far…",
    "causes": "Looking for causes…",
    "comparison": "Comparing with the pinned version…",
}
_LINES = 3


def status(lab: Lab) -> str:
    snapshot, progress = lab.snapshot, lab.progress
    if lab.trouble:
        return "Out of date: these games are of an earlier map." if lab.is_stale else ""
    if lab.is_stale:
        return f"Out of date. {'Playing again…' if lab.is_on else 'Switch on to play again.'}"
    if lab.running:
        if progress is None or snapshot is None:
            return "Starting…"
        return _DOING[progress.doing].format(games=progress.games)
    if snapshot is None:
        return ""
    if not snapshot.complete:
        return f"Stopped early, after {snapshot.games:,} games."
    return f"Up to date, from {snapshot.games:,} games."


class Strip(QWidget):
    """The scorecard's first line and the legend. It takes no room while the lab is off."""

    shown_or_hidden = Signal()

    def __init__(self, lab: Lab, open_panel: Callable[[], object]) -> None:
        super().__init__()
        self._lab = lab
        self._icon, self._title, self._text = label(wrap=False), heading(), label()
        self._text.setAccessibleName("Playtest in short")
        # A steady height, or the panel above would jump while it is typed in.
        self._text.setFixedHeight(_LINES * self.fontMetrics().lineSpacing())
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._legend = Legend()
        top = row(self._icon, self._title, Link("Scorecard", open_panel))
        top.setStretch(1, 1)
        inner = stack(top, self._text, self._legend, gap=2)
        inner.setContentsMargins(6, 4, 6, 4)
        self._body = stack(rule(QFrame.Shape.HLine), inner, gap=0)
        stack(self._body, into=self)
        self.refresh()

    def refresh(self) -> None:
        lab, snapshot = self._lab, self._lab.snapshot
        self._body.setVisible(lab.is_on or bool(lab.trouble))
        icon, text = answer_icon("open"), status(lab)
        heat = snapshot.heat if snapshot else None
        if lab.trouble:
            icon, text = severity_icon("error"), lab.trouble.splitlines()[0]
        elif snapshot and not lab.is_stale:
            worst = snapshot.scorecard[0]
            icon = answer_icon(worst.answer)
            text = str(worst.text if worst.answer == "fault" else snapshot.headline)
            text = f"Still playing. {text}" if lab.running else text
        self._icon.setPixmap(icon.pixmap(16))
        self._title.setText(f"Playtest · {heat.title}" if heat else "Playtest")
        # Words wrap before the edge, so not all of the room can be counted on.
        room = int(0.85 * _LINES * self._text.width())
        self._text.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        self._legend.show_heat(heat, lab.is_stale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.shown_or_hidden.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shown_or_hidden.emit()
