"""The designer's controls: undo, pause, pace, the timeline, branches, hints and skipping."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractSlider,
    QComboBox,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from editor import dialogs, preferences
from editor.board.art import sheer
from editor.icons import icon
from editor.play.look import MIDDLE, menu_tool, type_of, write
from editor.play.session import PACES, Goal, Session
from mapkit.game import State
from mapkit.play.timeline import Timeline

_END = 8


class Scrubber(QAbstractSlider):
    """Its value is the number of actions taken."""

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal)
        self.setAccessibleName("Timeline")
        self.setToolTip("The game by rounds, darker with each Step. Drag to go back.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumSize(120, 26)
        # A round, its Step at the start, and its number of actions.
        self._rounds: list[tuple[int, int, int]] = []

    def show_timeline(self, timeline: Timeline) -> None:
        rounds = (list(turns) for _, turns in groupby(timeline.turns, lambda turn: turn.round))
        self._rounds = [(turns[0].round, turns[0].step, len(turns)) for turns in rounds]
        self.blockSignals(True)
        self.setRange(0, timeline.length)
        self.setValue(timeline.position)
        self.blockSignals(False)
        self.update()

    def x_of(self, position: int) -> float:
        return _END + (self.width() - 2 * _END) * position / max(self.maximum(), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - _END) / (self.width() - 2 * _END)
            self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, accent = self.palette().windowText().color(), self.palette().highlight().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            start, middle = 0, self.height() / 2
            for number, step, count in self._rounds or [(1, 1, 1)]:
                left, right = self.x_of(start), self.x_of(start + count)
                box = QRectF(left, middle - 9, max(right - left - 1.5, 1), 18)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(sheer(accent, 0.17 * step))
                painter.drawRoundedRect(box, 3, 3)
                painter.setPen(ink if start <= self.value() else sheer(ink, 0.45))
                if box.width() > 18:
                    write(painter, box, str(number), type_of(11), MIDDLE)
                start += count
            at = QPointF(self.x_of(self.value()), middle)
            painter.setPen(QPen(ink if self.hasFocus() else self.palette().base().color(), 1.5))
            painter.setBrush(accent)
            painter.drawRoundedRect(QRectF(at.x() - 4, middle - 12, 8, 24), 4, 4)


_GOALS: dict[str, Callable[[State], Goal]] = {
    "The next round": lambda now: partial(_past_round, now.round),
    "Step 2": lambda _: lambda state: state.step >= 2,
    "Step 3": lambda _: lambda state: state.step >= 3,
    "The end": lambda _: lambda state: state.over,
}


class Controls(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._line = QHBoxLayout(self)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.setSpacing(4)
        keys = QKeySequence.StandardKey
        self.undo = self.add("Undo", "undo", session.undo, keys.Undo, "Take a decision back")
        self.redo = self.add("Redo", "redo", session.redo, keys.Redo, "Take it again")
        self.pause = self.add("Pause", "pause", self._toggle, "Ctrl+P", "Stop or start the bots")
        self.pace = QComboBox()
        self.pace.setToolTip("How fast the bots move")
        self.pace.setAccessibleName("Pace")
        self.pace.addItems(list(PACES))
        self.pace.setCurrentText("Steady")
        self.pace.setCurrentText(str(preferences.settings().value("table/pace")))
        self.pace.currentTextChanged.connect(self._set_pace)
        session.set_pace(PACES[self.pace.currentText()])
        self.scrubber = Scrubber()
        self.scrubber.valueChanged.connect(session.seek)
        self._line.addWidget(self.pace)
        self._line.addWidget(self.scrubber, 1)
        self.branches = self._add_menu("Branches", "Lines of play that you have left")
        self.branches.menu().aboutToShow.connect(self._list_branches)
        self.skip = self._add_menu("Skip to", "Let bots play every seat for a while")
        self.skips = {title: self.skip.menu().addAction(title) for title in _GOALS}
        for title, action in self.skips.items():
            action.triggered.connect(partial(self._skip, title))
        self.hint = self.add("Hint", "hint", session.advise, "F2", "What a bot would do")
        about = "Give or take money and fuel, place or remove a house, move a plant"
        self.referee = self.add("Referee", "referee", self._toggle_referee, "F4", about)
        self.referee.setCheckable(True)

    def add(
        self,
        text: str,
        picture: str,
        run: Callable[[], object],
        keys: QKeySequence.StandardKey | str,
        about: str,
    ) -> QAction:
        action = QAction(icon(picture), text, self)
        if isinstance(keys, str):
            action.setShortcut(keys)
        else:
            action.setShortcuts(keys)
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{about} ({shown})")
        action.triggered.connect(lambda: run())
        made = QToolButton(autoRaise=True)
        made.setMinimumWidth(70)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        made.setDefaultAction(action)
        self._line.addWidget(made)
        return action

    def refresh(self) -> None:
        session, state, timeline = self._session, self._session.state, self._session.match.timeline
        self.undo.setEnabled(session.match.decision_near(-1) < timeline.position)
        self.redo.setEnabled(timeline.in_the_past)
        self.pause.setText("Play" if session.paused else "Pause")
        self.pause.setIcon(icon("play" if session.paused else "pause"))
        self.pause.setEnabled(not state.over)
        self.hint.setEnabled(session.asks_a_person)
        self.referee.setEnabled(session.admits_referee)
        self.referee.setChecked(session.refereeing)
        self.skip.setEnabled(not state.over)
        for title, action in self.skips.items():
            action.setEnabled(not _GOALS[title](state)(state))
        self.branches.setEnabled(bool(timeline.branches) or timeline.in_the_past)
        self.scrubber.show_timeline(timeline)

    def _add_menu(self, text: str, about: str) -> QToolButton:
        made = menu_tool(text)
        made.setToolTip(about)
        self._line.addWidget(made)
        return made

    def _toggle(self) -> None:
        self._session.set_paused(not self._session.paused)

    def _toggle_referee(self) -> None:
        self._session.referee(not self._session.refereeing)

    def _set_pace(self, name: str) -> None:
        preferences.settings().setValue("table/pace", name)
        self._session.set_pace(PACES[name])

    def _skip(self, title: str, _checked: bool = False) -> None:
        self._session.skip_to(_GOALS[title](self._session.state))

    def _list_branches(self) -> None:
        timeline, menu = self._session.match.timeline, self.branches.menu()
        menu.clear()
        here = menu.addAction("Branch from here")
        here.setEnabled(timeline.in_the_past)
        here.triggered.connect(self._session.branch)
        menu.addSeparator()
        for number, branch in enumerate(timeline.branches):
            state, fork = branch.state, timeline.fork_of(branch)
            if state.rules.board is not timeline.line.state.rules.board:
                start = "On another version of the map"
            else:
                start = f"From action {fork + 1}, in round {branch.rewound(fork).state.round}"
            end = "to the end" if state.over else f"up to round {state.round}"
            action = menu.addAction(f"{start}, {end}")
            action.triggered.connect(lambda _=False, n=number: self._session.switch(n))
        if timeline.branches:
            menu.addSeparator()
            menu.addAction("Delete these branches…").triggered.connect(self._delete_branches)

    def _delete_branches(self) -> None:
        detail = "Only the present line stays. This cannot be undone."
        if dialogs.ask(self, "Delete the other branches?", detail, "Keep", "Delete") == "Delete":
            self._session.delete_branches()


def _past_round(number: int, state: State) -> bool:
    return state.round > number
