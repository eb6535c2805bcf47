"""A game that can be wound back, played on from any point, and its other branches."""

from typing import NamedTuple

from mapkit.game import Action, Game, Phase
from mapkit.game.interventions import REFEREE_MOVES, Steer
from mapkit.play.history import asking, retraced, shared_actions


class Turn(NamedTuple):
    """Who had to decide, and when."""

    seat: int
    round: int
    step: int
    phase: Phase
    # The referee stepped in, and the seat had yet to decide.
    by_referee: bool


class Timeline:
    """`line` holds every action so far, and `game` stands after the first `position` of them.

    A different action in the past starts a new line, and the old one becomes a branch.
    """

    line: Game
    game: Game

    def __init__(self, game: Game) -> None:
        self.branches: list[Game] = []
        self._follow(game)

    @property
    def position(self) -> int:
        return len(self.game.actions)

    @property
    def length(self) -> int:
        return len(self.line.actions)

    @property
    def in_the_past(self) -> bool:
        return self.position < self.length

    def apply(self, action: Action) -> None:
        """Raises `IllegalActionError`, and then changes nothing."""
        at, turn = self.position, _turn(self.game, action)
        if self.in_the_past and self.line.actions[at] == action:
            self.game.dealer.prescribed = self.line.dealer.shuffles
            self.game.apply(action)
            self.game.dealer.prescribed = ()
            if not self.in_the_past:
                self.game = self.line
            return
        self.game.apply(action)
        if self.game is not self.line:
            self.branches.append(self.line)
            self.line = self.game
        self.turns[at:] = [turn]

    def seek(self, position: int) -> None:
        position = max(0, position)
        if position >= self.length:
            self.game = self.line
        elif position != self.position:
            self.game = self.line.rewound(position)

    def branch(self) -> None:
        """End the line here. What was to come is kept as a branch."""
        if self.in_the_past:
            self.branches.append(self.line)
            self.line = self.game
            del self.turns[self.position :]

    def fork_of(self, branch: Game) -> int:
        """How many actions a branch shares with the line."""
        return shared_actions(branch, self.line)

    def switch(self, branch: int) -> None:
        """Change places with a branch, and go to its end."""
        line, self.branches[branch] = self.branches[branch], self.line
        self._follow(line)

    def graft(self, game: Game) -> None:
        """Go on with another game for the same seats. The present line becomes a branch."""
        self.branches.append(self.line)
        self._follow(game)

    def start_asking(self) -> None:
        """From now on, the line's rules put their choices to the players."""
        position, line = self.position, asking(self.line)
        if line is not self.line:
            self._follow(line)
            self.seek(position)

    def _follow(self, line: Game) -> None:
        self.line = self.game = line
        # One for each action.
        self.turns = [_turn(game, action) for game, action in retraced(line)]


def _turn(game: Game, action: Action) -> Turn:
    state = game.state
    seat = action.seat if isinstance(action, Steer) else state.turn
    return Turn(seat, state.round, state.step, state.phase, isinstance(action, REFEREE_MOVES))
