"""The table: players and log on the left, the board in the middle, markets and prompt at right."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from editor.board import BoardScene
from editor.play.banner import Banner, RuleStatus
from editor.play.board import TableBoard
from editor.play.controls import Controls
from editor.play.face_up import FaceUpCards
from editor.play.fuel_market import FuelMarkets
from editor.play.log import Log
from editor.play.plant_market import FULL_HEIGHT, PlantMarket
from editor.play.players import Players
from editor.play.prompts import Ending, Prompt, RefereePrompt, prompt_for
from editor.play.result import Result
from editor.play.rule_sheet import show_rule_sheet
from editor.play.session import Session
from editor.widgets import Notice, scrolling, stack
from mapkit.game import Action, Phase, Plant

_LEFT_WIDTH = 268
_RIGHT_WIDTH = 372
# For a hint or a refusal, and the gaps between parts.
_NOTICE_HEIGHT = 44


class Table(QWidget):
    game_wanted = Signal()

    def __init__(self, session: Session, scene: BoardScene) -> None:
        super().__init__()
        self.session = session
        self.banner, self.players, self.log = Banner(), Players(session), Log(session)
        self.board, self.result = TableBoard(session, scene), Result(session)
        self.plants, self.fuel = PlantMarket(session), FuelMarkets(session)
        self.controls, self.notice = Controls(session), Notice("info")
        # Unlike the notice, it stays when the game moves on.
        self.warning = Notice("warning")
        about = "The ranking and plots, in place of the board"
        self.plots = self.controls.add("Plots", "plots", self._show_middle, "F3", about)
        self.plots.setCheckable(True)
        self.rules = self.controls.add("Rules", "rules", self.show_rules, "F1", "The rule sheet")
        self.status, self.face_up = RuleStatus(), FaceUpCards()
        self.prompt: Prompt = prompt_for(session)
        self._was_over = False
        self._lay_out()
        self.board.clicked.connect(self._pick_city)
        for tray in (*self.players.trays, self.players.dummy):
            tray.pointed.connect(self.board.single_out)
        self.plants.picked.connect(self._pick_plant)
        self.fuel.picked.connect(self._pick_fuel)
        self.controls.pace.activated.connect(self._focus_prompt)
        session.advised.connect(self._advise)
        session.thinking.connect(self._say_thinking)
        session.changed.connect(self._refresh)

    def tell(self, text: str) -> None:
        """Until the game moves on."""
        self.notice.say(text)

    def show_rules(self) -> None:
        show_rule_sheet(self.session.state.rules.board, self, self.session.match)

    def _lay_out(self) -> None:
        self._middle = QStackedWidget()
        self._middle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._middle.addWidget(self.board)
        self._middle.addWidget(self.result)
        left = stack(self.players, self.log)
        left.setFixedWidth(_LEFT_WIDTH)
        markets = stack(self.plants, self.face_up, self.fuel)
        self._right = QVBoxLayout()
        self._right.addWidget(markets)
        self._right.addWidget(self.prompt, 1)
        right = scrolling(stack(self._right))
        right.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        right.setFixedWidth(_RIGHT_WIDTH)
        self._right_side = right
        across = QHBoxLayout()
        across.addWidget(left)
        middle = (self.warning, self.notice, self._middle, self.board.note, self.status)
        across.addWidget(stack(*middle, gap=3), 1)
        across.addWidget(right)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 4, 8, 4)
        column.setSpacing(5)
        column.addWidget(self.banner)
        column.addLayout(across, 1)
        column.addWidget(self.controls)

    def _refresh(self) -> None:
        state = self.session.state
        self.notice.say("")
        self.face_up.show_state(state)
        self._ask()
        self.banner.show_state(state)
        self.status.show_state(state, self.session.match.names)
        for part in (self.players, self.log, self.board, self.controls):
            part.refresh()
        if state.over != self._was_over:
            self._was_over = state.over
            self.plots.setChecked(state.over)
        self._show_middle()

    def _ask(self) -> None:
        if self.session.refereeing and isinstance(self.prompt, RefereePrompt):
            self.prompt.refresh()
            return
        old, self.prompt = self.prompt, prompt_for(self.session)
        # Keys stay with the timeline, or with an open menu, while those are in use.
        takes_keys = not (self.controls.scrubber.hasFocus() and self.session.paused)
        self._right.replaceWidget(old, self.prompt)
        self.prompt.show()
        waits = self.session.asks_a_person or self.session.paused or self.session.refereeing
        if takes_keys and waits and not QApplication.activePopupWidget():
            self.prompt.setFocus()
        elif old.isAncestorOf(self.focusWidget() or self):
            self.board.setFocus()
        old.hide()
        old.deleteLater()
        self.prompt.changed.connect(self._show_markets)
        self.prompt.pointed.connect(self.board.point_at)
        if isinstance(self.prompt, RefereePrompt):
            self.prompt.changed.connect(self._make_room)
        if isinstance(self.prompt, Ending):
            self.prompt.board_wanted.connect(self.plots.trigger)
            self.prompt.game_wanted.connect(self.game_wanted)
        self._show_markets()
        self._make_room()

    def _focus_prompt(self) -> None:
        self.prompt.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Esc answer the prompt, also after a click on the log or the timeline."""
        self.prompt.keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        prompt = max(
            self.prompt.heightForWidth(_RIGHT_WIDTH), self.prompt.minimumSizeHint().height()
        )
        needed = FULL_HEIGHT + self.fuel.sizeHint().height() + prompt + _NOTICE_HEIGHT
        state = self.session.state
        needed += self.face_up.sizeHint().height() if state.revealed else 0
        in_auction = state.phase is Phase.AUCTION and not state.card_auction
        folds = self.session.refereeing or not in_auction
        self.plants.fold(needed > self._right_side.height() and folds)

    def _show_markets(self) -> None:
        self.plants.refresh(self.prompt.plant)
        self.fuel.refresh(self.prompt.market, self.prompt.basket, self.prompt.stored)

    def _show_middle(self) -> None:
        if self.plots.isChecked():
            self.result.refresh()
        self.board.note.setVisible(not self.plots.isChecked())
        self._middle.setCurrentWidget(self.result if self.plots.isChecked() else self.board)

    def _pick_city(self, city: str, pixel: QPoint) -> None:
        self.prompt.setFocus()
        if city:
            self.prompt.pick_city(city, self.board.viewport().mapToGlobal(pixel))

    def _pick_plant(self, plant: Plant | None) -> None:
        self.prompt.pick_plant(plant)
        self.prompt.setFocus()
        self._show_markets()

    def _pick_fuel(self, market: int, fuel: int, count: int) -> None:
        self.prompt.setFocus()
        self.prompt.pick_fuel(market, fuel, count)

    def _say_thinking(self) -> None:
        self.prompt.advice.say("Thinking…")

    def _advise(self, action: Action) -> None:
        self.prompt.advise(action)
