"""The ranking, and plots of the game round by round."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from editor.board import house_icon
from editor.board.art import sheer
from editor.play.look import MIDDLE, RIGHT, Tray, caption, seat_color, type_of, write
from editor.play.session import Session
from editor.play.words import verdict
from editor.widgets import clear, label
from mapkit.game import ranking
from mapkit.play.history import holdings_by_round

_COLUMNS = ("CAN SUPPLY", "MONEY", "CITIES")
_GRID_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class Plot(Tray):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setMinimumSize(120, 120)
        # By seat, then by round from 0.
        self.series: Sequence[Sequence[int]] = ()

    def show_series(self, series: Sequence[Sequence[int]], names: Sequence[str]) -> None:
        self.series = series
        told = (
            f"{name}: {', '.join(map(str, row))}" for name, row in zip(names, series, strict=False)
        )
        self.setAccessibleDescription(". ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_tray(painter, self.rect())
            write(
                painter,
                QRectF(10, 6, self.width() - 20, 18),
                self.accessibleName(),
                type_of(13, True),
            )
            if not self.series:
                write(painter, QRectF(self.rect()), "Hidden until the end", type_of(12), MIDDLE)
                return
            most, rounds = max(map(max, self.series)) or 1, max(len(self.series[0]) - 1, 1)
            step = next((step for step in _GRID_STEPS if most <= 6 * step), most)
            top, area = -(-most // step) * step, QRectF(self.rect()).adjusted(36, 34, -20, -38)

            def point(round_: float, value: float) -> QPointF:
                x = area.left() + area.width() * round_ / rounds
                return QPointF(x, area.bottom() - area.height() * value / top)

            quiet, small = self.palette().placeholderText().color(), type_of(11)
            for value in range(0, top + 1, step):
                painter.setPen(sheer(quiet, 0.25))
                painter.drawLine(point(0, value), point(rounds, value))
                painter.setPen(quiet)
                write(painter, QRectF(0, point(0, value).y() - 8, 31, 16), str(value), small, RIGHT)
            for number in range(0, rounds + 1, 1 + int(rounds * 20 / max(area.width(), 1))):
                place = QRectF(point(number, 0).x() - 15, area.bottom() + 5, 30, 14)
                write(painter, place, str(number), small, MIDDLE)
            below = QRectF(area.left(), area.bottom() + 19, area.width(), 14)
            write(painter, below, "after round", small, MIDDLE)
            for seat, values in enumerate(self.series):
                pen = QPen(seat_color(seat), 2)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setPen(pen)
                painter.drawPolyline([point(*pair) for pair in enumerate(values)])
            ends = [values[-1] for values in self.series]
            for seat, values in enumerate(self.series):
                # Players who end level stand side by side.
                end = point(len(values) - 1, values[-1]).toPoint()
                left = end.x() - 7 - 11 * ends[:seat].count(values[-1])
                house_icon(seat).paint(painter, QRect(left, end.y() - 8, 15, 15))


class Result(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.headline = label()
        self.headline.setFont(type_of(22, bold=True))
        self.standings = QGridLayout()
        self.standings.setHorizontalSpacing(14)
        self.standings.setColumnStretch(2, 1)
        self.plots = [Plot("Cities"), Plot("Plant capacity"), Plot("Money")]
        tray, plots = Tray(), QHBoxLayout()
        inside = QVBoxLayout(tray)
        inside.setContentsMargins(18, 12, 18, 14)
        inside.addWidget(self.headline)
        inside.addLayout(self.standings)
        for plot in self.plots:
            plots.addWidget(plot)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(tray)
        column.addLayout(plots, 1)

    def refresh(self) -> None:
        state, names = self._session.state, self._session.match.names
        hidden = self._session.hides_money and not state.over
        self.headline.setText(verdict(state, names) if state.over else "If the game ended now")
        clear(self.standings)
        for column, title in enumerate(_COLUMNS, 3):
            heading = caption(title)
            heading.setWordWrap(False)
            heading.setMinimumWidth(84)
            heading.setAlignment(RIGHT)
            self.standings.addWidget(heading, 0, column)
        standings = ranking(state)
        if hidden:
            # Money breaks ties, so the order must not tell it.
            standings.sort(key=lambda standing: (-standing.powered, standing.seat))
        for line, (seat, place, powered, money, cities) in enumerate(standings, 1):
            house = QLabel(pixmap=house_icon(seat).pixmap(20))
            self.standings.addWidget(house, line, 1)
            unranked = hidden or state.stalled
            cells = (
                "" if unranked else place,
                names[seat],
                powered,
                "?" if hidden else money,
                cities,
            )
            for column, cell in zip((0, 2, 3, 4, 5), cells, strict=True):
                text = label(str(cell), wrap=column == 2)
                text.setFont(type_of(15, bold=place == 1 and not unranked))
                if column > 2:
                    text.setAlignment(RIGHT)
                self.standings.addWidget(text, line, column)
        rounds = holdings_by_round(self._session.game)
        for figure, plot in enumerate(self.plots):
            series = [[held[seat][figure] for held in rounds] for seat in range(len(state.players))]
            plot.show_series([] if hidden and plot is self.plots[-1] else series, names)
