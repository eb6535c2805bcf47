"""What every prompt is."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
)

from editor.board import house_icon
from editor.play.look import Tray, accented, type_of
from editor.play.session import Session
from editor.play.words import action_in_words
from editor.widgets import Notice, button, label
from mapkit.errors import IllegalActionError
from mapkit.game import Action, Decline, Fuel, Pass, Plant
from mapkit.text import Message

_MOST_TYPED = 9999


class Amount(QSpinBox):
    """Any number can be typed, so that a wrong one is told why."""

    def __init__(self, value: int = 0, name: str = "Bid") -> None:
        super().__init__(maximum=_MOST_TYPED)
        self.setAccessibleName(name)
        self.setMinimumWidth(84)
        self.setValue(value)
        self.selectAll()

    def event(self, event: QEvent) -> bool:
        # These keys are the game's, although any text field would keep them.
        keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, keys))
        ):
            return False
        return super().event(event)


class Prompt(Tray):
    """Asks for one decision. The table hands it clicks on the board and on the markets."""

    # `plant` or `basket` has changed.
    changed = Signal()
    # A city to show the way to, or "".
    pointed = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.state, self.player = session.state, session.state.players[session.seat]
        self.who = session.match.names[self.player.seat]
        # What the markets show as chosen.
        self.plant: Plant | None = None
        self.market = 0
        self.basket: Fuel = self.state.rules.no_tokens
        self.stored = 0
        self.main: QPushButton | None = None
        self._answers: list[QPushButton] = []
        # What Esc presses: a pass.
        self.way_out: QPushButton | None = None
        self.title, self.advice, self.bar = label(), Notice("info"), Notice("warning")
        self.title.setFont(type_of(14, bold=True))
        self.body, self.buttons, head = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        if not (self.state.over or session.refereeing):
            head.addWidget(QLabel(pixmap=house_icon(self.player.seat).pixmap(20)))
        head.addWidget(self.title, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 9)
        column.setSpacing(5)
        column.addLayout(head)
        column.addLayout(self.body, 1)
        column.addWidget(self.advice)
        column.addWidget(self.bar)
        column.addLayout(self.buttons)
        if session.asks_a_person:
            self.light(self.player.seat)
            if session.hides_money:
                head.addWidget(self._purse())
            if (line := session.match.timeline).in_the_past:
                before = action_in_words(self.state, line.line.actions[line.position])
                self.advice.say(f"Before: {before}. Another choice starts a branch.")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.fill()
        # After a click on any of them, Enter still presses the main button.
        for control in self.findChildren(QAbstractButton):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._mark_default)

    def fill(self) -> None:
        raise NotImplementedError

    def preselect(self, action: Action) -> None:
        """Set the controls to an action, without taking it."""

    def pick_plant(self, plant: Plant | None) -> None:
        """A card of the market was clicked."""

    def pick_fuel(self, market: int, fuel: int, count: int) -> None:
        """The `count`th cheapest token was clicked."""

    def pick_city(self, city: str, on_screen: QPoint) -> None:
        """A city was clicked."""

    def advise(self, action: Action) -> None:
        """Enter then takes the advice."""
        self.setFocus()
        self.preselect(action)
        if isinstance(action, Pass | Decline) and self.way_out:
            self.way_out.setFocus()
        self._mark_default()
        self.advice.say(f"Hint: {action_in_words(self.state, action)}.")

    def act(self, action: Action) -> None:
        try:
            self.session.act(action)
        except IllegalActionError as error:
            self.refuse(error.reason)
            self.setFocus()

    def refuse(self, reason: Message | None) -> None:
        self.bar.say(self.session.words(reason))

    def leaves(self, price: int) -> str:
        """Words to follow a price, unless money is hidden."""
        left = self.player.money - price
        return "" if self.session.hides_money or left < 0 else f", which leaves {left}"

    def add_button(
        self, text: str, action: Callable[[], object], main: bool = False
    ) -> QPushButton:
        """The main button is the one that Enter presses."""
        made = button(text, action)
        made.setMinimumHeight(30)
        self._answers.append(made)
        if main:
            self.main = made
            self._mark_default()
        self.buttons.addWidget(made, 3 if main else 2)
        return made

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        pressed = focus if isinstance(focus, QAbstractButton) else self.main
        if event.key() == Qt.Key.Key_Escape and self.way_out and not event.isAutoRepeat():
            self.way_out.click()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or pressed is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            pressed.click()

    def _mark_default(self) -> None:
        """The button that Enter would press is the blue one."""
        focus = self.focusWidget()
        default = focus if focus in self._answers else self.main
        for answer in self._answers:
            if (answer is default) != bool(answer.styleSheet()):
                answer.setStyleSheet("")
                answer.setFont(type_of(13, bold=True) if answer is default else self.font())
                if answer is default:
                    accented(answer)

    def _purse(self) -> QPushButton:
        purse = QPushButton("Peek", autoDefault=False)
        purse.setToolTip("Hold to see your money")
        purse.setAccessibleName("Peek")
        purse.pressed.connect(lambda: purse.setText(str(self.player.money)))
        purse.released.connect(lambda: purse.setText("Peek"))
        return purse
