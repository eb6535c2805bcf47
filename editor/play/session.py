"""Runs a match: people's actions, bots that think off the window's thread, and the way back."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from editor.document.worker import Worker
from editor.play.words import DISCREET
from mapkit.bots import DEFAULT_BOT, Bot, make_bot
from mapkit.errors import IllegalActionError
from mapkit.game import Action, Game, Phase, Player, State
from mapkit.play.match import Match
from mapkit.play.steering import Say, advised, bots_move, say_due
from mapkit.text import Listing, Message
from mapkit.text.message import ENGLISH

# Milliseconds before each of a bot's moves.
PACES = {"Slow": 1600, "Steady": 700, "Quick": 200, "Instant": 0}
_ADVISER = "expert"
# Bots that need not be watched play so many seconds' worth between two pictures.
_BURST = 0.15

Goal = Callable[[State], bool]


class Session(QObject):
    """Widgets show it whenever it has changed, and never listen to each other."""

    changed = Signal()
    # A hint has been asked for.
    thinking = Signal()
    # An `Action` that a bot would take in a person's place.
    advised = Signal(object)

    def __init__(self, match: Match, parent: QObject, paused: bool = False) -> None:
        super().__init__(parent)
        self.match = match
        self.paused = paused or match.timeline.in_the_past
        self.pace = PACES["Steady"]
        self.hides_money = False
        # While there is one, bots play every seat until it is reached.
        self.goal: Goal | None = None
        # While the referee has the table, nobody else moves.
        self.refereeing = False
        self._stand_ins = [make_bot(DEFAULT_BOT, seat) for seat in range(len(match.seats))]
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def state(self) -> State:
        return self.match.game.state

    @property
    def say(self) -> Say | None:
        """A player's turn to choose for the robot that is building."""
        return say_due(self.game, self.match.bots)

    @property
    def seat(self) -> int:
        """Who decides."""
        return say.seat if (say := self.say) else self.state.turn

    @property
    def viewer(self) -> Player:
        """Prices are for the deciding person or a robot being steered, or for the only person."""
        people = [seat for seat, bot in enumerate(self.match.bots) if bot is None]
        is_alone = len(people) == 1 and not self.say
        return self.state.players[people[0]] if is_alone else self.state.player

    @property
    def asks_a_person(self) -> bool:
        return not (self.state.over or self.goal or self.refereeing or self.match.bots[self.seat])

    @property
    def admits_referee(self) -> bool:
        return self.state.phase not in (Phase.SETUP, Phase.OVER)

    def referee(self, on: bool) -> None:
        self.refereeing, self.goal = on, None
        self.go_on()

    def act(self, action: Action) -> None:
        """A person's decision. Raises `IllegalActionError`."""
        self.match.timeline.apply(action)
        self.paused = self.paused and self.refereeing
        self.go_on()

    def words(self, message: Message | Listing | None) -> str:
        """As this table may say it."""
        return "" if message is None else message.words(DISCREET if self.hides_money else ENGLISH)

    def why_not(self, action: Action) -> Message | None:
        try:
            self.game.copy().apply(action)
        except IllegalActionError as error:
            return error.reason
        return None

    def seek(self, position: int) -> None:
        self.match.timeline.seek(position)
        self.hold()

    def undo(self) -> None:
        self.seek(self.match.decision_near(-1))

    def redo(self) -> None:
        self.seek(self.match.decision_near(1))

    def switch(self, branch: int) -> None:
        self.match.switch(branch)
        self.hold()

    def branch(self) -> None:
        self.match.timeline.branch()
        self.go_on()

    def delete_branches(self) -> None:
        self.match.timeline.branches.clear()
        self.changed.emit()

    def hold(self) -> None:
        self.set_paused(True)

    def set_paused(self, paused: bool) -> None:
        self.paused, self.goal = paused, None
        self.go_on()

    def set_pace(self, pace: int) -> None:
        self.pace = pace
        if self._timer.isActive():
            self._timer.start(pace)

    def hide_money(self, hidden: bool) -> None:
        self.hides_money = hidden
        self.changed.emit()

    def hand_over(self, seat: int, bot: str | None) -> None:
        self.match.hand_over(seat, bot)
        self.go_on()

    def skip_to(self, goal: Goal) -> None:
        self.paused, self.refereeing, self.goal = False, False, goal
        self.go_on()

    def advise(self) -> None:
        if self.asks_a_person and (say := self.say):
            self.advised.emit(advised(self.state, say))
        elif self.asks_a_person:
            self.thinking.emit()
            adviser = make_bot(_ADVISER, self.game.dealer.seed)
            self._worker.request(partial(adviser.choose, self.state.copy()), self.advised.emit)

    def stop(self) -> None:
        self._timer.stop()
        self._worker.drop()

    def go_on(self) -> None:
        """Show the game as it stands, and let a bot move if it is to."""
        self.stop()
        if self.goal and (self.state.over or self.goal(self.state)):
            # Bots alone would play straight past what was to be looked at.
            self.goal, self.paused = None, all(self.match.bots)
        self.refereeing = self.refereeing and self.admits_referee
        if not (self.paused or self.refereeing or self.state.over or self.asks_a_person):
            # An auction is many small moves, and so is the talk about a robot's city.
            is_talk = self.state.auction or self.state.card_auction or self.say
            pace = self.pace // 2 if is_talk else self.pace
            self._timer.start(0 if self.goal else pace)
        self.changed.emit()

    def _move(self) -> None:
        timeline, bots = self.match.timeline, self.match.bots[:]
        if timeline.in_the_past and not self.goal:
            # Bots do as they did, until somebody decides otherwise.
            self._play([timeline.line.actions[timeline.position]])
            return
        if self.goal:
            bots = [bot or stand_in for bot, stand_in in zip(bots, self._stand_ins, strict=True)]
        seconds = _BURST if self.goal or not self.pace else 0
        job = partial(_moves, self.game.copy(), bots, self.goal, seconds)
        self._worker.request(job, self._play)

    def _play(self, actions: Sequence[Action]) -> None:
        for action in actions:
            self.match.timeline.apply(action)
        self.go_on()


def _moves(
    game: Game, bots: Sequence[Bot | None], goal: Goal | None, seconds: float
) -> Sequence[Action]:
    """The bots' next action, and as many more as the time allows."""
    start, deadline = len(game.actions), time.monotonic() + seconds
    while not game.over and (action := bots_move(game, bots)):
        game.apply(action)
        if time.monotonic() >= deadline or (goal and goal(game.state)):
            break
    return game.actions[start:]
