"""Round, Step and phase, how far it is to the end, and what the special rules have to say."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QWidget

from editor.board.art import sheer
from editor.play.look import MIDDLE, RIGHT, type_of, write
from mapkit.game import Phase, State
from mapkit.rules import status_lines

_PHASES = {
    Phase.AUCTION: "Auctions",
    Phase.FUEL: "Fuel",
    Phase.BUILDING: "Building",
    Phase.BUREAUCRACY: "Bureaucracy",
}
_PILL = 108
_GAUGE = 190
_MOST_LINES = 6


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(30)
        self.setAccessibleName("Progress")
        self._title, self._phase = "", Phase.AUCTION
        # Each with its words and how much of the way is gone.
        self._gauges: list[tuple[str, float]] = []

    def show_state(self, state: State) -> None:
        rules, most = state.rules, state.most_cities
        self._title, self._phase = f"Round {state.round} · Step {state.step}", state.phase
        if state.phase is Phase.SETUP:
            self._title = "Set-up"
        self._gauges = [_gauge("End", most, state.end_cities)]
        if state.over:
            self._gauges = [("The game has stalled" if state.stalled else "The game is over", 1)]
        elif state.step3_card_shown or state.step3_due or state.step2_due:
            second = state.step2_due or (state.step == 1 and rules.step2_cities is None)
            self._gauges.insert(0, (f"Step {2 if second else 3} with the next phase", 1))
        elif state.step == 1 and rules.step2_cities is not None:
            self._gauges.insert(0, _gauge("Step 2", most, rules.step2_cities))
        words = [self._title, _PHASES.get(state.phase, ""), *(text for text, _ in self._gauges)]
        self.setAccessibleDescription(". ".join(filter(None, words)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, height = self.palette(), self.height()
        ink, accent = palette.windowText().color(), palette.highlight().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, QRectF(2, 0, 250, height), self._title, type_of(18, bold=True))
            right = self.width() - len(self._gauges) * (_GAUGE + 10)
            left = max(200, min(274, right - 4 * _PILL))
            width = min(_PILL, (right - left) / 4)
            for number, (phase, name) in enumerate(_PHASES.items()):
                pill = QRectF(left + number * width, 3, width - 5, height - 6)
                now = phase is self._phase
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(accent if now else sheer(ink, 0.08))
                painter.drawRoundedRect(pill, 12, 12)
                painter.setPen(palette.highlightedText().color() if now else sheer(ink, 0.7))
                write(painter, pill, name, type_of(12, bold=now), MIDDLE)
            for number, (text, share) in enumerate(self._gauges):
                x = right + 10 + number * (_GAUGE + 10)
                painter.setPen(ink)
                write(painter, QRectF(x, 1, _GAUGE, 18), text, type_of(12), RIGHT)
                painter.setPen(Qt.PenStyle.NoPen)
                for color, length in ((sheer(ink, 0.14), 1), (accent, share)):
                    painter.setBrush(color)
                    painter.drawRoundedRect(QRectF(x, 21, _GAUGE * length, 5), 2.5, 2.5)


def _gauge(goal: str, cities: int, needed: int) -> tuple[str, float]:
    left = f"{needed - cities} to go" if cities < needed else "reached"
    return f"{goal} at {needed} cities: {left}", min(1, cities / max(needed, 1))


class RuleStatus(QScrollArea):
    """It scrolls once the rules have more to say than the board can spare room for."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._lines = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True, indent=3)
        self._lines.setAccessibleName("Special rules")
        self._lines.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._lines.setFont(type_of(12))
        self._lines.setMinimumWidth(1)
        self.setWidget(self._lines)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tallest = self._sized_for = 0
        self.hide()

    def text(self) -> str:
        return self._lines.text()

    def show_state(self, state: State, names: Sequence[str]) -> None:
        lines = [(str(title), str(line)) for title, line in status_lines(state, names)]
        self._lines.setText(
            "<br>".join(f"<b>{escape(title)}.</b> {escape(line)}" for title, line in lines)
        )
        if lines:
            self.show()
            self._grow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._sized_for:
            self._tallest, self._sized_for = 0, self.width()
            self._grow()

    def _grow(self) -> None:
        """At one width it never shrinks, or the board would jump whenever a rule fell silent."""
        most = _MOST_LINES * self._lines.fontMetrics().lineSpacing()
        self._tallest = max(self._tallest, min(self._lines.heightForWidth(self.width()), most))
        self.setFixedHeight(self._tallest)
